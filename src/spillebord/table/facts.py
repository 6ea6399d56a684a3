"""A table's log, as it is stored. Fields and kinds of fact may be added, but never changed."""

import zlib

import msgspec
from msgspec import Raw, Struct, field

from spillebord.games.contract import Seat
from spillebord.table.commands import AnyCommand, CommandId, Device, SeatId


class StoredSeat(Struct, frozen=True, omit_defaults=True):
    """A seat, with its bot or the device of its holder."""

    id: SeatId
    name: str
    badge: int
    device: Device | None = None
    bot: str | None = None
    minded: bool = False
    helper: bool = False


class Fact(Struct, frozen=True, gc=False, tag_field="fact"):
    pass


class KeyIssued(Fact, frozen=True, tag="key-issued"):
    """The table's next device; they count from 0."""

    key_hash: str


class Knocked(Fact, frozen=True, tag="knocked"):
    """The device sees nothing until it is let in, or the table is unlocked."""

    device: Device
    name: str


class KnockAnswered(Fact, frozen=True, tag="knock-answered"):
    device: Device
    let_in: bool


class HostChanged(Fact, frozen=True, tag="host-changed"):
    device: Device


class Configured(Fact, frozen=True, tag="configured"):
    game: str
    options: Raw
    settings: Raw


class SeatSet(Fact, frozen=True, tag="seat-set"):
    """A new seat, or a change to one."""

    seat: StoredSeat = field(name="sitter")


class SeatsOrdered(Fact, frozen=True, tag="seats-ordered"):
    """The seats that stay, in their order."""

    seats: tuple[SeatId, ...]


class Joined(Fact, frozen=True, tag="joined"):
    """A person who holds no seat: in a seat's team, or waiting."""

    device: Device
    name: str
    seat: SeatId | None
    asking: bool = False
    """Whether the seat is only asked for, so far."""


class Left(Fact, frozen=True, tag="left"):
    """Undoes a `Joined`."""

    device: Device
    name: str


class NameRemoved(Fact, frozen=True, tag="name-removed"):
    """The host has replaced a name, and the device chooses no more."""

    device: Device
    name: str
    instead: str


class ReactionsAllowed(Fact, frozen=True, tag="reactions-allowed"):
    allowed: bool


class ControlsGiven(Fact, frozen=True, tag="controls-given"):
    device: Device | None


class MatchSet(Fact, frozen=True, tag="match-set"):
    """A new match begins. First to 1 is no match."""

    first_to: int


class Locked(Fact, frozen=True, tag="locked"):
    locked: bool


class Claimed(Fact, frozen=True, tag="claimed"):
    device: Device
    seat: SeatId | None


class AidsSet(Fact, frozen=True, tag="aids-set"):
    device: Device
    aids: tuple[str, ...]


class Started(Fact, frozen=True, tag="started"):
    """A game begins, as the table is configured."""

    materials: Raw
    address: str
    """Where its pictures are."""
    bot_seed: int
    rules_version: int = 1


class Played(Fact, frozen=True, tag="played"):
    events: Raw


class PauseSet(Fact, frozen=True, tag="pause-set"):
    paused: bool


class Advised(Fact, frozen=True, tag="advised"):
    seat: Seat
    move: Raw
    looks_right: bool


class Called(Fact, frozen=True, tag="called"):
    device: Device
    sound: bool


class Cleared(Fact, frozen=True, tag="cleared"):
    """Back to the lobby."""


EntranceFact = Locked | Knocked | KnockAnswered
PeopleFact = Joined | Left | NameRemoved
SeatingFact = (
    EntranceFact
    | PeopleFact
    | ReactionsAllowed
    | ControlsGiven
    | MatchSet
    | KeyIssued
    | HostChanged
    | SeatSet
    | SeatsOrdered
    | Claimed
    | AidsSet
)
GameFact = Configured | Started | PauseSet | Advised | Called | Cleared
AnyFact = Played | GameFact | SeatingFact


class Receipt(Struct, frozen=True, gc=False, array_like=True):
    """Which command an entry answers, so that sending it again changes nothing."""

    device: Device
    id: CommandId
    digest: int

    @classmethod
    def of(cls, device: Device, command: AnyCommand) -> "Receipt":
        return cls(device, command.id, zlib.crc32(_in_order(command)))


class Entry(Struct, frozen=True, omit_defaults=True):
    """One write: all that follows from one command, bot's move or deadline."""

    at: float
    facts: list[AnyFact]
    receipt: Receipt | None = None


encode = msgspec.json.Encoder().encode
decode_entry = msgspec.json.Decoder(Entry).decode
_in_order = msgspec.json.Encoder(order="deterministic").encode


def raw(value: object) -> Raw:
    """A value that only its game can read back."""
    return Raw(encode(value))
