"""Someone at one of the drivers' browsers."""

import json
import re
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Error as PlaywrightError

from tests.serving import PATIENCE, until

PROBE = Path(__file__).with_name("probe.js").read_text(encoding="utf-8").strip().rstrip(";")


class Visitor:
    def __init__(self, driver):
        self.driver, self.run = driver, driver.run

    def open(self, url):
        self.driver.open(url)
        self.run(f"({PROBE})()")
        until(lambda: self.run("!!document.querySelector('main')"), url)

    def reload(self):
        self.run("void setTimeout(() => location.reload())")
        until(self._is_anew, "the reload", patience=3 * PATIENCE)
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
        """Click until the words appear: the page may shift, or ignore a tap as a screen opens."""
        until(lambda: self.sees(then) or (self.try_to_press(pattern) and False), f"{then!r}")

    def sees(self, pattern):
        return re.search(pattern, self.run("document.body.innerText"))

    @property
    def faults(self):
        return self.run("probe.faults")
