"""The parts that a game may add to its rules. Each has a default, or can be left out."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from importlib import import_module
from random import Random
from typing import Any, Generic, Protocol, TypeVar, get_type_hints

import msgspec

from spillebord.errors import Refusal
from spillebord.games.contract import Decision, Seat, StateT
from spillebord.games.replay import Replay
from spillebord.texts import Language

ItemT = TypeVar("ItemT")
MaterialsT = TypeVar("MaterialsT")


class LostCard(Refusal):
    """The stock no longer holds an item that was dealt."""

    code = "lost-card"
    status = 410


@dataclass(frozen=True, slots=True, kw_only=True)
class OwnCards(Generic[MaterialsT]):
    """Items of a stock's kind that the players make. A table keeps them in its log, by number."""

    make: Callable[[Sequence[str]], bytes]
    """From a grid's rows. It runs in a worker."""
    are_chosen: Callable[[Any], bool]
    """By a table's settings."""
    on_top: Callable[[MaterialsT, Mapping[int, bytes], Random], MaterialsT]
    """A deal, with these items to be drawn first."""
    with_fronts: Callable[[MaterialsT, Mapping[int, bytes]], MaterialsT]
    """The materials, able to show these items and no other own ones."""
    among: Callable[[MaterialsT], Mapping[int, int]]
    """The number of the item on each of a game's cards that is an own one."""
    has_shown: Callable[[Any, int], bool]
    """From a state and a card."""
    picture: Callable[[bytes], str]
    back: Callable[[bytes], object]


@dataclass(frozen=True, slots=True, kw_only=True)
class Stock(Generic[ItemT, MaterialsT, StateT]):
    """Items that are slow to make, so a server makes them ahead, stores them and deals from them.

    What one game is dealt is its materials, which the log holds.
    """

    name: str
    """What the items are stored under. Games with the same items share it."""
    size: int
    enough: int
    """As many as a game would like."""
    least: int
    """As few as a game can start with."""
    make: Callable[[int, int], bytes]
    """From an item's number and a seed. The same two give the same item. It runs in a worker."""
    read: Callable[[bytes], ItemT]
    """Raises a `Refusal` for an item that it cannot read. The stock then holds `None` there."""
    is_whole: Callable[[bytes], bool] = bool
    """A thorough look at an item that was stored without a checksum."""
    materials_type: Any
    deal: Callable[[Sequence[ItemT], Mapping[int, int], Random], MaterialsT]
    """The mapping gives the game in which an item was last seen at the table."""
    named_by: Callable[[Any], MaterialsT | None] = lambda settings: None
    """The materials that a table's settings ask for by name, in place of a deal."""
    used: Callable[[MaterialsT, StateT], Collection[int]]
    """The items that the players have seen."""
    needed: Callable[[MaterialsT], int]
    """How many items there must be for these materials to be read."""
    picture: Callable[[MaterialsT, StateT, Sequence[ItemT], int, Mapping[str, str]], str]
    """The SVG of a picture that has been shown, in the style that a device asks for."""
    look: Callable[[MaterialsT, Sequence[ItemT], int], object]
    """A picture, as bots see it. Like `picture`, it refuses an item that is not the one dealt."""
    own: OwnCards[MaterialsT] | None = None


Helper = Callable[[Decision[Any, Any], Any], bool | None]
"""Whether a move looks right to a child's helper; `None` if it has no opinion."""


class SideGame(Protocol):
    """What devices that are not on turn play beside a game, with `call`, for a score of its own.

    It is a frozen value that a table keeps all evening, also while it plays other games.
    """

    def is_open(self, state: Any, seats: Collection[Seat]) -> bool:
        """Whether a device that moves for these seats may call now."""

    def after_call(self, state: Any, turn: int, device: int, call: bool) -> "SideGame": ...

    def after_scene(self, last_turn: int) -> "SideGame": ...

    def after_game(self) -> "SideGame": ...

    def without(self, devices: Collection[int]) -> "SideGame": ...

    def view(self, turn: int, device: int, is_open: bool, is_paused: bool) -> msgspec.Struct:
        """Fields that are added to the device's view of the table."""


def _plain_export(
    options: object, materials: object, events: Sequence[Any], stock: Sequence[Any]
) -> dict[str, object]:
    return {"options": options, "events": events}


def _as_written(event: object, after: object, names: Sequence[str]) -> str:
    return msgspec.json.encode(event).decode()


@dataclass(frozen=True, slots=True, kw_only=True)
class Recording:
    """What a game's records hold besides options and events, and how they are retold."""

    export: Callable[[Any, Any, Sequence[Any], Sequence[Any]], dict[str, object]] = _plain_export
    """From options, materials, events and stock: fields that need nothing from this server."""
    read_materials: Callable[[Mapping[str, object]], object] = lambda fields: None
    """From those of a record's fields that are this game's own."""
    retell: Callable[[Any, Any, Sequence[str]], str] = _as_written
    """An event as an English sentence, given the state after it and the seats' names."""


@dataclass(frozen=True, slots=True)
class AnswerSheet:
    """A game's questions and answers as a table, with a row for each seat and question."""

    headings: Sequence[str]
    rows: Sequence["AnswerRow"]


@dataclass(frozen=True, slots=True)
class AnswerRow:
    seat: Seat
    event: int | None
    """The place of the seat's answer among the game's events, if it gave one."""
    cells: Sequence[str | float | None]


MakeAnswerSheet = Callable[[Replay, Any, Sequence[Any], Language | None], AnswerSheet]
"""From a game, its settings and the stock. Without a language, values keep their ids."""


@dataclass(frozen=True, slots=True)
class Reviewer:
    """Names the module with `review(replay)`, which is heavy, so only a worker imports it."""

    module: str

    def review(self, replay: Replay) -> object:
        """What the review page shows."""
        return import_module(self.module).review(replay)

    @property
    def result_type(self) -> Any:
        return get_type_hints(import_module(self.module).review)["return"]


@dataclass(frozen=True, slots=True)
class Prepared:
    """For a game whose slow bots, review and printed set need what no browser has.

    A static site works them out for these options when it is built, and has them for no others.
    """

    options: Sequence[Any]
    files: Callable[[Any], Mapping[str, bytes]]
    """What one of the options needs, by path from the folder that holds the package."""


@dataclass(frozen=True, slots=True)
class ServiceRequest:
    """A request to one of a game's own services, which need no table."""

    body: bytes
    stock: Sequence[Any]
    """At least `Stock.enough` items; the first so many never change."""
    secret: bytes
    today: date
    rng: Random = field(default_factory=Random)


Service = Callable[[ServiceRequest], object]
