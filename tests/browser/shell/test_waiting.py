"""What is sent or fetched while the line is down."""

import pytest
from playwright.sync_api import expect

from tests.browser.illusion.screen import Screen, settle_round
from tests.browser.shell.steps import board, catch_up, comes_true, from_menu, open_menu, stop_clock
from tests.browser.shell.wire import Wire
from tests.faults.nginx import nginx

FAILED = "Failed to load resource"
LONGEST_RETRY_MS = 1200


def test_what_is_cancelled_is_never_sent_not_even_into_a_dead_socket(server, devices):
    host = server.seat()[0]
    phone = devices()
    phone.page.clock.install()
    wire = Wire(phone)
    stop_clock(phone.at(host))
    waiting = phone.page.locator(".waiting")
    open_menu(phone)
    wire.cut(still_sends=True)
    phone.page.clock.run_for(100)
    for grave in ("End the game", "Delete the table"):
        phone.button(grave).click()
        phone.page.get_by_role("dialog", name=grave).wait_for()
        phone.button(grave).click()
        phone.page.clock.run_for(1300)
        expect(waiting).to_contain_text(f"Not sent yet: {grave}")
        phone.button("Cancel").click()
        expect(waiting).to_have_count(0)
    phone.button("Pause").click()
    phone.page.clock.run_for(5000)
    phone.button("Take it back").click()
    wire.mend()
    phone.page.clock.resume()
    catch_up(phone, host)
    from_menu(phone, "Pause")
    expect(phone.button("Play on")).to_be_visible()
    assert [message["type"] for message in wire.sent if "id" in message] == ["pause"]

    wire.cut()
    phone.button("Play on").click()
    phone.page.clock.run_for(5000)
    expect(waiting).to_contain_text("Play on")
    assert phone.axe() == []


def test_a_card_is_grey_until_its_picture_is_there(server, devices):
    phone = devices()
    phone.expect_errors(FAILED)
    phone.page.clock.install()
    phone.page.route("**/pictures/**", lambda route: route.abort())
    cards = phone.at(server.seat()[0]).page.locator(".ill-card img")
    expect(cards.first).to_have_attribute("data-missing", "")
    expect(cards.first).not_to_have_css("background-color", "rgb(255, 255, 255)")
    phone.page.unroute_all()
    phone.page.clock.run_for(1500)
    expect(phone.page.locator("img[data-missing]")).to_have_count(0)
    assert cards.evaluate_all("cards => cards.every((card) => card.naturalWidth)")


@pytest.mark.parametrize(
    ("lost", "stage", "sign"),
    [
        ("**/*.css", "lobby", ".choice-line.ready"),
        ("**/api/games", "lobby", ".choice-line.ready"),
        ("**/static/*illusion*.json", "lobby", ".choice-line.ready"),
        ("**/static/*illusion*.json", "game", "illusion-board"),
        ("**/static/winner*.js", "over", ".winner"),
    ],
)
def test_a_part_of_the_page_that_the_line_lost_comes_without_a_tap(
    server, devices, lost, stage, sign
):
    clients = server.seat(start=stage != "lobby")
    if stage == "over":
        server.finish(clients[0])
    phone, failed = devices(locale="da"), []
    phone.expect_errors(f"{FAILED}|dynamically imported module|style sheet is missing")
    phone.store("keys", [{"code": clients[0].code, "key": clients[0].key}])
    phone.page.clock.install()
    for pattern in (lost, "**/health"):
        phone.page.route(pattern, lambda route: failed.append(route.request.url) or route.abort())
    phone.open(f"{server.url}/t/{clients[0].code}")

    # A request gives up after four tries, and the page must go on asking.
    for tries in range(6):
        phone.page.clock.run_for(LONGEST_RETRY_MS)
        comes_true(phone, lambda n=tries: sum(url.endswith("health") for url in failed) > n)
    phone.page.unroute_all()
    phone.page.locator(sign).wait_for()
    expect(phone.page.locator(".top-bar")).to_have_css("display", "flex")


def test_someone_who_lingers_over_a_reveal_still_sees_each_later_one(server, devices):
    clients = server.seat(options={"goal": "twelve-rounds"})
    phone = devices()
    phone.page.clock.install()
    phone.at(clients[1])
    board(phone).locator(".ill-card").first.wait_for()
    board(phone).evaluate("""board => {
      const show = board.show.bind(board);
      window.shown = [];
      board.show = (view) => (shown.push(view.game.last_round?.number), show(view));
    }""")
    screen = Screen(phone)
    for _ in range(3):
        settle_round(clients)
        catch_up(phone, clients[1])
    for number in (1, 2, 3):
        comes_true(phone, lambda number=number: phone.page.evaluate("shown.at(-1)") == number)
        screen.leave_reveal()
    expect(screen.reveal).to_have_count(0)


def test_a_proxy_that_drops_the_upgrade_is_named_on_the_page_and_in_the_terminal(
    server, devices, tmp_path
):
    host = server.open_table()
    with nginx(tmp_path / "nginx", server.port, server.port, upgrades=False) as port:
        phone = devices()
        phone.expect_errors("426")
        phone.open(f"http://127.0.0.1:{port}/t/{host.code}")
        expect(phone.page.locator("main")).to_contain_text("Have it pass WebSockets on")
        phone.close()
    assert server.output.count("pass on the Upgrade and Connection headers") == 1
