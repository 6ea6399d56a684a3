import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, PHONE
from tests.serving import until


def click_to_the_end(screens):
    """Each screen leaves its reveals, places a card in a short row, and doubts a longer one."""

    def step():
        for screen in screens:
            if screen.onward.is_visible():
                # The bot may doubt at once, and the next reveal has such a button too.
                pressed = screen.onward.element_handle()
                screen.leave_reveal()
                pressed.wait_for_element_state("hidden")
            elif gaps := screen.gaps.filter(visible=True).count():
                if screen.row.count() < 3:
                    screen.place(gaps - 1)
                else:
                    screen.doubt.click()
        return all(screen.page.locator(".winner").is_visible() for screen in screens)

    until(step, "the winner", patience=400)


@pytest.mark.parametrize("goal", ["three-arrows", "twelve-rounds"])
def test_two_devices_and_a_bot_play_to_the_end_by_clicking(server, screens, goal):
    ada, bo = server.seat(bots=["normal"], options={"goal": goal})
    both = [screens(ada, PHONE), screens(bo, LAPTOP)]

    click_to_the_end(both)

    view = ada.view()
    scores = view["result"]["scores"]
    assert max(scores) == 3 if goal == "three-arrows" else sum(scores) == 12
    for screen in both:
        winner = view["seats"][view["result"]["winners"][0]]["name"]
        expect(screen.page.locator(".winner h2")).to_contain_text(winner)
        assert [seat.locator(".won").count() for seat in screen.seats.all()] == scores

    phone = both[0]
    phone.page.reload()
    phone.device.button("See the board").click()
    expect(phone.verdict).to_contain_text("the arrow.")
    assert phone.device.axe() == []
