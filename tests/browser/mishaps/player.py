"""A device with its own Wi-Fi, and the people whose fingers are on it."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.fingers import Fingers
from tests.browser.shell.steps import TABLE, catch_up, comes_true

DOUBLE_TAP = 0.12
"""Seconds between the two taps, as the page sees them."""
NO_LINE = "Failed to load resource|WebSocket connection|dynamically imported module"

_EVERY_IMAGE = "(field) => [...document.images].every((image) => image[field])"
_AIM = """async (control) => {
  control.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  const before = JSON.stringify(control.getBoundingClientRect());
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const box = control.getBoundingClientRect();
  const point = [box.x + box.width / 2, box.y + box.height / 2];
  const isLive = !control.matches(":disabled, [aria-disabled='true']");
  const isStill = JSON.stringify(box) === before;
  return isLive && isStill && control.contains(document.elementFromPoint(...point)) ? point : null;
}"""


class Player:
    def __init__(self, device, client, relay):
        self.device, self.page, self.client, self.relay = device, device.page, client, relay
        self.fingers = Fingers(device)
        self.rounds_seen = 0
        device.expect_errors(NO_LINE)
        device.at(client, relay.url)

    def aim(self, control):
        """Where it is, once it is in sight, still and ready."""
        return comes_true(self.device, lambda: control.evaluate(_AIM))

    def tap(self, control):
        point = self.aim(control)
        self.fingers.tap(point)
        return point

    def tap_again(self, point):
        """The second half of a double tap, at its worst: the screen has had time to change."""
        self.page.evaluate("new Promise((on) => requestAnimationFrame(() => setTimeout(on)))")
        self.fingers.tap(point, after=DOUBLE_TAP)

    def catch_up(self):
        """Until the page has the server's newest view, and nothing waits to be sent."""
        catch_up(self.device, self.client)
        expect(self.page.locator(".waiting")).to_have_count(0)

    @contextmanager
    def losing_pictures(self):
        self.relay.fails_pictures = True
        yield
        comes_true(self.device, lambda: self.page.evaluate(_EVERY_IMAGE, "complete"))
        self.relay.fails_pictures = False
        self.see_pictures()

    def see_pictures(self):
        comes_true(self.device, lambda: self.page.evaluate(_EVERY_IMAGE, "naturalWidth"))

    @contextmanager
    def offline(self):
        """The line is down, and the page knows."""
        self.relay.cut()
        comes_true(self.device, lambda: not self.page.evaluate(f"{TABLE}.online"))
        yield
        self.relay.mend()
        self.catch_up()

    @contextmanager
    def unheard(self):
        """The line is down, and the page does not know."""
        self.relay.stall()
        yield
        self.relay.mend()
        self.catch_up()

    def reload(self):
        self.page.reload()
        self.page.locator(".board-frame > *").first.wait_for()
        self.catch_up()

    def open_dialog(self, control, title):
        self.tap(control)
        self.page.get_by_role("dialog", name=title).wait_for()

    def go_back(self):
        """Out of the top dialog."""
        dialogs = self.page.locator("dialog")
        count = dialogs.count()
        self.page.evaluate("history.back()")
        expect(dialogs).to_have_count(count - 1)
