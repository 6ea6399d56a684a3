"""A finished game, from its own part of a table's log."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from msgspec import Struct

from spillebord.table.facts import Played, decode_entry
from spillebord.table.refusals import GameRunning, NoSuchGame
from spillebord.table.running_game import RunningGame, events_decoder
from spillebord.table.seating import Seating
from spillebord.table.seating_changes import with_names_hidden
from spillebord.table.state import Table


@dataclass(frozen=True)
class Finished:
    number: int
    running: RunningGame
    seating: Seating
    events: list[Any]

    def without_removed_names(self, now: Seating) -> "Finished":
        return replace(self, seating=with_names_hidden(self.seating, now))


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
    table = span.before
    played: list[Played] = []
    for entry in map(decode_entry, entries):
        table = table.after(entry)
        played += [fact for fact in entry.facts if isinstance(fact, Played)]
    if table.running is None or table.is_playing or table.seq != span.last_seq:
        raise ValueError("The entries do not end the game.")
    decode = events_decoder(table.running.game)
    events = [event for fact in played for event in decode(fact.events)]
    return Finished(table.game_number, table.running, table.seating, events)
