"""Finds the Chrome or Chromium that this computer has. Run as a program, it fails without one."""

import shutil
import sys

PROGRAMS = (
    # The same engine without a window and its toolbar, which double a device's cost.
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
)


def installed_chromium():
    """`None` leaves Playwright to start the one that it has downloaded."""
    return next(filter(None, map(shutil.which, PROGRAMS)), None)


if __name__ == "__main__":
    sys.exit(not installed_chromium())
