"""A host in Chromium, and guests in WebKit, Firefox and Chromium 108, through each game."""

import json
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from tests.browser.devices import LAPTOP, LARGE_PHONE, TABLET
from tests.browser.engines.drivers import Firefox, OldChromium, WebKit
from tests.browser.engines.playing import CONTROLS, next_spot
from tests.browser.engines.test_whole_games import OPTIONS
from tests.browser.engines.visitor import PROBE, Visitor
from tests.browser.relay.steps import come, invite, send
from tests.browser.shell.steps import TABLE, open_menu, sit
from tests.browser.site.steps import open_lobby, saved_file

CHOICES = {**OPTIONS, "illusion-together": {"rounds": 1}}
CLICKS = (
    ({**CONTROLS, "guess": ["^Confirm"]}, None),
    ({"place": ["^Less than"], "guess": ["^One more"]}, "Confirm: "),
)
"""Controls, and the words that a click on them brings if it does not change them."""


def play(visitors):
    """Whoever has something to click does so, until all see who has won."""

    def look():
        if all(visitor.has(".winner") for visitor in visitors):
            return "over"
        for visitor in visitors:
            is_choosing = visitor.has("together-board") and not visitor.sees("Confirm: ")
            controls, then = CLICKS[is_choosing]
            if spot := next_spot(visitor, controls):
                return visitor, spot, then
        return None

    while (found := visitors[0].wait_for(look, "someone to have a move")) != "over":
        Visitor.click(*found)


@pytest.mark.timeout(1200)
def test_four_browsers_play_each_game_to_its_end(devices, site, tmp_path):
    ada = come(devices, site, LAPTOP)
    open_lobby(ada.page, "illusion")
    sit(ada, "Ada")
    link = invite(ada)
    host = Visitor(SimpleNamespace(run=ada.page.evaluate, click=ada.page.mouse.click))
    host.run(f"({PROBE})()")
    with ExitStack() as stack:
        guests = []
        for driver, size in ((WebKit, LARGE_PHONE), (Firefox, TABLET), (OldChromium, LAPTOP)):
            (folder := tmp_path / driver.__name__).mkdir()
            guests.append(guest := Visitor(driver(stack, folder, size)))
            guest.open(link)
            guest.press("^Sit down$", then="starts the game")

        for game, options in CHOICES.items():
            send(ada.page, type="configure", game=game, options=options)
            send(ada.page, type="start", starter=1)
            for each in (host, *guests):
                each.wait_for(lambda each=each: each.has(".board-frame > *"), "the board")
            play([host, *guests])
            results = [each.run(f"{TABLE}.view.result") for each in (host, *guests)]
            assert results == results[:1] * 4
            if game == "illusion":
                guests[0].press("^Review$", then="Review of Illusion")
                guests[0].press("^Close$")
            send(ada.page, type="end-game")
            for each in (host, *guests):
                each.wait_for(lambda each=each: each.has("table-lobby"), "the lobby")
        assert [guest.faults for guest in guests] == [[]] * 3

    late = come(devices, site, link=link)
    open_menu(late)
    record = json.loads(saved_file(late.page, late.button("Save the last game").click))
    assert record["game"] == "illusion-together"
