from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP
from tests.browser.svineheld.screen import (
    HOLD_PAUSES,
    Screen,
    land,
    open_pigs,
    spin,
    sure_wheel,
    takes,
    throws,
)
from tests.serving import until

ARCS_UNDER_THE_TIP = """async (top) => {
  await Promise.allSettled(top.getAnimations({ subtree: true }).map((each) => each.finished));
  const { x, y, width, height } = top.getBoundingClientRect();
  const tip = new DOMPoint(x + width / 2, y + height / 2);
  return [...document.querySelectorAll("svineheld-board .sv-petal")].flatMap((petal, arc) =>
    petal.isPointInFill(tip.matrixTransform(petal.getScreenCTM().inverse())) ? [arc] : []);
}"""
PATH = "(top) => top.getAnimations()[0].effect.getKeyframes().map((frame) => frame.transform)"


def spinning(server, **choices):
    ada, bo = server.seat("svineheld", **choices)
    open_pigs(ada, bo)
    ada.move(type="spin")
    return ada, bo


def latest_spin(client):
    game = client.view()["game"]
    return game["landing"] or game["last_spin"]


@pytest.mark.parametrize("motion", [True, False], ids=["full motion", "reduced motion"])
def test_the_top_comes_to_rest_in_the_arc_that_won_or_else_between_two(server, devices, motion):
    ada, bo = server.seat("svineheld", options={"wheel": {**sure_wheel(), "unclear": 0.1}})
    open_pigs(ada, bo)
    screen = Screen(devices(LAPTOP, motion=motion), ada.join())
    for spinner, arc in enumerate((2, 7)):
        server.happen(ada, *spin(spinner))
        expect(screen.top).to_have_attribute("data-state", "whirling")
        assert screen.top.evaluate("(top) => top.getAnimations().length") == int(motion)
        server.happen(ada, *throws("blue", "blue"), land(arc))
        expect(screen.board.locator(".sv-lit")).to_have_attribute("data-arc", str(arc))
        assert screen.top.evaluate(ARCS_UNDER_THE_TIP) == [arc]

    server.happen(ada, *spin(0, "purple", "red"), land(None))
    expect(screen.byline).to_have_text("Between two arcs: purple pays 1. Lucky pig: Ada!")
    expect(screen.top).to_have_attribute("data-state", "lying")
    assert screen.top.evaluate(ARCS_UNDER_THE_TIP) == []


def test_the_top_wanders_the_same_way_whatever_is_going_to_win(server, devices):
    def path(colour):
        wheel = {"arcs": [{"colour": colour, "pays": 1}] * 12, "unclear": 0}
        ada, _ = spinning(server, options={"wheel": wheel})
        with closing(devices(motion=True)) as device:
            return Screen(device, ada).top.evaluate(PATH)

    red = path("red")
    assert len(set(red)) > 20
    assert red == path("blue")


@pytest.mark.journey
def test_chips_land_as_they_are_thrown_and_only_the_host_can_stop_the_top(server, devices):
    ada, bo = spinning(server, options={"wheel": sure_wheel()})
    host, guest = Screen(devices(), ada), Screen(devices(), bo)
    expect(host.headline).to_have_text("Throw a chip!")
    assert host.board.get_by_role("button", name="Stop the top").count() == 0
    host.chip("Ada", "Red").click()
    expect(guest.seat("Ada").get_by_role("img", name="Thrown: Red")).to_be_visible()
    expect(host.byline).to_have_text("Waiting for Bo")
    assert guest.board.get_by_role("button", name="Stop the top").count() == 0

    host.press("Stop the top")
    expect(host.headline).to_have_text("Ada, take 1 part")
    expect(guest.chip("Bo", "Red")).to_be_disabled()
    assert latest_spin(ada)["bets"] == ["red", None]


def test_a_lively_top_counts_down_and_falls_without_the_slow(server, devices):
    ada, bo = server.seat("svineheld", settings={"pace": "lively"})
    open_pigs(ada, bo)
    screen = Screen(devices(), ada)
    screen.press("Spin!")
    timer = screen.board.get_by_role("timer")
    expect(timer).to_be_visible()
    screen.hears("6 seconds left")
    until(lambda: ada.view().get("counting"), "the countdown to begin")
    server.wait(8)
    expect(timer).to_be_hidden()
    expect(screen.byline).to_contain_text("Nobody threw red.")


def test_a_landing_on_show_is_cut_short_when_the_next_betting_opens(server, devices):
    ada, bo = spinning(server, options={"wheel": sure_wheel()})
    screen = Screen(devices(motion=True), ada)
    screen.page.evaluate(f"() => {HOLD_PAUSES}")
    ada.move(colour="blue")
    bo.move(colour="blue")
    expect(screen.chip("Ada", "Yellow")).to_be_disabled()
    expect(screen.headline).to_have_text("Red pays 1")
    bo.move(type="spin")
    screen.chip("Ada", "Yellow").click()
    assert until(lambda: ada.view()["game"]["bets"][0]) == "yellow"


def test_a_real_tops_landing_is_pointed_at_and_counts_only_when_confirmed(server, devices):
    ada, bo = spinning(server, settings={"real_top": True})
    spinner, other = Screen(devices(has_touch=True), ada), Screen(devices(), bo)
    lit = spinner.board.locator(".sv-lit")
    expect(spinner.top).to_be_hidden()
    spinner.chip("Ada", "Blue").tap()
    other.chip("Bo", "Purple").click()
    expect(spinner.headline).to_have_text("Where did the top stop?")
    assert other.board.get_by_role("radio").count() == 0
    expect(spinner.device.button("Point at the wheel")).to_be_disabled()

    wheel = spinner.board.locator(".sv-wheel").bounding_box()
    for right, down, words in (
        (0.5, 0.27, "Red pays 1"),
        (0.617, 0.065, "Between two arcs"),
        (0.14, 0.5, "Blue pays 4"),
    ):
        x, y = wheel["x"] + right * wheel["width"], wheel["y"] + down * wheel["height"]
        spinner.page.touchscreen.tap(x, y)
        expect(spinner.device.button(f"Confirm: {words}")).to_be_enabled()
    expect(lit).to_have_attribute("data-arc", "9")
    assert latest_spin(ada) is None
    spinner.press("Confirm")
    expect(other.byline).to_contain_text("Lucky pig: Ada!")
    expect(other.board.locator(".sv-lit")).to_have_attribute("data-arc", "9")


def test_a_real_tops_landing_is_entered_by_keyboard_and_stopping_can_be_taken_back(server, devices):
    ada, _ = spinning(server, settings={"real_top": True})
    screen = Screen(devices(LAPTOP), ada)
    focus, keys = screen.page.locator(":focus"), screen.page.keyboard
    screen.device.button("It has stopped").press("Enter")
    screen.device.button("It still spins").press("Enter")
    expect(screen.chip("Ada", "Red")).to_be_enabled()
    screen.device.button("It has stopped").press("Enter")
    expect(focus).to_have_accessible_name("Arc 1: Red pays 1")
    keys.press("ArrowRight")
    expect(focus).to_have_accessible_name("Arc 2: Yellow pays 2")
    for key in ("ArrowLeft", "ArrowLeft", "Tab", "Tab"):
        keys.press(key)
    expect(focus).to_have_accessible_name("Confirm: Between two arcs")
    keys.press("Enter")
    screen.hears("Between two arcs: purple pays 1. Nobody threw purple.")


def test_the_chips_that_bots_throw_as_the_top_is_stopped_are_shown_and_told(server, devices):
    (ada,) = server.seat("svineheld", ["Ada"], ["easy"] * 4, options={"wheel": sure_wheel(8)})
    open_pigs(ada)
    server.bots_move(ada)
    screen = Screen(devices(), ada)
    expect(screen.headline).to_have_text("Ada, spin the top!")
    ada.move(type="spin")
    ada.do("stop", turn=ada.view()["turn"])
    screen.hears("Red pays 8.")
    bets = latest_spin(ada)["bets"]
    told = "\n".join(screen.heard)
    for seat, bet in zip(ada.view()["seats"][1:], bets[1:], strict=True):
        assert told.index(f"{seat['name']} throws {bet.title()}.") < told.index("Red pays 8.")
    expect(screen.board.locator(".sv-bet .sv-chip:visible")).to_have_count(4)


def test_a_real_top_cannot_be_said_to_have_stopped_before_the_bots_have_thrown(server, devices):
    (ada,) = server.seat("svineheld", ["Ada"], ["easy"], settings={"real_top": True})
    open_pigs(ada)
    server.happen(ada, *takes(1, ("head", "jowl")), *spin(0))
    screen = Screen(devices(), ada)
    expect(screen.headline).to_have_text("Throw a chip!")
    assert screen.device.button("It has stopped").count() == 0
    server.bots_move(ada)
    expect(screen.device.button("It has stopped")).to_be_visible()
