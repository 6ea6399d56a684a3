from playwright.sync_api import expect

from tests.browser.svineheld.screen import Screen, open_pigs, sure_wheel
from tests.serving import until

PICK = "**/api/games/svineheld/pick"


def test_pick_for_me_takes_all_that_is_owed_and_never_a_hopeless_chip(server, devices):
    ada, bo = server.seat("svineheld", options={"wheel": sure_wheel(3)})
    open_pigs(bo)
    screen = Screen(devices(), ada)
    screen.press("Pick for me")
    screen.press("Spin!")
    screen.press("Pick for me")
    assert until(lambda: ada.view()["game"]["bets"][0]) == "red"
    bo.move(colour="blue")
    screen.press("Pick for me")
    expect(screen.seat("Ada").get_by_role("img", name="5 of 8 parts, in the lead")).to_be_visible()


def test_pick_for_me_outlasts_a_lost_request(server, devices):
    screen = Screen(devices(), server.seat("svineheld")[0])
    screen.device.expect_errors("ERR_FAILED")
    screen.page.route(PICK, lambda route: route.abort(), times=1)
    screen.press("Pick for me")
    expect(screen.seat("Ada").get_by_role("img", name="2 of 8 parts")).to_be_visible()


def test_a_part_taken_by_hand_while_a_pick_is_on_its_way_stands(server, devices):
    ada, _ = server.seat("svineheld")
    screen, held = Screen(devices(), ada), []
    screen.page.route(PICK, lambda route: held.append(route))
    screen.press("Pick for me")
    screen.press("tail")
    expect(screen.headline).to_have_text("Ada, take 1 part")
    held[0].fulfill(json=[{"type": "take", "seat": 0, "part": part} for part in ("tail", "ham")])
    expect(screen.seat("Ada").get_by_role("img", name="A pig with ham and tail")).to_be_visible()
    assert screen.page.locator(".toast").count() == 0
