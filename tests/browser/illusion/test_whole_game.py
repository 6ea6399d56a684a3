import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, PHONE
from tests.browser.shell.steps import from_result
from tests.seeded import BOTS_MOMENT
from tests.serving import until


def take_turn(server, client, screens):
    """People place a card in a short row, and doubt a longer one. The view after the turn."""
    view = client.view()
    seat, cards = view["game"]["on_turn"], len(view["game"]["row"])
    is_bot = seat == len(screens)
    if not is_bot:
        screen = screens[seat]
        expect(screen.gaps).to_have_count(cards + 1)
        if cards < 3:
            screen.place(cards)
        else:
            screen.doubt.click()

    def is_taken():
        if is_bot:
            server.wait(BOTS_MOMENT)
        return client.view()["turn"] != view["turn"]

    until(is_taken, "the move")
    return client.view()


def expect_the_result(screen, view):
    screen.watch_until(screen.page.locator(".winner"))
    winner = view["seats"][view["result"]["winners"][0]]["name"]
    expect(screen.page.locator(".winner h2")).to_contain_text(winner)
    assert [seat.locator(".won").count() for seat in screen.seats.all()] == view["result"]["scores"]


@pytest.mark.journey
def test_two_devices_and_a_bot_play_to_the_end_by_clicking(server, screens):
    ada, bo = server.seat(bots=["normal"])
    both = [screens(ada, PHONE), screens(bo, LAPTOP)]

    view = ada.view()
    while not view["result"]:
        before, view = view, take_turn(server, ada, both)
        if view["game"]["last_round"] != before["game"]["last_round"]:
            for screen in both:
                screen.leave_reveal()

    assert max(view["result"]["scores"]) == 3
    for screen in both:
        expect_the_result(screen, view)


def test_the_twelfth_round_ends_a_long_game_whose_board_can_be_seen_again(server, screens):
    ada, _ = server.seat(options={"goal": "twelve-rounds"})

    def is_the_last_doubt_due(seen):
        game = seen["game"]
        return (game["round"], len(game["row"]), game["on_turn"]) == (12, 3, 0)

    server.skip_to(ada, is_the_last_doubt_due)
    phone = screens(ada)

    phone.doubt.click()
    phone.leave_reveal()

    view = ada.view()
    assert sum(view["result"]["scores"]) == 12
    expect_the_result(phone, view)
    phone.page.reload()
    from_result(phone.device, "See the board")
    expect(phone.verdict).to_contain_text("the arrow.")
    assert phone.device.axe() == []
