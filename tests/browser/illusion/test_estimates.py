"""What the trainer works out from the answers of made-up players: too slow for the first tier."""

import json
import subprocess
from pathlib import Path
from statistics import fmean, median

import pytest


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
