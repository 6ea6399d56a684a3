from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from spillebord.games.contract import Begin, OutOfTurn
from spillebord.games.svineheld import rules
from spillebord.games.svineheld.events import Bet, Hide, Land, Raid, Spin, Take
from spillebord.games.svineheld.pieces import PARTS
from spillebord.games.svineheld.state import Setup
from spillebord.games.svineheld.view import view
from spillebord.games.svineheld.wheel import PRESETS, chances
from tests.svineheld.wheels import wheel

RED_1, BLUE_4 = 0, 3


def after(state, *events):
    for event in events:
        state = rules.apply(state, event)
    return state


def spun(pigs, hidden, bets, arc, spinner=0):
    """Act 2 on the default wheel, just as the top has stopped."""
    state = after(rules.start(Setup(len(pigs), 2, PRESETS["odds"])), Begin(spinner))
    state = replace(state, pigs=tuple(map(frozenset, pigs)), owed=(0,) * len(pigs), phase="hide")
    hides = [Hide(seat, chip) for seat, chip in enumerate(hidden)]
    thrown = [Bet(seat, chip) for seat, chip in enumerate(bets) if chip]
    return after(state, *hides, Spin(spinner), *thrown, Land(arc))


def test_raids_go_clockwise_from_the_spinner_on_the_pigs_as_they_stand():
    state = spun([["head", "ham"], ["tail"], ["chop", "jowl"]], ["red"] * 3, [], RED_1, spinner=1)
    assert state.waiting == (1,)
    state = after(state, Raid(1, "chop"), Raid(2, "ham"))
    assert {move.part for move in rules.moves(state, 0)} == {"tail", "chop", None}


def test_a_raid_takes_one_part_whatever_the_arc_pays():
    state = after(spun([["head"], PARTS[1:6]], ["blue", None], [], BLUE_4), Raid(0, "jowl"))
    assert (state.phase, rules.result(state).scores) == ("hide", (2, 4))


def test_purple_may_lie_face_down():
    assert spun([["head"], ["ham", "tail"]], ["purple", None], [], None).phase == "raid"


def test_a_pig_that_is_whole_for_a_moment_does_not_win():
    state = spun([PARTS[:7], ["tail", "head"]], ["red", "red"], [], RED_1)
    state = after(state, Raid(0, "tail"), Raid(1, "ham"))
    assert rules.result(state).winners == ()


def test_a_robbed_winner_counts_pieces_from_after_the_raid():
    state = spun(
        [["tail"], PARTS[:6], PARTS[:6]], ["blue", None, None], [None, "blue", "blue"], BLUE_4
    )
    state = after(state, Raid(0, "head"), Take(1, "head"))
    state = after(state, *(Take(seat, part) for seat in (1, 2) for part in PARTS[6:]))
    assert rules.result(state).winners == (2,)


def test_a_thrown_chip_is_final():
    state = spun([["head"], ["ham"]], [None, None], [], RED_1)
    state = after(state, Hide(0, None), Hide(1, None), Spin(1), Bet(0, "red"))
    with pytest.raises(OutOfTurn):
        after(state, Bet(0, "blue"))


def test_the_top_lands_as_often_as_the_chips_promise():
    wheel, rng = PRESETS["odds"], Random(1)
    landed = Counter(wheel.arc(wheel.land(rng)).colour for _ in range(20_000))
    assert chances(wheel) == {"red": 0.429, "yellow": 0.286, "blue": 0.143, "purple": 0.143}
    assert {c: n / 20_000 for c, n in landed.items()} == pytest.approx(chances(wheel), abs=0.01)


def test_a_raider_is_spared_the_choice_when_the_neighbour_is_down_to_a_last_part():
    state = spun([["head", "ham"], ["tail"], ["chop"]], ["red"] * 3, [], RED_1)
    assert (state.landing.spared, state.waiting) == ((0, 1), (2,))
    assert after(state, Raid(2, None)).last_spin.spared == (0, 1)


def test_the_view_names_the_neighbour_that_a_raid_robs():
    state = spun([["head", "ham"], ["tail"], ["chop"]], [None, None, "red"], [], RED_1)
    assert view(state, ()).neighbours == (1, 2, 0)
    assert view(after(state, Raid(2, "ham")), ()).pigs[0] == ("head",)


@pytest.mark.parametrize(
    ("parts", "leaders"), [((2, 2, 2), ()), ((2, 3, 2), (1,)), ((3, 1, 3), (0, 2))]
)
def test_those_with_most_parts_lead_unless_all_are_level(parts, leaders):
    state = spun([PARTS[:count] for count in parts], [None] * 3, [], RED_1)
    assert view(state, ()).leaders == leaders


@pytest.mark.parametrize(("unclear", "purple"), [(0, (3, 3)), (0.1, (1, 3))])
def test_a_chip_pays_only_what_can_come(unclear, purple):
    state = rules.start(Setup(2, 1, wheel("R1 R5 Y2 P3", unclear)))
    pays = {"red": (1, 5), "yellow": (2, 2), "blue": (0, 0), "purple": purple}
    assert view(state, ()).pays == pays


@pytest.mark.parametrize(
    ("held", "tie_break"),
    [((6, 5, 2), (10, 9)), ((4, 7, 7), (11, 11, 8)), ((5, 5, 3), (9, 9)), ((6, 3, 3), ())],
)
def test_the_view_gives_the_pieces_of_all_who_finish_together(held, tie_break):
    state = spun([PARTS[:parts] for parts in held], [None] * 3, ["blue"] * 3, BLUE_4)
    while not state.winners:
        assert view(state, ()).tie_break == ()
        state = after(state, rules.moves(state, state.waiting[0])[0])
    assert view(state, ()).tie_break == tie_break
