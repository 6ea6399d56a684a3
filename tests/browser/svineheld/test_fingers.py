import re

from playwright.sync_api import expect

from tests.browser.devices import TABLET
from tests.browser.fingers import Fingers, middle
from tests.browser.svineheld.screen import Screen, share
from tests.serving import until


def test_every_finger_on_a_shared_tablet_takes_its_part_and_throws_its_chip(server, devices):
    tablet = share(server, ("Ada", "Bo", "Cy", "Di"))
    screen = Screen(devices(TABLET, has_touch=True), tablet)
    fingers = Fingers(screen.device)
    fingers.overlap(middle(screen.device.button("ham")), middle(screen.device.button("tail")))
    until(lambda: tablet.view()["game"]["pigs"][0] == ["ham", "tail"], "both parts")
    for seat in (1, 2, 3):
        for part in ("head", "jowl"):
            tablet.move(seat=seat, part=part)
    tablet.move(type="spin")

    expect(screen.headline).to_have_text("Throw a chip!")
    throws = (("Ada", "Red"), ("Bo", "Blue"), ("Cy", "Red"), ("Ada", "Yellow"))
    fingers.overlap(*(middle(screen.chip(name, colour)) for name, colour in throws))
    until(lambda: tablet.view()["game"]["bets"] == ["red", "blue", "red", None], "three throws")
    assert screen.page.locator(".toast").count() == 0


def test_a_second_part_counts_while_the_answer_to_the_first_is_on_its_way(server, devices):
    ada, _ = server.seat("svineheld")
    device = devices()

    def lose_answers(page):
        table = page.connect_to_server()
        table.on_message(lambda message: '"type":"ack"' in message or page.send(message))

    device.page.route_web_socket(re.compile("/live$"), lose_answers)
    screen = Screen(device, ada)
    screen.press("ham")
    expect(screen.headline).to_have_text("Ada, take 1 part")
    screen.press("tail")
    screen.hears("takes tail")
