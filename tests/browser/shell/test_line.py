import pytest
from playwright.sync_api import expect

from spillebord.games.registry import NAMES
from tests.browser.shell.steps import board, catch_up, close_dialog, comes_true, from_menu, names
from tests.browser.shell.wire import Wire
from tests.serving import Server, play

NOON = 1_800_000_000
NO_SERVER = "ERR_CONNECTION|WebSocket connection|ERR_EMPTY_RESPONSE|ERR_INTERNET_DISCONNECTED"


@pytest.mark.parametrize(
    ("seconds", "event"),
    [(120, "visibilitychange"), (120, None), (1, "visibilitychange"), (1, "online")],
)
def test_a_woken_phone_is_back_within_two_seconds(server, devices, seconds, event):
    host, guest = server.seat()
    phone = devices()
    clock = phone.page.clock
    clock.install(time=NOON)
    wire = Wire(phone)
    phone.at(guest)
    # From here on the page's time passes only as the test says.
    asleep = phone.page.evaluate("Date.now()") / 1000 + 0.3
    clock.set_system_time(asleep - 0.3)
    wire.die()
    clock.pause_at(asleep + 2)
    host.move(type="place")
    host.do("pause")
    clock.set_system_time(asleep + 2 + seconds)
    if event:
        phone.page.evaluate("name => document.dispatchEvent(new Event(name))", event)
    clock.run_for(1999)
    phone.button("Play on").click()
    comes_true(phone, lambda: guest.view()["moves"])


def test_a_dead_line_is_noticed_although_the_phones_clock_was_set_back(server, devices):
    host, guest = server.seat()
    phone = devices()
    phone.page.clock.install(time=NOON)
    wire = Wire(phone)
    phone.at(guest)
    wire.die()
    host.do("pause")
    phone.page.clock.set_system_time(NOON - 3600)
    phone.page.clock.run_for(12_000)
    expect(phone.button("Play on")).to_be_visible()


def test_a_command_whose_answer_is_lost_is_sent_again_and_counts_once(server, devices):
    host = server.open_table()
    phone = devices()
    phone.page.clock.install()
    wire = Wire(phone)
    phone.at(host)
    wire.refuse = lambda sent: "id" in sent and not names(host) and wire.die(still_sends=True)
    phone.button("Add a bot").click()
    comes_true(phone, lambda: names(host))
    phone.page.clock.run_for(4600)
    expect(phone.page.locator(".seat-list .seat-tag")).to_have_count(1)
    comes_true(phone, lambda: len(wire.sent_of("add-bot")) >= 2)
    expect(phone.button("Add a bot")).not_to_contain_class("busy")
    assert len({command["id"] for command in wire.sent_of("add-bot")}) == 1
    assert names(host) == ["Pixel"]


def test_a_command_is_sent_again_while_the_server_is_unavailable(server, devices):
    host = server.open_table()
    phone = devices()
    phone.page.clock.install()
    wire = Wire(phone)
    wire.refuse = lambda sent: "id" in sent and len(wire.sent_of("add-bot")) < 3 and "unavailable"
    phone.at(host).button("Add a bot").click()
    expect(phone.page.get_by_role("alert")).to_contain_text("Trying again")
    for tries in (2, 3):
        phone.page.clock.run_for(1000)
        comes_true(phone, lambda tries=tries: len(wire.sent_of("add-bot")) >= tries)
    expect(phone.page.locator(".seat-list .seat-tag")).to_have_count(1)
    first, *again = wire.sent_of("add-bot")
    assert again == [first, first]


def test_a_board_gets_one_view_at_a_time_and_seen_follows(server, devices):
    host, guest = server.seat()
    phone = devices()
    wire = Wire(phone)
    phone.at(guest)
    comes_true(phone, lambda: wire.sent_of("seen"))
    board(phone).evaluate("""board => {
      window.shown = [];
      board.show = (view) => new Promise((finish) => shown.push({ turn: view.turn, finish }));
    }""")
    turns = []
    for client in (host, guest, host):
        client.move(type="place")
        turns.append(client.view()["turn"])
        catch_up(phone, host)
    assert phone.page.evaluate("shown.length") == 1
    assert wire.sent_of("seen")[-1]["turn"] < turns[0]
    phone.page.evaluate("shown[0].finish()")
    assert phone.page.evaluate("shown.slice(1).map(({ turn }) => turn)") == turns[-1:]
    phone.page.evaluate("shown[1].finish()")
    comes_true(phone, lambda: wire.sent_of("seen")[-1]["turn"] == turns[-1])


def test_pages_reconnect_to_a_server_killed_in_mid_spin(tmp_path, devices):
    with Server(tmp_path) as server:
        clients = server.seat("svineheld")
        play(clients, stop=lambda view: view["game"]["phase"] == "bet")
        clients[0].move(type="bet")
        bets = clients[0].view()["game"]["bets"]
        phones = [devices().at(client) for client in clients]
        for phone in phones:
            phone.expect_errors(NO_SERVER)
        server.kill()
        for phone in phones:
            expect(phone.page.locator(".line-state")).not_to_be_empty()
        server.start()
        for phone in phones:
            expect(phone.page.locator(".line-state")).to_be_empty()
        game = clients[0].view()["game"]
        assert (game["phase"], game["bets"]) == ("bet", bets)
        from_menu(phones[1], "Pause")
        expect(phones[0].button("Play on")).to_be_visible()
        for phone in phones:
            phone.close()


def test_a_part_that_could_not_be_fetched_comes_once_the_server_does(server, devices):
    phone = devices().at(server.seat(start=False)[0])
    phone.expect_errors(f"{NO_SERVER}|dynamically imported module")
    phone.page.locator(".choice-line.ready").wait_for()
    phone.context.set_offline(True)
    phone.button("Menu").click()
    expect(phone.page.get_by_role("alert")).to_contain_text("The server does not answer.")
    phone.context.set_offline(False)
    menu = phone.page.get_by_role("dialog", name="Menu")
    idle = phone.page.locator(".top-bar button:not(.busy)", has_text="Menu")
    comes_true(phone, lambda: menu.count() or idle.dispatch_event("click"))


@pytest.mark.parametrize("game", NAMES)
def test_after_a_first_tap_the_menu_and_the_rules_open_offline(server, devices, game):
    phone = devices().at(server.seat(game)[0])
    phone.expect_errors(NO_SERVER)
    board(phone).click(position={"x": 2, "y": 2})
    comes_true(
        phone, lambda: phone.page.evaluate("performance.getEntriesByName('prefetched').length")
    )
    phone.context.set_offline(True)
    for name, title in (("Menu", "Menu"), ("Rules", "How to play")):
        phone.button(name).click()
        expect(phone.page.get_by_role("dialog", name=title)).to_be_visible()
        close_dialog(phone)
