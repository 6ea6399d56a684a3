import pytest
from playwright.sync_api import expect

from tests.browser.devices import TABLET
from tests.browser.fingers import Fingers, middle
from tests.browser.svineheld.screen import Screen, open_pigs, share, spin, takes
from tests.serving import until


@pytest.mark.journey
def test_every_finger_on_a_shared_tablet_takes_its_part_and_throws_its_chip(server, devices):
    tablet = share(server, ("Ada", "Bo", "Cy", "Di"))
    screen = Screen(devices(TABLET, has_touch=True), tablet)
    fingers = Fingers(screen.device)
    fingers.overlap(middle(screen.device.button("ham")), middle(screen.device.button("tail")))
    until(lambda: tablet.view()["game"]["pigs"][0] == ["ham", "tail"], "both parts")
    others = [take for seat in (1, 2, 3) for take in takes(seat, ("head", "jowl"))]
    server.happen(tablet, *others, *spin(0))

    expect(screen.headline).to_have_text("Throw a chip!")
    throws = (("Ada", "Red"), ("Bo", "Blue"), ("Cy", "Red"), ("Ada", "Yellow"))
    fingers.overlap(*(middle(screen.chip(name, colour)) for name, colour in throws))
    until(lambda: tablet.view()["game"]["bets"] == ["red", "blue", "red", None], "three throws")
    assert screen.page.locator(".toast").count() == 0


def test_a_double_tap_does_not_pick_for_the_next_player(server, devices):
    tablet = share(server, ("Ada", "Bo"))
    screen, asked = Screen(devices(TABLET, has_touch=True), tablet), []
    screen.page.on("request", lambda request: asked.append(request.url))
    fingers, pick = Fingers(screen.device), middle(screen.device.button("Pick for me"))
    fingers.tap(pick)
    expect(screen.headline).to_have_text("Bo, take 2 parts")
    fingers.tap(pick, after=0.15)
    screen.press("tail")
    screen.hears("Bo takes")
    assert tablet.view()["game"]["pigs"][1] == ["tail"]
    assert sum(url.endswith("/pick") for url in asked) == 1


def test_a_flick_of_a_finger_spins_the_top(server, devices):
    ada, bo = server.seat("svineheld")
    open_pigs(ada, bo)
    screen = Screen(devices(has_touch=True), ada)
    finger, (x, y) = Fingers(screen.device), middle(screen.device.button("Spin!"))
    with finger.at_once():
        finger.down(0, (x, y))
        finger.move(0, (x + 120, y))
        finger.up(0)
    expect(screen.headline).to_have_text("Throw a chip!")


def test_a_chip_that_is_held_while_another_finger_taps_is_thrown(server, devices):
    tablet = share(server, ("Ada", "Bo", "Cy"))
    open_pigs(tablet)
    server.happen(tablet, *spin(0))
    screen = Screen(devices(TABLET, has_touch=True), tablet)
    held, tapped = middle(screen.chip("Ada", "Red")), middle(screen.chip("Bo", "Blue"))
    fingers = Fingers(screen.device)
    with fingers.at_once():
        fingers.down(0, held)
        fingers.down(1, tapped)
        fingers.up(1)
        fingers.wait(2.1)
        fingers.up(0)
    until(lambda: tablet.view()["game"]["bets"] == ["red", "blue", None], "both throws")
