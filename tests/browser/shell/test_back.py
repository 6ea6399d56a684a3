import pytest
from playwright.sync_api import expect

from tests.browser.illusion.screen import settle_round
from tests.browser.shell.steps import (
    board,
    close_dialog,
    comes_true,
    from_menu,
    from_result,
    winner,
)


def back(device):
    device.page.evaluate("history.back()")


def has_rewound(device):
    return comes_true(device, lambda: not device.page.evaluate("history.state?.layers"))


@pytest.mark.journey
def test_back_closes_what_is_open_and_only_then_leaves_the_table(server, devices):
    host, guest = server.seat()
    settle_round([host, guest])
    phone = devices()
    phone.store("keys", [{"code": host.code, "key": host.key}])
    page, dialogs = phone.open(server.url).page, phone.page.locator("dialog")
    page.get_by_text("Your tables").click()
    page.locator(f".your-tables a[href$='{host.code}']").click()
    board(phone).evaluate("board => { window.first = board }")

    from_menu(phone, "End the game")
    for left in (1, 0):
        expect(dialogs).to_have_count(left + 1)
        back(phone)
        expect(dialogs).to_have_count(left)
    page.locator(".ill-row .ill-slot").first.click()
    expect(dialogs).to_have_count(1)
    back(phone)
    expect(dialogs).to_have_count(0)
    phone.button("Last reveal").click()
    page.locator(".ill-reveal").wait_for()
    back(phone)
    expect(page.locator(".ill-reveal")).to_have_count(0)
    assert page.evaluate("first.isConnected")

    phone.button("Rules").click()
    dialogs.wait_for()
    close_dialog(phone)
    has_rewound(phone)
    from_menu(phone, "Players")
    expect(dialogs).to_have_count(2)
    page.reload()
    has_rewound(phone)
    board(phone).wait_for()
    back(phone)
    page.locator(".front").wait_for()


def test_leaving_from_a_dialog_leaves_nothing_of_it_in_the_history(server, devices):
    phone = devices().at(server.seat()[0])
    phone.expect_errors("status of 404")
    from_menu(phone, "Delete the table")
    phone.page.get_by_role("dialog", name="Delete the table").wait_for()
    phone.button("Delete the table").click()
    phone.page.locator(".front").wait_for()
    paths = phone.page.evaluate("navigation.entries().map(({ url }) => new URL(url).pathname)")
    assert [path[:3] for path in paths] == ["/t/", "/"]


def test_back_leads_from_the_last_board_to_the_result(server, devices):
    clients = server.seat("svineheld")
    server.finish(clients[0])
    phone = devices().at(clients[0])
    from_result(phone, "See the board")
    phone.button("Back to the result").wait_for()
    back(phone)
    winner(phone)
    from_result(phone, "See the board")
    clients[0].do("end-game")
    phone.page.locator("table-lobby").wait_for()
    has_rewound(phone)
