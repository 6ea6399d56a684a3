import pytest
from playwright.sync_api import expect

from spillebord.games.registry import NAMES
from tests.browser.shell.steps import LONG_NAMES, REFUSED, board, client_of, from_menu, names, sit
from tests.serving import play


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


def test_a_name_is_remembered_for_the_next_table(server, devices):
    phone = devices().open(f"{server.url}/t/{server.open_table().code}")
    sit(phone, "Åse")
    phone.page.get_by_role("link", name="Front page").click()
    phone.page.locator(".box").first.click()
    phone.button("Play against bots").click()
    expect(board(phone)).to_be_visible()
    assert names(client_of(phone, server))[0] == "Åse"


@pytest.mark.parametrize("spell", [lambda code: " ".join(code.lower()), "http://pc/t/{}/".format])
def test_a_code_may_be_typed_loosely_or_pasted_as_a_link(server, devices, spell):
    host = server.open_table()
    phone = devices().open(server.url)
    phone.page.get_by_label("Have you got a table's code?").fill(spell(host.code))
    phone.button("Join").click()
    sit(phone, "Bo")
    assert phone.page.url == f"{server.url}/t/{host.code}"
    assert names(host) == ["Bo"]


def test_a_wrong_code_is_named_and_stays_in_the_field(server, devices):
    phone = devices(locale="da").open(server.url)
    phone.expect_errors(REFUSED)
    phone.page.locator(".code-form input").fill("aaaaa")
    phone.button("Vær med").click()
    expect(phone.page.get_by_role("alert")).to_have_text("Intet bord har den kode.")
    expect(phone.page.locator(".code-form input")).to_have_value("aaaaa")


def test_a_reload_keeps_the_seat(server, devices):
    host = server.open_table()
    phone = devices().open(f"{server.url}/t/{host.code.lower()}")
    sit(phone, "Bo")
    phone.page.reload()
    expect(phone.page.locator("button.place")).to_contain_text("You")
    assert client_of(phone, server).view()["mine"] == [0]


def test_a_device_lists_only_its_unfinished_tables(server, devices):
    running, deleted, finished = (server.seat() for _ in range(3))
    deleted[0].request("DELETE")
    play(finished)
    kept = [{"code": host.code, "key": host.key} for host, _ in (running, deleted, finished)]
    phone = devices(stored={"keys": kept}).open(server.url)
    phone.expect_errors(REFUSED)
    listed = phone.page.locator(".your-tables a")
    expect(listed).to_have_text([f"Illusion · {running[0].code}Ada and Bo"])
    listed.click()
    expect(board(phone)).to_be_visible()


def test_a_deleted_table_is_gone_for_everyone(server, devices):
    host, guest = server.seat()
    laptop, phone = devices().at(host), devices().at(guest)
    from_menu(laptop, "Delete the table")
    laptop.page.locator("button.danger").click()
    expect(laptop.page.locator(".boxes")).to_be_visible()
    expect(phone.page.get_by_text("This table is no longer here.")).to_be_visible()
    assert host.request("GET").status_code == 404
    assert phone.page.evaluate("localStorage['spillebord.keys']") == "[]"


def test_a_browser_that_stores_nothing_can_still_play(server, devices):
    phone = devices()
    phone.context.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied'); }})"
    )
    phone.open(server.url).page.locator(".box").first.click()
    phone.button("Play against bots").click()
    expect(board(phone)).to_be_visible()
