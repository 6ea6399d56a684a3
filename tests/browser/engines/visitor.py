"""Someone at one of the drivers' browsers. Nothing is clicked twice, so a lost tap fails a test."""

import json
import re
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Error as PlaywrightError

from tests.serving import PATIENCE, until

PROBE = Path(__file__).with_name("probe.js").read_text(encoding="utf-8").strip().rstrip(";")
GLANCE = 0.1
"""Seconds between two looks at the page."""


class Visitor:
    def __init__(self, driver):
        self.driver, self.run = driver, driver.run

    def open(self, url):
        self.driver.open(url)
        self.run(f"({PROBE})()")
        until(lambda: self.has("main"), url)

    def load_anew(self, script):
        self.run(f"void setTimeout(() => {script})")
        until(self._is_anew, script, patience=3 * PATIENCE)
        self.run(f"({PROBE})()")

    def _is_anew(self):
        # A driver fails a script that meets the page as it goes.
        with suppress(AssertionError, PlaywrightError):
            return self.run("!window.probe && !!document.querySelector('main')")

    def wait_for(self, condition, what):
        return until(condition, what, patience=2 * PATIENCE, pause=GLANCE)

    def find(self, *patterns):
        """The spot of the first control whose name matches, if one is ready for a click."""
        return self.run(f"probe.find({json.dumps(patterns)})")

    def press(self, pattern, then=None):
        """One click, once the control is ready. It must bring these words, or else change it."""
        self.click(self.wait_for(lambda: self.find(pattern), f"{pattern!r} to be ready"), then)

    def click(self, spot, then=None):
        name = self.run("probe.watchFound()")
        self.driver.click(*spot)
        self.wait_for(
            lambda: self.sees(then) if then else self.run("probe.hasChanged()"),
            f"the click on {name!r} to work",
        )

    def sees(self, pattern):
        return re.search(pattern, self.run("document.body.innerText"))

    def has(self, selector):
        return self.run(f"!!document.querySelector({json.dumps(selector)})")

    @property
    def faults(self):
        return self.run("probe.faults")
