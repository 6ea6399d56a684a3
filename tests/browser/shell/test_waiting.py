"""What is sent or fetched while the line is down."""

import pytest
from playwright.sync_api import expect

from tests.browser.illusion.screen import Screen, settle_round
from tests.browser.shell.steps import TABLE, board, comes_true, from_menu
from tests.browser.shell.wire import Wire
from tests.faults.nginx import nginx
from tests.serving import play

FAILED = "Failed to load resource"


def wired(devices, client):
    phone = devices()
    phone.page.clock.install()
    wire = Wire(phone)
    phone.at(client)
    return phone, wire


def come_back(phone, wire):
    """Returns once the server has had all that the page would send."""
    wire.mend()
    comes_true(phone, lambda: phone.page.clock.run_for(500) or is_settled(phone))


def is_settled(phone):
    return phone.page.evaluate(f"{TABLE}.online && !document.querySelector('.waiting')")


def commands(wire):
    return [message["type"] for message in wire.sent if "id" in message]


def test_what_is_cancelled_is_never_sent_not_even_into_a_dead_socket(server, devices):
    host = server.seat()[0]
    phone, wire = wired(devices, host)
    waiting = phone.page.locator(".waiting")
    phone.button("Menu").click()
    phone.page.get_by_role("dialog", name="Menu").wait_for()
    wire.cut(still_sends=True)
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
    assert phone.axe() == []
    phone.button("Take it back").click()
    come_back(phone, wire)
    from_menu(phone, "Pause")
    comes_true(phone, lambda: host.view()["table"]["paused"])
    assert commands(wire) == ["pause"]


def test_a_command_that_waited_is_sent_only_while_it_means_the_same(server, devices):
    host, guest = server.seat(start=False)
    phone, wire = wired(devices, host)
    alert = phone.page.get_by_role("alert")

    wire.cut()
    phone.button("Start the game").click()
    guest.do("sit", name="Cy")
    phone.page.clock.run_for(1300)
    wire.mend()
    phone.page.clock.run_for(3500)
    expect(alert).to_have_text("Not sent: Start the game")

    wire.cut()
    phone.button("Add a bot").click()
    phone.page.clock.fast_forward(31_000)
    expect(alert).to_have_text("Not sent: Add a bot")
    phone.button("Start the game").click()
    phone.page.clock.run_for(1300)
    come_back(phone, wire)
    board(phone).wait_for()
    assert commands(wire) == ["start"]


def test_a_picture_and_the_invitation_are_fetched_until_they_are_there(server, devices):
    phone = devices()
    phone.expect_errors(FAILED)
    phone.page.clock.install()
    asked, mishap = [], ["fail"]

    def serve(route):
        asked.append(route.request.url)
        if mishap[0] == "fail":
            route.abort()
        elif mishap[0] != "stall":
            route.continue_()

    for pattern in ("**/pictures/**", "**/invitation?*"):
        phone.page.route(pattern, serve)
    phone.at(server.seat()[0])
    phone.button(phone.page.locator(".code-button").get_attribute("aria-label")).click()
    cards, qr = phone.page.locator(".ill-card img"), phone.page.locator("dialog .qr svg")
    expect(cards.first).to_have_attribute("data-missing", "")
    expect(cards.first).not_to_have_css("background-color", "rgb(255, 255, 255)")

    def is_asked_for(part, times):
        phone.page.clock.run_for(1500)
        return sum(part in url for url in asked) >= times

    comes_true(phone, lambda: is_asked_for("invitation", 6))
    mishap[0] = "stall"
    comes_true(phone, lambda: is_asked_for("again=", 1))
    mishap[0] = None
    missing = phone.page.locator("img[data-missing]")
    comes_true(phone, lambda: phone.page.clock.run_for(1500) or (qr.count() > missing.count()))
    assert cards.evaluate_all("cards => cards.every((card) => card.naturalWidth)")


def test_a_picture_that_the_server_has_lost_is_said_to_be(server, devices):
    phone = devices()
    phone.expect_errors(FAILED)
    phone.page.clock.install()
    lost = {"error": {"code": "lost-card"}}
    phone.page.route("**/pictures/**", lambda route: route.fulfill(status=410, json=lost))
    phone.at(server.seat()[0])
    said = phone.page.get_by_text("The picture of a card is lost")
    comes_true(phone, lambda: phone.page.clock.run_for(1000) or said.count())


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
        play(clients)
    phone, failed = devices(locale="da"), []
    phone.expect_errors(f"{FAILED}|dynamically imported module|style sheet is missing")
    phone.store("keys", [{"code": clients[0].code, "key": clients[0].key}])
    phone.page.clock.install()
    for pattern in (lost, "**/health"):
        phone.page.route(pattern, lambda route: failed.append(route.request.url) or route.abort())
    phone.open(f"{server.url}/t/{clients[0].code}")

    def in_time(condition):
        comes_true(phone, lambda: phone.page.clock.run_for(700) or condition())

    in_time(lambda: sum(url.endswith("health") for url in failed) > 5)
    phone.page.unroute_all()
    in_time(phone.page.locator(sign).count)
    expect(phone.page.locator(".top-bar")).to_have_css("display", "flex")


def test_someone_who_lingers_over_a_reveal_still_sees_each_later_one(server, devices):
    clients = server.seat(options={"goal": "twelve-rounds"})
    phone, _ = wired(devices, clients[1])
    board(phone).locator(".ill-card").first.wait_for()
    board(phone).evaluate("""board => {
      const show = board.show.bind(board);
      window.shown = [];
      board.show = (view) => (shown.push(view.game.last_round?.number), show(view));
    }""")
    screen = Screen(phone)
    for number in (1, 2, 3):
        settle_round(clients)
        newest = f"{TABLE}.view.game.last_round?.number === {number}"
        comes_true(phone, lambda newest=newest: phone.page.evaluate(newest))
    for number in (1, 2, 3):
        comes_true(phone, lambda number=number: phone.page.evaluate("shown.at(-1)") == number)
        screen.leave_reveal()
    expect(screen.reveal).to_have_count(0)


def test_teammates_hear_a_try_for_one_turn_and_everyone_a_reaction(server, devices):
    host = server.seat(start=False)[0]
    mate = host.join()
    mate.do("join-team", seat=host.view()["seats"][0]["id"], name="Cy")
    host.do("start", starter=0)
    (one, wire), (other, _) = wired(devices, host), wired(devices, mate)
    assert wire.sent[0] == {"key": host.key, "screen": True}
    wire.tell({"type": "from-a-newer-server", "id": None})
    other.page.evaluate(f"""() => {{
      window.heard = [];
      {TABLE}.onTries(() => heard.push({TABLE}.tries().map(({{ move }}) => move.at)));
      {TABLE}.onReaction(({{ reaction }}) => heard.push(reaction));
    }}""")

    def hears(last):
        comes_true(other, lambda: other.page.evaluate("heard.at(-1)") == last)

    one.page.evaluate(f"""() => {{
      for (let n = 0; n <= 30; n++) {TABLE}.try(0, {TABLE}.view.moves[Number(n === 30)]);
    }}""")
    hears([1])
    host.move(type="place")
    hears([])
    one.page.evaluate(f"{TABLE}.react('clap')")
    hears("clap")
    assert one.page.evaluate(f"{TABLE}.fault") is None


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
