import pytest
from playwright.sync_api import expect

from spillebord.games.registry import NAMES
from spillebord.store.contract import DAMAGED
from tests.browser.shell.steps import (
    LONG_NAMES,
    REFUSED,
    board,
    client_of,
    from_menu,
    names,
    sit,
    unfold,
    winner,
)


@pytest.mark.journey
@pytest.mark.parametrize("game", NAMES)
def test_two_taps_start_a_game_against_bots(server, devices, game):
    phone = devices().open(server.url)
    phone.page.locator(f".box[data-game={game}]").click()
    phone.button("Play against bots").click()
    expect(board(phone)).to_be_visible()
    view = client_of(phone, server).view()
    assert view["game"]["name"] == game
    assert [seat.get("bot") for seat in view["seats"]] == [None, "normal", "normal"]
    assert (view["mine"], view["seats"][0]["name"]) == ([0], "Player 1")


@pytest.mark.parametrize("is_host", [True, False])
def test_a_phone_sees_the_name_field_without_scrolling(server, devices, is_host):
    host = server.open_table()
    for name in LONG_NAMES[:4]:
        host.join().do("sit", name=name)
    phone = devices(has_touch=True).at(host if is_host else host.join())
    field = phone.page.get_by_label("Your name")
    box = field.bounding_box()
    at_its_foot = "([x, y]) => document.elementFromPoint(x, y)?.tagName"
    assert (
        phone.page.evaluate(at_its_foot, [box["x"] + 20, box["y"] + box["height"] - 2]) == "INPUT"
    )

    field.fill("Åse")
    field.press("Enter")
    expect(phone.page.locator("button.place", has_text="Åse")).to_be_in_viewport()


@pytest.mark.journey
def test_a_reload_keeps_the_seat_and_the_next_table_knows_the_name(server, devices):
    phone = devices().open(f"{server.url}/t/{server.open_table().code.lower()}")
    sit(phone, "Åse")
    phone.page.reload()
    expect(phone.page.locator(".place.mine")).to_contain_text("You")
    assert client_of(phone, server).view()["mine"] == [0]

    phone.page.get_by_role("link", name="Front page").click()
    phone.page.locator(".box").first.click()
    phone.button("Play against bots").click()
    expect(board(phone)).to_be_visible()
    assert names(client_of(phone, server))[0] == "Åse"


def test_a_near_miss_finds_its_table_and_any_other_address_offers_a_way_on(server, devices):
    host = server.open_table()
    link, phone = f"{server.url}/t/{host.code}", devices()
    phone.expect_errors(REFUSED)
    for miss in (host.code.lower(), f"T/{host.code}).", f"t/{host.code}/a%2Fb/c"):
        phone.open(f"{server.url}/{miss}").page.locator("table-lobby").wait_for()
        assert phone.page.url == link
    phone.open(f"{server.url}/no/such/page.html")
    expect(phone.page.get_by_text("There is nothing at this address.")).to_be_visible()
    phone.page.get_by_label("Have you got a table's code?").fill(f"{link}?fbclid=abc")
    phone.button("Join").click()
    sit(phone, "Bo")
    assert (phone.page.url, names(host)) == (link, ["Bo"])


def test_a_wrong_code_is_named_and_stays_in_the_field(server, devices):
    phone = devices(locale="da").open(server.url)
    phone.expect_errors(REFUSED)
    phone.page.locator(".code-form input").fill("aaaaa")
    phone.button("Vær med").click()
    expect(phone.page.get_by_role("alert")).to_have_text("Intet bord har den kode.")
    expect(phone.page.locator(".code-form input")).to_have_value("aaaaa")


def test_a_device_lists_its_tables_and_the_one_that_waits_comes_first(server, devices):
    running, deleted, finished = (server.seat() for _ in range(3))
    deleted[0].request("DELETE")
    server.finish(finished[0])
    kept = [{"code": host.code, "key": host.key} for host, _ in (running, deleted, finished)]
    phone = devices(stored={"keys": kept}).open(server.url)
    phone.expect_errors(REFUSED)
    listed = phone.page.locator(".your-tables a")
    expect(listed).to_contain_text(
        [f"Illusion · {h.code} Ada and Bo" for h, _ in (running, finished)]
    )
    expect(listed).to_have_count(2)
    phone.page.get_by_text("Your tables").click()
    listed.last.click()
    winner(phone)
    phone.page.get_by_role("link", name="Front page").click()
    back = phone.page.get_by_role("link", name=f"Back to table {running[0].code}")
    expect(back).to_be_in_viewport(ratio=1)
    expect(back).to_contain_text("Illusion · Your turn")
    back.click()
    expect(board(phone)).to_be_visible()

    lobby = server.open_table()
    sit(phone.open(f"{server.url}/t/{lobby.code}"), "Cy")
    phone.page.get_by_role("link", name="Front page").click()
    expect(phone.page.get_by_role("link", name=f"Back to table {lobby.code}")).to_be_visible()


def test_the_front_page_draws_the_tables_as_last_seen_without_asking_them(server, devices):
    running, finished = server.seat("svineheld"), server.seat()
    server.finish(finished[0])
    kept = [{"code": host.code, "key": host.key} for host, _ in (running, finished)]
    phone = devices(stored={"keys": kept}).open(server.url)
    expect(phone.page.locator(".your-tables a")).to_have_count(2)
    phone.page.route("**/api/tables/?????", lambda route: None)
    unfold(phone.open(server.url))
    for name, (host, _) in (("Go on with", running), ("Look back at", finished)):
        assert host.code in phone.page.get_by_role("region", name=name).inner_text()
    phone.button(f"Review the game at table {finished[0].code}").click()
    phone.page.get_by_role("dialog", name="Review of Illusion").wait_for()


def test_a_deleted_table_is_gone_for_everyone(server, devices):
    host, guest = server.seat()
    laptop, phone = devices().at(host), devices().at(guest)
    from_menu(laptop, "Delete the table")
    laptop.page.locator("button.danger").click()
    expect(laptop.page.locator(".boxes")).to_be_visible()
    expect(phone.page.get_by_text("This table is no longer here.")).to_be_visible()
    assert host.request("GET").status_code == 404
    assert phone.page.evaluate("localStorage['spillebord.keys']") == "[]"


def test_a_browser_that_stores_nothing_says_so_and_keeps_its_seat_through_a_reload(server, devices):
    phone = devices()
    phone.context.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied'); }})"
    )
    phone.open(server.url).page.locator(".box").first.click()
    expect(phone.page.locator(".notice")).to_contain_text("This browser saves nothing.")
    phone.button("Play against bots").click()
    expect(board(phone)).to_be_visible()
    for _ in range(2):
        phone.page.reload()
        phone.button("Menu").click()
        expect(phone.button("End the game")).to_be_visible()


@pytest.mark.journey
def test_a_new_phones_front_page_is_short_and_has_each_game_once(server, devices):
    page = devices((390, 844), locale="da").open(server.url).page
    assert page.locator("a, button, summary").count() <= 12
    assert page.evaluate("document.documentElement.scrollHeight") <= 1000
    expect(page.locator(".cover")).to_have_count(3)


def test_the_host_can_delete_a_damaged_table(server, devices):
    host, _ = server.seat()
    server.stop()
    server.store._logs[host.code].entries[-1] = DAMAGED
    server.start()
    phone = devices(stored={"keys": [{"code": host.code, "key": host.key}]})
    phone.expect_errors(REFUSED)
    phone.open(f"{server.url}/t/{host.code}").button("Delete the table").click()
    phone.page.locator("button.danger").click()
    expect(phone.page.locator(".boxes")).to_be_visible()
    assert host.request("GET").status_code == 404
