from collections import Counter
from random import Random

import pytest

from spillebord.games.svineheld.events import Bet, Hide, Raid, Take
from spillebord.games.svineheld.pick import Choice, pick
from spillebord.games.svineheld.pieces import COLOURS, PARTS
from spillebord.games.svineheld.wheel import PRESETS
from tests.svineheld.wheels import wheel

BETS = tuple(Bet(0, colour) for colour in COLOURS)
DRAWS = 2000


def shares(moves, on=PRESETS["odds"], parts=2, owed=0):
    """How often each move is picked."""
    choice, rng = Choice(on, frozenset(PARTS[:parts]), owed, tuple(moves)), Random(1)
    picked = Counter(move for _ in range(DRAWS) for move in pick(choice, rng))
    return [picked[move] / DRAWS for move in moves]


def test_chips_are_thrown_in_proportion_to_the_fourth_power_of_what_they_win():
    assert shares(BETS, wheel("R2 Y1", 0)) == pytest.approx([16 / 17, 1 / 17, 0, 0], abs=0.02)


def test_equally_good_chips_are_all_thrown_so_that_none_tells_of_the_face_down_one():
    assert shares(BETS) == pytest.approx([1 / 3, 1 / 3, 1 / 3, 0], abs=0.03)


def test_parts_that_a_pig_has_no_room_for_count_for_nothing():
    assert shares(BETS, parts=7) == pytest.approx([81 / 99, 16 / 99, 1 / 99, 1 / 99], abs=0.03)


def test_hopeless_chips_are_thrown_alike_when_the_only_good_one_lies_face_down():
    assert shares(BETS[1:], wheel("R1", 0)) == pytest.approx([1 / 3] * 3, abs=0.03)


def test_a_chip_is_always_hidden_and_most_often_the_likeliest():
    hides = [Hide(0, colour) for colour in (*COLOURS, None)]
    assert shares(hides) == pytest.approx([81 / 99, 16 / 99, 1 / 99, 1 / 99, 0], abs=0.03)


def test_a_raid_is_never_declined():
    raids = [Raid(0, part) for part in ("ham", "tail", None)]
    assert shares(raids) == pytest.approx([0.5, 0.5, 0], abs=0.03)


def test_all_that_is_owed_is_taken_and_no_part_twice():
    takes = tuple(Take(0, part) for part in PARTS[2:])
    picked = pick(Choice(PRESETS["odds"], frozenset(PARTS[:2]), 4, takes), Random(1))
    assert len(picked) == len(set(picked) & set(takes)) == 4
    assert shares(takes, owed=3) == pytest.approx([0.5] * 6, abs=0.04)
