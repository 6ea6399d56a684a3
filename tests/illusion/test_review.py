import json
from random import Random

import msgspec
import pytest

from spillebord.games.illusion import rules
from spillebord.games.illusion.cards import svg
from spillebord.games.illusion.events import Doubt, Place
from spillebord.games.illusion.review import Tally, review
from spillebord.games.record import replay
from tests.illusion.reviewed import bare_record, played_record


def reviewed(shares, moves):
    return review(replay(bare_record(shares, moves)))


def test_the_first_placement_to_break_the_row_is_named_whoever_follows():
    moves = [(0, 1), (1, 0), (0, 0), (1, "doubt")]
    first = reviewed([10, 20, 15, 30, 5, 6], moves).rounds[0]
    assert first.broken_by == 1
    assert [(p.at, p.belongs, p.breaks) for p in first.placements] == [
        (1, 1, ()),
        (0, 1, (1,)),
        (0, 3, (1, 2)),
    ]
    assert (first.doubter, first.taker) == (1, 1)


def test_a_good_placement_in_a_broken_row_counts_as_right():
    players = reviewed([10, 20, 30, 5], [(0, 0), (1, 2)]).players
    assert [player.placements for player in players] == [Tally(0, 1, None), Tally(1, 1, None)]


def test_equal_neighbours_break_nothing_so_the_doubt_is_wrong():
    game = reviewed([10, 10, 7, 8], [(0, 0), (1, "doubt")])
    assert (game.rounds[0].broken_by, game.rounds[0].taker) == (None, 0)
    assert [player.doubts for player in game.players] == [Tally(0, 0, None), Tally(0, 1, None)]


def test_a_rate_is_given_from_five_cards_of_a_colour():
    moves = [(n % 2, n + 1) for n in range(8)] + [(0, 0)]
    ann, bo = reviewed(range(1, 12), moves).players
    assert ann.colours["red"] == Tally(4, 5, 0.8)
    assert bo.colours["red"] == Tally(4, 4, None)
    assert ann.colours["blue"] == Tally(0, 0, None)


def test_a_record_may_stop_at_any_event():
    record = json.loads(bare_record([10, 20, 15, 30, 5], [(0, 1), (1, "doubt"), (0, 0)]))
    seen = []
    for stop in range(len(record["events"]) + 1):
        cut = json.dumps({**record, "events": record["events"][:stop]}).encode()
        rounds = review(replay(cut)).rounds
        seen.append([(len(played.placements), played.doubter) for played in rounds])
    assert seen[:4] == [[], [], [], [(0, None)]]
    assert seen[-1] == [(1, 1), (1, None)]


def test_cards_without_a_drawing_have_no_front():
    assert reviewed([10, 20, 15], [(0, 1)]).fronts == {}


@pytest.mark.parametrize("seed", range(5))
def test_a_whole_game_is_reviewed_as_the_rules_settled_it(seed):
    game = replay(played_record(["Ann", "Bo", "Cy"], "twelve-rounds", seed, "easy"))
    result = review(game)
    steps = zip(game.events, game.states[1:], strict=True)
    settled = [state.last_round for event, state in steps if isinstance(event, Doubt)]
    assert len(settled) == 12
    for played, real in zip(result.rounds, settled, strict=True):
        row = [(played.card, played.share)]
        for placement in played.placements:
            row.insert(placement.at, (placement.card, placement.share))
        assert row == [(laid.card, s) for laid, s in zip(real.row, real.shares, strict=True)]
        assert (played.arrow, played.taker) == (real.arrow, real.taker)
        assert (played.broken_by is not None) == bool(real.breaks)
        drawing = game.setup.deck[played.card].drawing
        fronts = result.fronts[played.card]
        assert fronts["all"].plain == svg.render(drawing)
        assert fronts[real.arrow].patterned == svg.render(drawing, only=real.arrow, patterns=True)
    placed = sum(tally.of for player in result.players for tally in player.colours.values())
    assert placed == sum(isinstance(event, Place) for event in game.events)
    assert json.loads(msgspec.json.encode(result)).keys() == {"rounds", "players", "fronts"}


@pytest.mark.parametrize("cards", [2, 3, 5])
def test_a_deck_so_small_that_cards_come_again_is_reviewed_round_by_round(cards):
    record = {**json.loads(bare_record(range(cards), [])), "events": []}
    state, rng = replay(json.dumps(record).encode()).states[0], Random(cards)
    while not state.winners:
        event = rules.chance(state, rng) or rng.choice(rules.moves(state, state.on_turn))
        record["events"].append(msgspec.to_builtins(event))
        state = rules.apply(state, event)
    takers = [played.taker for played in review(replay(json.dumps(record).encode())).rounds]
    assert [takers.count(seat) for seat in range(2)] == list(map(len, state.arrows))
