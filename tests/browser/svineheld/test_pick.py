import pytest
from playwright.sync_api import expect

from tests.browser.svineheld.screen import Screen, open_pigs, sure_wheel
from tests.serving import until


@pytest.mark.journey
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
