import json
from datetime import date

import msgspec
import pytest

from spillebord.errors import BadRequest
from spillebord.games.parts import ServiceRequest
from spillebord.games.svineheld.game import GAME
from spillebord.games.svineheld.wheel import PRESETS, BadArcCount
from tests.svineheld.wheels import wheel

BETS = [{"type": "bet", "seat": 1, "colour": colour} for colour in ("yellow", "red")]
CHOICE = {"wheel": wheel("R1", 0), "pig": ["head"], "owed": 0, "moves": BETS}


def ask(service, body):
    request = ServiceRequest(msgspec.json.encode(body), (), b"", date.min)
    return json.loads(msgspec.json.encode(GAME.services[service](request)))


def test_a_draft_wheel_is_told_its_odds():
    assert ask("odds", wheel("R1 R4 Y2 P7", 0.4)) == {
        "chances": {"red": 0.3, "yellow": 0.15, "blue": 0, "purple": 0.55},
        "pays": {"red": [1, 4], "yellow": [2, 2], "blue": [0, 0], "purple": [1, 7]},
    }


def test_the_presets_come_with_the_same_odds():
    for name, preset in PRESETS.items():
        assert json.loads(msgspec.json.encode(GAME.presets.odds[name])) == ask("odds", preset)


def test_a_pick_is_one_of_the_moves_as_the_view_gave_it():
    assert ask("pick", CHOICE) == [BETS[1]]


@pytest.mark.parametrize(
    ("fault", "refusal", "cause"),
    [
        ({"moves": []}, BadRequest, "moves"),
        ({"moves": [{"type": "land", "arc": 0}]}, BadRequest, "land"),
        ({"owed": -1}, BadRequest, "owed"),
        ({"pig": ["wing"]}, BadRequest, "wing"),
        ({"wheel": {"arcs": [], "unclear": 0}}, BadArcCount, "12 arcs"),
    ],
)
def test_a_wrong_choice_is_refused_with_its_cause(fault, refusal, cause):
    with pytest.raises(refusal, match=cause):
        ask("pick", CHOICE | fault)


def test_a_top_with_no_table_lands_as_its_wheel_says():
    landed = ask("land", wheel("B4", 0))
    assert (landed.pop("arc") in range(12), landed) == (True, {"colour": "blue", "pays": 4})
