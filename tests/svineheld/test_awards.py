from random import Random

import pytest

from spillebord.games.awards import Award
from spillebord.games.contract import Begin
from spillebord.games.svineheld import rules
from spillebord.games.svineheld.awards import ceremony
from spillebord.games.svineheld.events import Bet, Hide, Land, Raid, Spin
from spillebord.games.svineheld.state import Options, Setup
from tests.svineheld.matches import replayed

RED_1, YELLOW_2, BLUE_4, RED_2 = 0, 1, 3, 4
"""Arcs of `odds`, on which red, yellow and blue all pay 4/7 on average, and purple 1/7."""


def played(spins, act=1):
    """Each spin is an arc, the thrown chips, and perhaps the hidden ones and whether they raid.

    Even seats take parts from the snout and odd ones from the tail, so that raids fit.
    """
    options, seats = Options(act), len(spins[0][1].split())
    state, events = rules.start(Setup(seats, act, options.whole_wheel)), []

    def play(*more, raids=True):
        nonlocal state
        for event in more:
            state = rules.apply(state, event)
            events.append(event)
        while state.phase in ("take", "raid"):
            seat = state.waiting[0]
            move = rules.moves(state, seat)[-(seat % 2) if state.phase == "take" else 0]
            play(Raid(seat, None) if state.phase == "raid" and not raids else move, raids=raids)

    play(Begin(0))
    for arc, bets, *secret in spins:
        hidden, raids = secret or ([None] * seats, True)
        if act == 2:
            play(*(Hide(seat, colour) for seat, colour in enumerate(hidden)))
        throws = (Bet(seat, chip) for seat, chip in enumerate(bets.split()) if chip != "-")
        play(Spin(state.spinner), *throws, Land(arc), raids=raids)
    assert state.winners
    return ceremony(replayed(options, events, seats))


def test_two_spins_are_enough_for_a_moment_and_a_word_for_everyone():
    found = played([(BLUE_4, "blue red purple - yellow"), (YELLOW_2, "yellow red - - yellow")])
    assert found.moment == Award("lasting-lead", 0, {"spin": 1})
    assert found.awards == [
        Award("patient", 1, {"times": 2}),
        Award("daring", 2, {"times": 1}),
        Award("good-throw", 4, {"pays": 2}),
        Award("builder", 3, {"parts": 2}),
    ]


def test_one_who_is_passed_in_the_last_spin_was_the_front_runner():
    found = played([(YELLOW_2, "yellow yellow"), (YELLOW_2, "red yellow"), (BLUE_4, "blue red")])
    assert found.moment == Award("winning-spin", 0, {"spin": 3, "colour": "blue", "pays": 4})
    assert found.awards == [Award("front-runner", 1, {"spins": 1})]


def test_a_pig_that_loses_the_tie_break_was_whole_too():
    found = played([(RED_1, "red blue"), (BLUE_4, "blue blue"), (RED_2, "red red")])
    assert found.moment == Award("tie-break", 0, {"pieces": 9, "next": 8})
    assert found.awards == [Award("whole-too", 1)]


def test_a_shared_win_is_no_tie_break_and_each_winner_has_a_line():
    found = played([(BLUE_4, "blue blue"), (RED_2, "red red")])
    assert (found.moment.kind, found.awards) == ("winning-spin", [Award("whole-too", 1)])


@pytest.mark.parametrize(
    ("raids", "award"),
    [
        (True, Award("boldest-raid", 2, {"victim": 0, "parts": 6})),
        (False, Award("peaceful", 2, {"victim": 0})),
    ],
)
def test_raids_are_told_as_they_went(raids, award):
    catch_up = [(RED_1, "red - -")] * (1 + raids)
    found = played(
        [
            (BLUE_4, "blue - -"),
            (RED_1, "- - -", [None, None, "red"], raids),
            *catch_up,
            (RED_1, "- - -", ["red", None, None], True),
        ],
        act=2,
    )
    assert found.moment == Award("winning-raid", 0, {"victim": 1})
    assert found.awards == [award, Award("robbed", 1, {"times": 1})]


@pytest.mark.parametrize("seed", range(30))
def test_in_any_game_each_seat_gets_one_line_that_the_events_bear_out(seed):
    rng, options, seats = Random(seed), Options(1 + seed % 2), 2 + seed % 4
    state, events = rules.start(Setup(seats, options.act, options.whole_wheel)), []
    while not state.winners:
        events.append(rules.chance(state, rng) or rng.choice(rules.moves(state, state.waiting[0])))
        state = rules.apply(state, events[-1])
    found = ceremony(replayed(options, events, seats))
    assert found.moment.seat in state.winners
    assert sorted(award.seat for award in (found.moment, *found.awards)) == list(range(seats))

    paid, thrown = [0] * seats, []
    for event in events:
        if isinstance(event, Bet):
            thrown.append(event)
        elif isinstance(event, Land):
            won = options.whole_wheel.arc(event.arc)
            for bet in thrown:
                paid[bet.seat] += won.pays * (bet.colour == won.colour)
            thrown = []
    robbed = [(e.seat + 1) % seats for e in events if isinstance(e, Raid) and e.part]
    for award in found.awards:
        facts = award.facts
        assert "luck" not in award.kind
        if award.kind == "patient":
            assert paid[award.seat] == 0
        if award.kind == "robbed":
            assert facts["times"] == robbed.count(award.seat)
        if award.kind == "peaceful":
            assert Raid(award.seat, None) in events
