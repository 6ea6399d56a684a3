import pytest
from playwright.sync_api import expect

from spillebord.games.registry import NAMES
from tests.browser.shell.steps import board, close_dialog, comes_true, from_menu

NO_SERVER = "ERR_CONNECTION|WebSocket connection|ERR_EMPTY_RESPONSE|ERR_INTERNET_DISCONNECTED"


@pytest.mark.journey
def test_a_page_reconnects_to_a_server_that_crashed_in_mid_spin(server, devices):
    host, guest = server.seat("svineheld")
    server.skip_to(host, lambda seen: seen["game"]["phase"] == "bet")
    host.move(type="bet")
    bets = host.view()["game"]["bets"]
    phone = devices().at(guest)
    phone.expect_errors(NO_SERVER)
    server.stop()
    expect(phone.page.locator(".connection-state")).not_to_be_empty()
    server.start()
    expect(phone.page.locator(".connection-state")).to_be_empty()
    game = host.view()["game"]
    assert (game["phase"], game["bets"]) == ("bet", bets)
    from_menu(phone, "Pause")
    expect(phone.button("Play on")).to_be_visible()
    assert host.view()["table"]["paused"]


def test_a_part_that_could_not_be_fetched_comes_once_the_server_does(server, devices):
    phone = devices().at(server.seat(start=False)[0])
    phone.expect_errors(f"{NO_SERVER}|dynamically imported module")
    phone.page.locator(".choice-line.ready").wait_for()
    phone.context.set_offline(True)
    phone.button("Menu").click()
    expect(phone.page.get_by_role("alert")).to_contain_text("The server does not answer.")
    phone.context.set_offline(False)
    phone.button("Menu").click()
    expect(phone.page.get_by_role("dialog", name="Menu")).to_be_visible()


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
