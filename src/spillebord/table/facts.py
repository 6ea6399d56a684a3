"""A table's log, as it is stored. Fields and kinds of fact may be added, but never changed."""

import zlib
from typing import Literal

import msgspec
from msgspec import Raw, Struct, field

from spillebord.games.contract import Seat
from spillebord.table.commands import AnyCommand, CommandId, Device, PersonId, RequestId, SeatId

RequestKind = Literal["knock", "claim", "join"]


class StoredSeat(Struct, frozen=True, omit_defaults=True):
    """A seat, with its bot. Only older logs give a `device`, that of its holder."""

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


class KeysFreed(Fact, frozen=True, tag="keys-freed"):
    """These devices are gone for good. Their numbers are not used again."""

    devices: tuple[Device, ...]


class KeptOutside(Fact, frozen=True, tag="kept-outside"):
    """The device sees nothing until it is let in, or the table is unlocked."""

    device: Device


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


class PersonPlaced(Fact, frozen=True, tag="person-placed"):
    """A person, new or not, comes last in a seat's team, or with no seat among those who wait."""

    person: PersonId
    name: str
    device: Device
    seat: SeatId | None


class PersonChanged(Fact, frozen=True, tag="person-changed"):
    """They keep their place."""

    person: PersonId
    name: str
    device: Device


class PersonLeft(Fact, frozen=True, tag="person-left"):
    person: PersonId


class NameHidden(Fact, frozen=True, tag="name-hidden"):
    """The host has replaced a name, and the person's device chooses no more."""

    person: PersonId
    instead: str


class Asked(Fact, frozen=True, omit_defaults=True, tag="asked"):
    """A request. It takes the place of the device's earlier knock or claim."""

    kind: RequestKind
    device: Device
    name: str | None = None
    seat: SeatId | None = None
    person: PersonId | None = None


class RequestClosed(Fact, frozen=True, tag="request-closed"):
    request: RequestId


class TvSet(Fact, frozen=True, tag="tv-set"):
    device: Device
    tv: bool


class ReactionsAllowed(Fact, frozen=True, tag="reactions-allowed"):
    allowed: bool


class ControlsGiven(Fact, frozen=True, tag="controls-given"):
    device: Device | None


class MatchSet(Fact, frozen=True, tag="match-set"):
    """First to 1 is no match."""

    first_to: int
    keeps_wins: bool = False


class Locked(Fact, frozen=True, tag="locked"):
    locked: bool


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


class CardAdded(Fact, frozen=True, omit_defaults=True, tag="card-added"):
    """The table's next own card; they count from 1."""

    item: bytes
    device: Device
    person: PersonId | None = None
    token: str | None = None
    """What the device calls it, so that sending it again adds nothing."""


class CardRemoved(Fact, frozen=True, tag="card-removed"):
    card: int


class Cleared(Fact, frozen=True, tag="cleared"):
    """Back to the lobby."""


# No longer written. They know a person by device and name; `older_facts.py` reads them.


class Knocked(Fact, frozen=True, tag="knocked"):
    device: Device
    name: str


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
    device: Device
    name: str
    instead: str


class Claimed(Fact, frozen=True, tag="claimed"):
    device: Device
    seat: SeatId | None


OlderFact = Knocked | Joined | Left | NameRemoved | Claimed
DeviceFact = KeyIssued | KeysFreed | HostChanged | ControlsGiven | TvSet | AidsSet
EntranceFact = Locked | KeptOutside | KnockAnswered
PeopleFact = SeatSet | SeatsOrdered | PersonPlaced | PersonChanged | PersonLeft | NameHidden
SeatingFact = (
    DeviceFact | EntranceFact | PeopleFact | Asked | RequestClosed | ReactionsAllowed | MatchSet
)
GameFact = Configured | Started | PauseSet | Advised | Called | Cleared | CardAdded | CardRemoved
AnyFact = Played | GameFact | SeatingFact | OlderFact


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
    shown_at: float | None = None
    """When the turn came up on the sender's screen, in a game whose answers are timed."""


encode = msgspec.json.Encoder().encode
decode_entry = msgspec.json.Decoder(Entry).decode
_in_order = msgspec.json.Encoder(order="deterministic").encode


def raw(value: object) -> Raw:
    """A value that only its game can read back."""
    return Raw(encode(value))
