import random

import pytest
from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, PHONE
from tests.browser.shell.steps import catch_up
from tests.browser.svineheld.screen import LIVE, Screen, open_pigs, sure_wheel
from tests.serving import until

GENEROUS = {
    "arcs": [{"colour": colour, "pays": 3} for colour in ("red", "yellow", "blue")] * 4,
    "unclear": 0.1,
}


def decision_of(client):
    """What it has to decide. The moves alone do not tell: each spin offers the same ones."""
    view = client.view()
    return view["moves"] and (view["turn"], view["moves"])


def click_something(screen, client, rng):
    """Click one of the controls for the decision at hand, once the screen has come to it."""
    if not (before := decision_of(client)):
        return
    catch_up(screen.device, client)
    controls = screen.board.locator(f"{LIVE}:not(.sv-stop)")
    if not (count := controls.count()):
        return
    try:
        controls.nth(rng.randrange(count)).click(timeout=3000)
    except PlaywrightTimeout:
        return  # "Pick for me" may send several moves, and a later one took the control away.
    until(lambda: decision_of(client) != before, "the click to count")


@pytest.mark.parametrize(("act", "wheel"), [(1, "odds"), (2, GENEROUS)], ids=["act 1", "act 2"])
def test_two_devices_and_a_bot_click_their_way_to_a_whole_pig(server, devices, act, wheel):
    clients = server.seat("svineheld", bots=["normal"], options={"act": act, "wheel": wheel})
    screens = [Screen(devices(PHONE), clients[0]), Screen(devices(LAPTOP), clients[1])]
    rng = random.Random(act)

    def step():
        for screen, client in zip(screens, clients, strict=True):
            click_something(screen, client, rng)
        return clients[0].view()["result"]

    result = until(step, "a whole pig", patience=400)

    view = clients[0].view()
    for screen in screens:
        for seat in result["winners"]:
            expect(screen.page.locator(".winner h2")).to_contain_text(view["seats"][seat]["name"])
        screen.device.button("See the board").click()
        shown = [screen.parts(seat["name"]) for seat in view["seats"]]
        assert shown == view["game"]["pigs"]


def test_one_view_with_a_landing_forced_takes_and_the_end_is_told_in_order(server, devices):
    ada, bo = server.seat("svineheld", options={"wheel": sure_wheel(8)})
    open_pigs(ada, bo)
    screen = Screen(devices(motion=True), ada)
    screen.press("Spin!")
    screen.chip("Ada", "Red").click()
    bo.move(colour="blue")

    expect(screen.page.locator(".winner h2")).to_have_text("Ada wins!")
    told = "\n".join(screen.heard)
    assert told.index("Red pays 8. Lucky pig: Ada!") < told.index("and has 8 of 8")
    expect(screen.board.locator(".sv-dancing [data-part]")).to_have_count(8)


def test_the_winner_screen_and_the_review_give_the_pieces_that_broke_a_tie(server, devices):
    arcs = [{"colour": c, "pays": n} for c, n in (("red", 2), ("blue", 1), ("yellow", 6))] * 4
    wheel = {"arcs": arcs, "unclear": 0}
    ada, bo = server.seat("svineheld", options={"wheel": wheel}, settings={"real_top": True})
    open_pigs(ada, bo)
    for arc, spinner in enumerate((ada, bo, ada)):
        spinner.move(type="spin")
        ada.move(colour=("red", "red", "yellow")[arc])
        bo.move(colour=("blue", "blue", "yellow")[arc])
        spinner.move(type="land", arc=arc)
        for client in (ada, bo):
            while any(move["type"] == "take" for move in client.view()["moves"]):
                client.move(type="take")
    screen = Screen(devices(), ada)
    expect(screen.page.locator(".winner")).to_contain_text("10 pieces to 9.")
    screen.device.button("Review").click()
    expect(screen.page.locator(".svr-ending")).to_contain_text("10 pieces to 9.")


def test_a_reload_shows_the_table_as_it_stands_without_acting_it_out_again(server, devices):
    ada, bo = server.seat("svineheld", options={"wheel": sure_wheel(2)})
    open_pigs(ada, bo)
    ada.move(type="spin")
    ada.move(colour="red")
    bo.move(colour="blue")
    screen = Screen(devices(motion=True), ada)
    assert screen.headline.inner_text() == "Ada, take 2 parts"
    assert screen.byline.inner_text() == "Red pays 2. Lucky pig: Ada!"
    expect(screen.seat("Bo").get_by_role("img", name="Thrown: Blue")).to_be_visible()


def test_a_seat_that_is_handed_over_brings_its_chips_along(server, devices):
    ada, bo = server.seat("svineheld")
    open_pigs(ada, bo)
    ada.move(type="spin")
    screen = Screen(devices(), ada)
    assert screen.chip("Bo", "Red").count() == 0
    view = ada.view()
    bo.do("hand-over", seat=view["seats"][1]["id"], device=view["device"])
    screen.chip("Bo", "Blue").click()
    assert until(lambda: ada.view()["game"]["bets"][1]) == "blue"
