"""A finished game's record, from a table's log."""

from dataclasses import dataclass
from typing import Any

from spillebord.table.facts import Played, Started, decode_entry
from spillebord.table.refusals import GameRunning, NoSuchGame
from spillebord.table.running_game import RunningGame, events_decoder
from spillebord.table.seating import Seating
from spillebord.table.state import Table


@dataclass(frozen=True)
class Finished:
    number: int
    running: RunningGame
    seating: Seating
    events: list[Any]


def finished_game(code: str, entries: list[bytes], number: int | None) -> Finished:
    """Game `number`, counted from 1, or else the latest that was finished."""
    table = Table(code)
    events: list[Any] = []
    found = None
    for entry in map(decode_entry, entries):
        table = table.after(entry)
        for fact in entry.facts:
            if isinstance(fact, Started):
                events = []
            elif isinstance(fact, Played) and (running := table.running):
                events += events_decoder(running.game)(fact.events)
                if running.result.winners and number in (None, table.game_number):
                    found = Finished(table.game_number, running, table.seating, events)
    if found is not None:
        return found
    if table.is_playing and number in (None, table.game_number):
        raise GameRunning("The game is not over, so its record would give secrets away.")
    raise NoSuchGame("This table has not finished such a game.")
