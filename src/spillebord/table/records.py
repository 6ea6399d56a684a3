"""A finished game, from its own part of a table's log."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any

from msgspec import Struct

from spillebord.games.contract import Seat
from spillebord.games.replay import Replay
from spillebord.table.facts import PauseSet, Played, decode_entry
from spillebord.table.refusals import GameRunning, NoSuchGame
from spillebord.table.running_game import RunningGame, events_decoder
from spillebord.table.seating import Seating
from spillebord.table.seating_changes import with_names_hidden
from spillebord.table.state import Table


class Timing(Struct, frozen=True, gc=False):
    """How an event came about."""

    seconds: float
    """Since its turn came up on the sender's screen, or else began, or was resumed."""
    bots: frozenset[Seat]
    """The seats that bots played then."""


@dataclass(frozen=True)
class Finished:
    number: int
    running: RunningGame
    seating: Seating
    events: list[Any]
    timings: list[Timing]
    """One for each event."""

    def replay(self) -> Replay:
        running, rules = self.running, self.running.game.rules
        names = tuple(seat.name for seat in self.seating.seats)
        setup = running.game.setup(len(names), running.options, running.materials)
        states = list(accumulate(self.events, rules.apply, initial=rules.start(setup)))
        return Replay(rules, names, running.options, setup, self.events, states)

    def without_what_is_removed(self, now: Table) -> "Finished":
        running = self.running.with_own_cards(now.own_cards.items)
        return replace(self, running=running, seating=with_names_hidden(self.seating, now.seating))


class Span(Struct, frozen=True, gc=False):
    """Where a game lies in the log."""

    before: Table
    """As much of the table before the game's first entry as the game depends on."""
    last_seq: int


class Spans:
    """Those of a table's finished games."""

    def __init__(self) -> None:
        self._finished: dict[int, Span] = {}
        self._before_latest: Table | None = None

    def note(self, before: Table, after: Table) -> None:
        """To be told of every entry, in order."""
        if after.game_number != before.game_number:
            self._before_latest = Table(
                before.code,
                before.seq,
                game_number=before.game_number,
                seating=before.seating,
                game_name=before.game_name,
                chosen=before.chosen,
            )
        if after.last_finished != before.last_finished and self._before_latest:
            self._finished[after.last_finished] = Span(self._before_latest, after.seq)

    def __contains__(self, number: int | None) -> bool:
        return number in self._finished

    def of(self, table: Table, number: int | None) -> Span:
        """Game `number`, counted from 1, or else the latest that was finished."""
        if span := self._finished.get(table.last_finished if number is None else number):
            return span
        if table.is_playing and number in (None, table.game_number):
            raise GameRunning("The game is not over, so its record would give secrets away.")
        raise NoSuchGame("This table has not finished such a game.")


def finished_game(span: Span, entries: Iterable[bytes]) -> Finished:
    """From the span's entries. Raises `ValueError` if they are not that game's."""
    table, turn_began = span.before, 0.0
    events: list[Any] = []
    timings: list[Timing] = []
    for entry in map(decode_entry, entries):
        before, table = table, table.after(entry)
        timing = Timing(max(entry.at - max(turn_began, entry.shown_at or 0), 0), table.seating.bots)
        for fact in entry.facts:
            if isinstance(fact, Played) and table.running:
                events += events_decoder(table.running.game)(fact.events)
        timings += [timing] * (len(events) - len(timings))
        if table.turn != before.turn or any(isinstance(fact, PauseSet) for fact in entry.facts):
            turn_began = entry.at
    if table.running is None or table.is_playing or table.seq != span.last_seq:
        raise ValueError("The entries do not end the game.")
    return Finished(table.game_number, table.running, table.seating, events, timings)
