"""How much the page asks for. benchmarks/opening.py times it."""

import re

import pytest

from spillebord.games.registry import NAMES
from tests.browser.shell.weight import BUDGET, MOST_REQUESTS, first_turn, table_link

HEAVIEST = "svineheld"


@pytest.mark.parametrize(
    "game",
    [pytest.param(name, marks=pytest.mark.journey if name == HEAVIEST else ()) for name in NAMES],
)
def test_the_way_to_a_first_turn_fits_the_budget(server, devices, game):
    sizes = first_turn(devices(locale="da"), server, game)
    assert any(re.fullmatch(rf"/static/{game}-\w+\.js", path) for path in sizes)
    assert any(re.match(rf"/static/{game}(-\w+)?-da-", path) for path in sizes)
    assert sum(sizes.values()) < BUDGET


@pytest.mark.parametrize("game", NAMES)
def test_a_tables_link_takes_few_requests_and_no_file_is_sent_twice(server, devices, game):
    phone, code = devices(locale="da"), server.seat(game)[0].code
    first = table_link(phone, server, code)
    assert any(path.endswith(".woff2") for path in first)
    assert len(first) <= MOST_REQUESTS
    again = table_link(phone, server, code)
    assert [path for path in again if not path.startswith("/api/")] == [f"/t/{code}"]


def test_text_is_drawn_in_our_own_typeface_which_never_holds_it_up(server, devices):
    phone = devices(locale="da").open(server.url)
    assert phone.page.evaluate("[...document.fonts].every((face) => face.display === 'swap')")
    devtools = phone.context.new_cdp_session(phone.page)
    devtools.send("DOM.enable")
    devtools.send("CSS.enable")
    root = devtools.send("DOM.getDocument")["root"]["nodeId"]
    nodes = devtools.send("DOM.querySelectorAll", {"nodeId": root, "selector": "#page *"})
    used = [devtools.send("CSS.getPlatformFontsForNode", {"nodeId": n}) for n in nodes["nodeIds"]]
    assert {font["isCustomFont"] for found in used for font in found["fonts"]} == {True}
