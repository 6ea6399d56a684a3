"""The one place where chance is drawn: after any change, whoever or whatever made it."""

from collections.abc import Sequence
from random import Random

from spillebord.games.contract import Event
from spillebord.table.facts import AnyFact, Entry, Played, raw
from spillebord.table.state import Table

Change = Sequence[AnyFact | Event]
"""Facts about the table, and then events of the game that it has after them."""


def with_due(table: Table, change: Change, rng: Random, at: float) -> tuple[list[AnyFact], Table]:
    """The facts to store, and the table after their entry.

    The events, and all that has become due, make one `Played`.
    """
    facts: list[AnyFact] = []
    events: list[Event] = []
    for step in change:
        if isinstance(step, Event):
            events.append(step)
        else:
            facts.append(step)
    table = table.after(Entry(at, facts))
    if (running := table.running) is None or not running.is_on:
        return facts, table
    game, state = running.game, running.state
    for event in events:
        state = game.rules.apply(state, event)
    while (due := game.due(state, running.conditions, rng)) is not None:
        state = game.rules.apply(state, due)
        events.append(due)
    if not events:
        return facts, table
    return [*facts, Played(raw(events))], table.in_position(state, at)
