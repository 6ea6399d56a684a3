"""A table as a device sees it. docs/api.md explains the fields."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from spillebord.games.contract import Result, Seat
from spillebord.table.commands import Device, PersonId, RequestId, SeatId
from spillebord.table.facts import RequestKind
from spillebord.table.match import Match
from spillebord.table.notices import Notice

Types = tuple[str, ...]
"""Of the commands that the device may send."""


# Programs pass these four on as a command's fields, so they gain none.


class ClaimView(Struct):
    device: Device
    seat: SeatId


class KnockView(Struct):
    device: Device
    name: str


class Member(Struct):
    name: str
    device: Device


class Waiting(Struct, omit_defaults=True):
    name: str
    device: Device
    seat: SeatId | None = None


class TableView(Struct, omit_defaults=True):
    code: str
    game: str
    options: Any
    settings: Any
    host: Device
    locked: bool
    paused: bool
    claims: list[ClaimView]
    knocks: list[KnockView] | None = None
    let_in: list[Device] | None = None
    waiting: list[Waiting] | None = None
    reactions_off: bool = False
    controls: Device | None = None
    match: Match | None = None
    full: bool = False
    used_up: bool = False


class SeatView(Struct, omit_defaults=True):
    id: SeatId
    name: str
    badge: int
    wins: int
    may: Types
    device: Device | None = None
    bot: str | None = None
    minded: bool = False
    helper: bool = False
    aids: tuple[str, ...] | None = None
    members: list[Member] | None = None
    twin: int = 0
    was_minded: bool = False


class PersonView(Struct, omit_defaults=True):
    id: PersonId
    name: str
    device: Device
    may: Types
    seat: SeatId | None = None


class RequestView(Struct, omit_defaults=True):
    id: RequestId
    kind: RequestKind
    device: Device
    name: str
    may: Types
    person: PersonId | None = None
    seat: SeatId | None = None


class Advice(Struct):
    move: Any
    looks_right: bool


class Ladder(Struct):
    level: str
    won: bool


class View(Struct, gc=False, omit_defaults=True):
    seq: int
    turn: int
    game_number: int
    table: TableView
    seats: list[SeatView]
    people: list[PersonView]
    device: Device
    may: Types
    mine: tuple[Seat, ...]
    moves: Sequence[Any]
    game: Any
    result: Result | None
    away: tuple[Seat, ...]
    requests: list[RequestView] | None = None
    notices: list[Notice] | None = None
    tv: bool = False
    can_delete: bool = False
    host_away: bool = False
    last_finished: int = 0
    last_with_answers: int = 0
    own_cards: int = 0
    can_add_card: bool = False
    painters: dict[int, PersonId] | None = None
    pictures: str | None = None
    stoppable: bool = False
    by_hand: bool = False
    time_left: float | None = None
    window: float | None = None
    counting: bool = False
    can_ask: list[Seat] | None = None
    advice: Advice | None = None
    ladder: Ladder | None = None
