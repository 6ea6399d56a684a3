"""Svineheld's board on one device, as a player finds things on it."""

import re

from playwright.sync_api import expect

LONG_NAMES = (
    "Bedstemor Ingeborg",
    "Alexander-Emil",
    "Frederikke Marie",
    "Onkel Christoffer",
    "Søren Østergaard",
)
COLOURS = ("Red", "Yellow", "Blue", "Purple")
LIVE = "button:visible:enabled:not([aria-disabled='true'])"

_LISTEN = """window.heard = [];
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    if (target.role === "log") for (const line of addedNodes) heard.push(line.textContent);
  }
}).observe(document, { childList: true, subtree: true });"""

_SKIP_READING = """if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
  const later = setTimeout;
  window.setTimeout = (act, ms) => later(act, ms > 1000 && ms < 3000 ? 0 : ms);
}"""

HOLD_PAUSES = """{
  const later = setTimeout;
  window.setTimeout = (act, ms) => (ms > 1000 && ms < 4000 ? 0 : later(act, ms));
}"""
"""No pause for reading ends by itself."""


def sure_wheel(pays=1):
    """A wheel on which red always wins."""
    return {"arcs": [{"colour": "red", "pays": pays}] * 12, "unclear": 0}


def open_pigs(*clients, parts=()):
    """Take the opening parts: those given for each client, or else head and jowl."""
    for at, client in enumerate(clients):
        for seat in client.view()["mine"]:
            for part in parts[at] if parts else ("head", "jowl"):
                client.move(type="take", seat=seat, part=part)


def spin(spinner, *bets, hidden=()):
    """The events of a spin up to its landing. In act 2, each seat hides a chip or None."""
    return [
        *({"type": "hide", "seat": seat, "colour": chip} for seat, chip in enumerate(hidden)),
        {"type": "spin", "seat": spinner},
        *throws(*bets),
    ]


def throws(*bets):
    return [{"type": "bet", "seat": seat, "colour": chip} for seat, chip in enumerate(bets)]


def land(arc=0):
    return {"type": "land", "arc": arc}


def takes(seat, parts):
    return [{"type": "take", "seat": seat, "part": part} for part in parts]


def share(server, names, **choices):
    """One client that holds all these seats of a started game."""
    host = server.open_table("svineheld", **choices)
    for name in names:
        host.do("sit", name=name)
    host.do("start", starter=0)
    return host


class Screen:
    """With reduced motion, it also skips the pauses in which a landing or a raid is read."""

    def __init__(self, device, client):
        device.context.add_init_script(_LISTEN + _SKIP_READING)
        self.device, self.page = device.at(client), device.page
        self.board = self.page.locator("svineheld-board")
        self.headline = self.board.locator(".sv-headline")
        self.byline = self.board.locator(".sv-byline")
        self.tray = self.board.locator(".sv-tray")
        self.top = self.board.locator(".sv-top")
        expect(self.headline).not_to_be_empty()

    def seat(self, name):
        return self.board.get_by_role("group", name=name, exact=True)

    def chip(self, name, colour):
        return self.seat(name).get_by_role("button", name=re.compile(f"^{colour},"))

    def parts(self, name):
        drawn = self.seat(name).locator(".sv-pig [data-part]")
        return drawn.evaluate_all("(parts) => parts.map((part) => part.dataset.part)")

    def press(self, name):
        self.board.get_by_role("button", name=name).and_(self.board.locator(LIVE)).first.click()

    def hears(self, words):
        self.page.wait_for_function("(w) => heard.some((line) => line.includes(w))", arg=words)

    @property
    def heard(self):
        return self.page.evaluate("heard")

    @property
    def overflow(self):
        """How far the board or the page can be scrolled, sideways and down."""
        return self.board.evaluate("""(board) => ["Width", "Height"].map((way) => Math.max(
            ...[board, document.documentElement].map((e) => e[`scroll${way}`] - e[`client${way}`])
        ))""")
