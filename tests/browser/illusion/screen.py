"""Illusion's board on one device, as a player finds their way round it."""

import re

from playwright.sync_api import expect

from tests.serving import until

LONG_NAMES = (
    "Wilhelmina-Alexandra",
    "Bedstemor Ingeborg",
    "Maximilian den Store",
    "Søren Kierkegaard Jr",
    "Åse-Marie Østergaard",
)
LATE_TAP_MS = 500
"""As a reveal opens, its button ignores taps this long."""


class Screen:
    def __init__(self, device):
        self.device, self.page = device, device.page
        self.board = self.page.locator("illusion-board")
        self.status = self.board.locator(".ill-status")
        self.seats = self.board.locator(".ill-seats li")
        self.gaps = self.board.locator(".ill-gap")
        self.row = self.board.locator(".ill-row .ill-slot")
        self.next_card = self.board.locator(".ill-pile .ill-slot")
        self.doubt = self.board.locator(".ill-doubt")
        self.calls = self.board.locator(".ill-call button")
        self.reveal = self.board.locator(".ill-reveal")
        self.verdict = self.board.locator(".ill-reveal.told footer p")
        self.onward = self.board.locator(".ill-reveal.told footer button")
        self.board.locator(".ill-card:visible").first.wait_for()

    def place(self, at):
        self.gaps.nth(at).click()
        expect(self.gaps.nth(at)).to_have_class(re.compile("chosen"))
        self.gaps.nth(at).click()
        self.pass_time()

    def pass_time(self, ms=LATE_TAP_MS):
        self.page.clock.run_for(ms)

    def watch_until(self, shown, step_ms=1000):
        """Runs the page's timers, without waiting for them, until this is to be seen."""
        until(lambda: self.pass_time(step_ms) or shown.is_visible(), shown)

    def leave_reveal(self):
        self.verdict.wait_for()
        self.pass_time()
        self.onward.click()
        self.pass_time()

    def cards(self):
        """The numbers of the cards in the row, the one being tried included."""
        return self.row.evaluate_all("cards => cards.map((card) => Number(card.dataset.card))")

    def overflow(self):
        """How far the board or the page can be scrolled: (sideways, up and down)."""
        return tuple(
            self.board.evaluate("""board => {
              const boxes = [board, board.parentElement, document.documentElement];
              return [Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth)),
                      Math.max(...boxes.map((box) => box.scrollHeight - box.clientHeight))];
            }""")
        )


def on_turn(clients):
    return next(client for client in clients if client.view()["moves"])


def grow_row(clients, cards):
    while len(clients[0].view()["game"]["row"]) < cards:
        on_turn(clients).move(type="place")


def settle_round(clients, cards=2):
    """Place up to so many cards, and doubt. The settled round."""
    grow_row(clients, cards)
    on_turn(clients).move(type="doubt")
    return clients[0].view()["game"]["last_round"]


def skip_to_row(server, client, cards):
    """To where the round that is on has so many cards in its row."""
    wanted = client.view()["game"]["round"], cards
    server.skip_to(client, lambda seen: (seen["game"]["round"], len(seen["game"]["row"])) == wanted)


def skip_to_reveal(server, client, cards=2, broken=None):
    """To where the round that is on has been doubted with so many cards. The settled round."""
    wanted = client.view()["game"]["round"], cards

    def is_there(seen):
        last = seen["game"]["last_round"]
        is_settled = last and (last["number"], len(last["shares"])) == wanted
        return is_settled and broken in (None, bool(last["breaks"]))

    return server.skip_to(client, is_there)["game"]["last_round"]


def resize(page, size):
    """Waits for real frames, which `requestAnimationFrame` does not under a test's clock."""
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate("""async () => {
      for (let frames = 0; frames < 3; frames++) {
        await new Promise((laidOut) => {
          new ResizeObserver((_, observer) => {
            observer.disconnect();
            scheduler.postTask(laidOut);
          }).observe(document.documentElement);
        });
      }
    }""")


def row_of(client):
    return [laid["card"] for laid in client.view()["game"]["row"]]


def unreadable_in_open_row(page):
    """What is wrong with a review's or a daily row, on each of the smallest screens."""
    look = """(row) => {
      const boxes = (selector) =>
        [...row.querySelectorAll(selector)].map((part) => part.getBoundingClientRect());
      const [shown] = boxes(".coach-scroller");
      const meet = (a, b) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      const figures = boxes(".coach-gauge b");
      const hidden = boxes("li").filter((card) => !meet(card, shown)).length;
      const signs = [...row.querySelectorAll(".ill-beyond")].map((sign) => +sign.textContent);
      const isCut = innerWidth > innerHeight
        ? (figure) => figure.top < shown.top - 1
        : (figure) => figure.right > shown.right + 1;
      return [
        figures.some((figure, at) => at && meet(figure, figures[at - 1])) && "figures overlap",
        figures.some(isCut) && "a figure is cut off",
        signs[0] + signs[1] < hidden && "cards are hidden with no sign",
      ].filter(Boolean);
    }"""
    found = []
    for width, height in ((390, 664), (320, 568), (568, 320), (664, 390)):
        resize(page, (width, height))
        found += [(width, fault) for fault in page.locator(".coach-row").evaluate(look)]
    return found
