"""Real touch points. Each carries its own time, so that a busy machine cannot slow a double tap."""

import time

PRESS = 0.04
"""Seconds for which a finger is down."""
PAUSE = 1
"""Seconds between two gestures, as the page sees them."""
LONG_PRESS = 0.25
"""The browser times a long press by itself, so a finger that was held up tries again."""


class Fingers:
    def __init__(self, device):
        self._devtools = device.context.new_cdp_session(device.page)
        self._down = {}
        self._now = time.time()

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
        began = time.monotonic()
        self.down(0, point)
        if time.monotonic() - began < LONG_PRESS:
            return self.up(0)
        self._down.clear()
        self._send("touchCancel", {})
        return self.tap(point, after=0)

    def overlap(self, *points):
        """All come down before the first is lifted."""
        self.wait()
        for finger, point in enumerate(points):
            self.down(finger, point)
        for finger in range(len(points)):
            self.up(finger)

    def _send(self, kind, fingers):
        self.wait(PRESS)
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()]
        touch = {"type": kind, "touchPoints": points, "timestamp": self._now}
        self._devtools.send("Input.dispatchTouchEvent", touch)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
