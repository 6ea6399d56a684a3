"""All that deciding a command may read."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from spillebord.games.contract import GameOver
from spillebord.games.game import AnyGame
from spillebord.table import controls
from spillebord.table.commands import Device
from spillebord.table.limits import Limits
from spillebord.table.names import checked_name, neutral_name
from spillebord.table.refusals import NoGame
from spillebord.table.roles import Roles
from spillebord.table.running_game import RunningGame
from spillebord.table.state import Table


@dataclass(slots=True)
class Context:
    table: Table
    device: Device
    limits: Limits
    rng: Random
    stock: Callable[[AnyGame], Sequence[Any]]
    is_away: Callable[[Device], bool]

    @property
    def is_host(self) -> bool:
        return self.device == self.table.seating.host

    @property
    def roles(self) -> Roles:
        seating = self.table.seating
        stand_in = controls.stand_in(seating, self.is_away)
        return Roles(seating, self.device, seating.controls if stand_in is None else stand_in)

    @property
    def is_onlooker(self) -> bool:
        return not (self.is_host or self.table.seating.has_seat(self.device))

    @property
    def is_used_up(self) -> bool:
        return self.limits.is_used_up(self.table.seq)

    def checked_name(self, typed: str) -> str:
        return checked_name(typed, self.limits.name_length)

    def allowed_name(self, name: str) -> str:
        """The name that someone new on this device gets, for the one that they ask for."""
        seating = self.table.seating
        if seating.chooses_names(self.device):
            return name
        return neutral_name(self.device, {person.name for person in seating.people})

    def running_game(self) -> RunningGame:
        if (running := self.table.running) is None:
            raise NoGame("No game has been started.")
        if running.result.winners:
            raise GameOver("The game is over.")
        return running
