"""The one place where chance is drawn: after any change, whoever or whatever made it."""

from collections.abc import Sequence
from random import Random

from spillebord.games.contract import Event
from spillebord.table.facts import AnyFact, Entry, Played, raw
from spillebord.table.state import Table

Change = Sequence[AnyFact | Event]
"""Facts about the table, and then events of the game that it has after them."""


def with_due(table: Table, change: Change, rng: Random) -> list[AnyFact]:
    """The facts to store. The events, and all that has become due, make one `Played`."""
    facts: list[AnyFact] = []
    events: list[Event] = []
    for step in change:
        if isinstance(step, Event):
            events.append(step)
        else:
            facts.append(step)
    running = table.after(Entry(0, facts)).running if facts else table.running
    if running is None or not running.is_on:
        return facts
    game, state = running.game, running.state
    for event in events:
        state = game.rules.apply(state, event)
    while (due := game.due(state, running.conditions, rng)) is not None:
        state = game.rules.apply(state, due)
        events.append(due)
    return [*facts, Played(raw(events))] if events else facts
