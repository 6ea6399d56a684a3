"""Real touch points. Each carries its own time, so that a busy machine cannot slow a double tap."""

import asyncio
import time
from contextlib import contextmanager

from playwright.async_api import CDPSession

PRESS = 0.04
"""Seconds for which a finger is down."""
PAUSE = 1
"""Seconds between two gestures, as the page sees them."""


class Fingers:
    def __init__(self, device):
        self._devtools = device.context.new_cdp_session(device.page)
        self._down = {}
        self._now = time.time()
        self._held = None

    def wait(self, seconds=PAUSE):
        self._now += seconds
        if seconds >= PAUSE:  # A page takes any time before it was loaded as 0.
            self._now = max(self._now, time.time())

    def down(self, finger, point):
        self._down[finger] = point
        self._send("touchStart", self._down)

    def move(self, finger, point):
        self._down[finger] = point
        self._send("touchMove", self._down)

    def up(self, finger):
        self._send("touchEnd", {finger: self._down.pop(finger)})

    def tap(self, point, after=PAUSE):
        self.wait(after)
        with self.at_once():
            self.down(0, point)
            self.up(0)

    def overlap(self, *points):
        """All come down before the first is lifted."""
        self.wait()
        with self.at_once():
            for finger, point in enumerate(points):
                self.down(finger, point)
            for finger in range(len(points)):
                self.up(finger)

    @contextmanager
    def at_once(self):
        """Sends these touches together, as Playwright's own tap does.

        The browser times a long press by its own clock, and answers a touch only when the page has
        handled it. A finger that waited for that answer would be held down by a busy page.
        """
        if self._held is not None:
            yield
            return
        self._held = []
        yield
        touches, self._held = self._held, None
        # Each of Playwright's synchronous calls waits for its answer.
        send = CDPSession(self._devtools._impl_obj).send

        async def send_all():
            await asyncio.gather(*(send("Input.dispatchTouchEvent", touch) for touch in touches))

        self._devtools._sync(send_all())

    def _send(self, kind, fingers):
        self.wait(PRESS)
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()]
        with self.at_once():
            self._held.append({"type": kind, "touchPoints": points, "timestamp": self._now})


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
