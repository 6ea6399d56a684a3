"""All that deciding a command may read."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from spillebord.games.contract import Event, GameOver, Seat
from spillebord.games.game import AnyGame
from spillebord.table.commands import Device
from spillebord.table.limits import Limits
from spillebord.table.names import checked_name, neutral_name
from spillebord.table.refusals import NoGame
from spillebord.table.running_game import RunningGame
from spillebord.table.state import Table

# This much of the log is kept for finishing the game under way.
ROOM_TO_FINISH = 0.1


@dataclass(slots=True)
class Context:
    table: Table
    device: Device
    limits: Limits
    rng: Random
    stock: Callable[[AnyGame], Sequence[Any]]
    is_away: Callable[[Device], bool]
    bots_moves: Mapping[Seat, Event]
    """For a command that ends a phase: what the bots that have yet to move would do."""

    @property
    def is_host(self) -> bool:
        return self.device == self.table.seating.host

    @property
    def is_onlooker(self) -> bool:
        return not (self.is_host or self.table.seating.has_seat(self.device))

    @property
    def log_is_nearly_full(self) -> bool:
        return self.table.seq > self.limits.events_per_table * (1 - ROOM_TO_FINISH)

    def name(self, typed: str) -> str:
        """The name that this device gets, for the one that it asks for."""
        name = checked_name(typed, self.limits.name_length)
        is_trusted = self.is_host or self.device not in self.table.seating.nameless
        return name if is_trusted else neutral_name(self.device)

    def running_game(self) -> RunningGame:
        if (running := self.table.running) is None:
            raise NoGame("No game has been started.")
        if running.result.winners:
            raise GameOver("The game is over.")
        return running
