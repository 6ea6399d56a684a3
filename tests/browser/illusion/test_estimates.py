"""What the trainer works out from a player's answers. The sums need no page, so Node runs them."""

import json
import subprocess
from pathlib import Path
from statistics import fmean, median

import pytest

from spillebord.games.illusion.cards.styles import STYLES
from spillebord.texts import LANGUAGES, Texts
from tests.browser.modules import module


def made_up(**wish):
    wish = {"players": 100, "overrated": 0, **wish}
    script = Path(__file__).with_name("made-up-players.js")
    return json.loads(subprocess.check_output(["node", script, json.dumps(wish)], encoding="utf-8"))


@pytest.mark.parametrize("threshold", [2, 5, 12])
def test_the_estimate_finds_a_known_threshold_in_three_sessions(threshold):
    players = made_up(sessions=3, threshold=threshold)
    assert median(player["likely"] for player in players) == pytest.approx(threshold, rel=0.2)
    assert sum(player["low"] <= threshold <= player["high"] for player in players) >= 70
    assert 15 <= fmean(player["right"] for player in players) <= 18


def test_a_style_that_fools_is_named_and_innocent_ones_seldom_are():
    fooled = made_up(sessions=10, threshold=5, overrated=0.4)
    named = [[(n["style"], n["over"] > n["under"]) for n in p["named"]] for p in fooled]
    assert sum(("a", True) in styles for styles in named) >= 80
    fair = made_up(sessions=10, threshold=5)
    assert sum(bool(player["named"]) for player in fair) <= 10


def test_every_style_has_a_name_of_its_own_in_each_language(devices):
    names = module("illusion/training/trainer/style-names.js") + ".styleNames()"
    english = devices().page.evaluate(names)
    assert english.keys() == STYLES.keys()
    for language in LANGUAGES:
        assert len(set(map(Texts("illusion", language).t, english.values()))) == len(STYLES)
