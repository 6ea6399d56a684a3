"""Someone at one of the drivers' browsers."""

import json
import re
import time
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Error as PlaywrightError

from tests.serving import PATIENCE, until

PROBE = Path(__file__).with_name("probe.js").read_text(encoding="utf-8").strip().rstrip(";")
BETWEEN_CLICKS = 2


class Visitor:
    def __init__(self, driver):
        self.driver, self.run = driver, driver.run

    def open(self, url):
        self.driver.open(url)
        self.run(f"({PROBE})()")
        until(lambda: self.run("!!document.querySelector('main')"), url)

    def load_anew(self, script):
        self.run(f"void setTimeout(() => {script})")
        until(self._is_anew, script, patience=3 * PATIENCE)
        self.run(f"({PROBE})()")

    def _is_anew(self):
        # A driver fails a script that meets the page as it goes.
        with suppress(AssertionError, PlaywrightError):
            return self.run("!window.probe && !!document.querySelector('main')")

    def find(self, *patterns):
        return self.run(f"probe.find({json.dumps(patterns)})")

    def try_to_press(self, *patterns):
        """Click the first control whose name matches, if one can be used now."""
        if spot := self.find(*patterns):
            self.driver.click(*spot)
        return spot

    def press(self, pattern, then):
        """Click until the words appear: the page may shift, or ignore a tap as a screen opens.

        Each click gets time to work, or the next could hit what it puts in the control's place.
        """
        next_click = 0

        def has_worked():
            nonlocal next_click
            may_click = time.monotonic() > next_click and not self.is_busy
            if self.sees(then):
                return True
            if may_click and self.try_to_press(pattern):
                next_click = time.monotonic() + BETWEEN_CLICKS
            return False

        until(has_worked, f"{then!r}", patience=3 * PATIENCE)

    def sees(self, pattern):
        return re.search(pattern, self.run("document.body.innerText"))

    @property
    def is_busy(self):
        return self.run("!!document.querySelector('.busy')")

    @property
    def faults(self):
        return self.run("probe.faults")
