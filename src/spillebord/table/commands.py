"""What a device may ask of a table. docs/api.md lists the fields."""

import re
from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct, UnsetType

SeatId = str
Device = int
CommandId = Annotated[str, Meta(min_length=1, max_length=100)] | int


def dashed(name: str) -> str:
    return re.sub(r"(?<=.)([A-Z])", r"-\1", name).lower()


class Command(Struct, frozen=True, forbid_unknown_fields=True, tag_field="type", tag=dashed):
    id: CommandId


class Sit(Command, frozen=True):
    name: str


class AddBot(Command, frozen=True):
    level: str = "normal"


class Rename(Command, frozen=True):
    seat: SeatId
    name: str


class RemoveSeat(Command, frozen=True):
    seat: SeatId


class Reorder(Command, frozen=True):
    seats: tuple[SeatId, ...]


class Configure(Command, frozen=True):
    game: str | None = None
    options: dict[str, Any] | UnsetType = UNSET
    settings: dict[str, Any] | UnsetType = UNSET


class Lock(Command, frozen=True):
    locked: bool


class Start(Command, frozen=True):
    starter: int | None = None
    game: str | None = None


class Move(Command, frozen=True):
    turn: int
    move: dict[str, Any]


class Stop(Command, frozen=True):
    turn: int


class Pause(Command, frozen=True):
    pass


class Resume(Command, frozen=True):
    pass


class EndGame(Command, frozen=True):
    pass


class ClaimSeat(Command, frozen=True):
    seat: SeatId | None


class RefuseClaim(Command, frozen=True):
    device: Device


class HandOver(Command, frozen=True):
    seat: SeatId
    device: Device


class MindSeat(Command, frozen=True):
    seat: SeatId


class TakeBack(Command, frozen=True):
    seat: SeatId


class PassHost(Command, frozen=True):
    device: Device


class TakeHost(Command, frozen=True):
    pass


class SetHelper(Command, frozen=True):
    seat: SeatId
    helper: bool


class AskHelper(Command, frozen=True):
    turn: int
    move: dict[str, Any]


class SetAids(Command, frozen=True):
    aids: frozenset[str]


SeatingCommand = Sit | AddBot | Rename | RemoveSeat | Reorder | SetHelper | SetAids
HostingCommand = (
    Lock | ClaimSeat | RefuseClaim | HandOver | MindSeat | TakeBack | PassHost | TakeHost
)
PlayingCommand = Move | Configure | Start | Stop | Pause | Resume | EndGame | AskHelper
AnyCommand = SeatingCommand | HostingCommand | PlayingCommand
