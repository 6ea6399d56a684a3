"""The one place where chance is drawn: after any change, whoever or whatever made it."""

from collections.abc import Sequence
from random import Random

from spillebord.games.contract import Event
from spillebord.table.facts import AnyFact, Entry, Played, Receipt, raw
from spillebord.table.state import Table


class BotsMove:
    """Stands for the moves of the bots that have yet to move, before an event ends the phase."""


Steps = Sequence[AnyFact | Event]
"""Facts about the table, and then events of the game that it has after them."""
Change = Sequence[AnyFact | Event | BotsMove]


def with_due(
    table: Table, steps: Steps, rng: Random, at: float, receipt: Receipt | None
) -> tuple[list[AnyFact], Table]:
    """The facts to store, and the table after their entry.

    The events, and all that has become due, make one `Played`.
    """
    facts: list[AnyFact] = []
    events: list[Event] = []
    for step in steps:
        if isinstance(step, Event):
            events.append(step)
        else:
            facts.append(step)
    table = table.after(Entry(at, facts, receipt))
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
