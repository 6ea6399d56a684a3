"""Who gives a command, and what they are allowed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from spillebord.games.game import AnyGame
from spillebord.table.commands import Device, SeatId
from spillebord.table.limits import Limits
from spillebord.table.log import AnyFact, Cleared, Sitter
from spillebord.table.presence import Presence
from spillebord.table.refusals import GameRunning, NotHost, NotSeated, NotYourSeat
from spillebord.table.table import Table

# This much of the log is kept for finishing the game under way.
ROOM_TO_FINISH = 0.1


@dataclass(slots=True)
class Asking:
    """All that deciding a command may read. Deciding changes nothing; it returns facts."""

    table: Table
    device: Device
    limits: Limits
    rng: Random
    stock: Callable[[AnyGame], Sequence[Any]]
    presence: Presence

    @property
    def is_host(self) -> bool:
        return self.device == self.table.host

    @property
    def is_onlooker(self) -> bool:
        return not (self.is_host or any(s.device == self.device for s in self.table.sitters))

    @property
    def log_is_nearly_full(self) -> bool:
        return self.table.seq > self.limits.events_per_table * (1 - ROOM_TO_FINISH)

    def must_be_host(self) -> None:
        if not self.is_host:
            raise NotHost("Only the host can do that.")

    def must_be_seated(self) -> None:
        if self.is_onlooker:
            raise NotSeated("Only someone who has a seat can do that.")

    def own_seat(self, seat_id: SeatId) -> Sitter:
        """A seat that the device holds, or any seat for the host."""
        sitter = self.table.sitter(seat_id)
        if not (self.is_host or sitter.device == self.device):
            raise NotYourSeat("That seat is another device's.")
        return sitter

    def in_lobby(self) -> list[AnyFact]:
        """What it takes to be in the lobby: a finished game is cleared away."""
        if self.table.is_playing:
            raise GameRunning("A game is being played. You may watch until it is over.")
        return [Cleared()] if self.table.play else []
