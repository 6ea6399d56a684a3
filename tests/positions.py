"""Positions for a test to start from. Each is a list of events, as in a record."""

from random import Random

import msgspec

from spillebord.table.decide.game import read_move

MOST_GAMES = 2000


def written(table, events):
    return [read_move(table.running.game, event) for event in events]


def way_to(table, goal):
    """The first of a fixed series of games that passes such a position, up to there."""
    running = table.running
    game, rules, at = running.game, running.game.rules, running.conditions
    for seed in range(MOST_GAMES):
        rng, state, events = Random(seed), running.state, []
        while True:
            while (due := game.due(state, at, rng)) is not None:
                state = rules.apply(state, due)
                events.append(due)
            if goal(_seen(rules, state)):
                return events
            if rules.result(state).winners:
                break
            seats = range(len(table.seating.seats))
            events.append(rng.choice([m for seat in seats for m in game.moves(state, seat, at)]))
            state = rules.apply(state, events[-1])
    raise AssertionError(f"None of {MOST_GAMES} games got there. Spell the events out.")


def won_by(winners=None):
    """By these seats, or else by anyone."""
    return lambda seen: seen["result"] and winners in (None, seen["result"]["winners"])


def _seen(rules, state):
    result = rules.result(state)
    seen = {
        "game": rules.view(state, ()),
        "result": result if result.winners else None,
        "waiting": list(rules.waiting(state)),
    }
    return msgspec.json.decode(msgspec.json.encode(seen))
