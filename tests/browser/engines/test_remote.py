"""A TV's remote: no key but the arrows, OK and Back is pressed, and nothing is clicked."""

import re

import pytest
from playwright.sync_api import expect

from spillebord.table.codes import ALPHABET
from tests.browser.devices import TV
from tests.browser.shell.steps import client_of, open_options

NEXT_ARROW = """(goal, tried) => {
  const here = document.activeElement;
  if (goal === here) return null;
  const [a, b] = [here, goal].map((each) => each.getBoundingClientRect());
  const [x, y] = [b.left + b.right - a.left - a.right, b.top + b.bottom - a.top - a.bottom];
  const gains = { ArrowLeft: -x, ArrowRight: x, ArrowUp: -y, ArrowDown: y };
  const turn = tried.get(here) ?? 0;
  tried.set(here, turn + 1);
  return Object.keys(gains).sort((one, other) => gains[other] - gains[one])[turn % 4];
}"""
BACK = {"webOS": {"windowsVirtualKeyCode": 461}, "Tizen": {"windowsVirtualKeyCode": 10009}}


class Remote:
    def __init__(self, device):
        self.device, self.page = device, device.page

    def go_to(self, control):
        """Straight towards it. Where it has been before, it takes the next best arrow."""
        goal, tried = control.element_handle(), self.page.evaluate_handle("new Map()")
        for _ in range(300):
            if not (arrow := goal.evaluate(NEXT_ARROW, tried)):
                return
            self.page.keyboard.press(arrow)
        pytest.fail(f"The arrows do not reach {control}.")

    def pick(self, control):
        self.go_to(control)
        self.page.keyboard.press("Enter")

    def back(self, make):
        devtools = self.device.context.new_cdp_session(self.page)
        devtools.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", **BACK[make]})


def test_a_remote_opens_a_new_table_and_starts_a_game_for_others(server, devices):
    tv = devices(TV).open(server.url)
    remote, page = Remote(tv), tv.page
    remote.pick(page.get_by_role("button", name="Play Svineheld"))
    page.locator(".choice-line.ready").wait_for()
    remote.pick(page.get_by_label("Use this screen as the TV"))
    expect(page.get_by_label("Use this screen as the TV")).to_be_checked()
    for bots in (1, 2):
        remote.pick(tv.button("Add a bot"))
        expect(tv.button("Add a bot")).not_to_contain_class("busy")
        assert len(client_of(tv, server).view()["seats"]) == bots

    choices = "[...document.querySelectorAll('input, select')].map((f) => [f.checked, f.value])"
    remote.pick(tv.button("Bots: Normal"))
    remote.pick(tv.button("Easy"))
    expect(tv.button("Bots: Easy")).to_be_focused()
    before = page.evaluate(choices)
    for control in page.locator("a, button:enabled, input, select").filter(visible=True).all():
        remote.go_to(control)
        assert control.evaluate("(it) => parseFloat(getComputedStyle(it).outlineWidth)") >= 8
    assert page.evaluate(choices) == before

    remote.pick(tv.button("Start the game"))
    expect(page.locator("svineheld-board")).to_be_visible()


@pytest.mark.journey
def test_a_remote_spells_a_code_shows_that_table_and_goes_back(server, devices):
    host, _ = server.seat("svineheld")
    tv = devices(TV).open(server.url)
    remote, page = Remote(tv), tv.page
    remote.pick(page.get_by_role("textbox"))
    expect(tv.top.get_by_role("button", name=re.compile("^[A-Z]$"))).to_have_text(list(ALPHABET))
    for name in ("Z", "Rub out a letter", *host.code, "Join"):
        remote.pick(tv.button(name))
    expect(page.locator("svineheld-board")).to_be_visible()

    remote.pick(tv.button("Rules"))
    rules = page.get_by_role("dialog")
    expect(rules).to_be_visible()
    remote.go_to(tv.button("Practice round"))
    page.keyboard.press("ArrowDown")
    assert rules.evaluate("(dialog) => dialog.scrollTop") > 0
    remote.back("webOS")
    expect(rules).to_be_hidden()
    expect(page.locator("svineheld-board")).to_be_visible()
    remote.back("Tizen")
    expect(page.get_by_role("button", name="Play Svineheld")).to_be_visible()


def test_illusions_gaps_let_the_arrows_out(server, devices):
    tv = devices(TV).at(server.seat()[0])
    remote = Remote(tv)
    remote.go_to(tv.button("Last in the row"))
    remote.go_to(tv.button("Menu"))


def test_a_control_that_was_reached_by_tab_keeps_its_own_arrows(server, devices):
    laptop = devices(TV).at(server.seat(start=False)[0])
    goal = open_options(laptop).page.get_by_label("First to three arrows")
    laptop.page.keyboard.press("ArrowDown")
    laptop.page.keyboard.press("Tab")
    goal.press("ArrowRight")
    expect(laptop.page.get_by_label("Twelve rounds")).to_be_checked()
