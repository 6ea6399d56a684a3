"""What a game hands the table, the server, the printer and the lab."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from spillebord.errors import NotFound
from spillebord.games.contract import Bot, Decision, EventT, Rules, Seat, StateT

if TYPE_CHECKING:
    from spillebord.games.paper import Order, PrintSet
    from spillebord.games.record import Replay

OptionsT = TypeVar("OptionsT")
SettingsT = TypeVar("SettingsT")
MaterialsT = TypeVar("MaterialsT")


@dataclass(frozen=True, slots=True)
class StockPlan:
    """Things that are slow to make, so a server makes them ahead and stores them."""

    size: int
    enough: int
    """As many as a game would like."""
    least: int
    """As few as a game can start with."""
    make: Callable[[int, int], bytes]
    """From an item's number and a seed. It runs in a worker process."""
    read: Callable[[bytes], Any]
    """If it refuses an item, a false value keeps that item's place in the stock."""


class Tempo(Struct, frozen=True, gc=False):
    """How a table paces a position. Times are in seconds."""

    scene: Hashable
    """Changes whenever something happens that people need time to watch."""
    hold: float
    """The longest that bots and countdowns wait for the scene to be seen."""
    thinking: float
    """A bot's human moment."""
    stoppable: bool = False
    """Whether the host may end the phase with `Game.stop`."""
    window: float | None = None
    """The countdown, after which the table ends the phase with `Game.stop`."""


class Conditions(Struct, Generic[SettingsT], frozen=True):
    """What a game may know of the table that it is played at."""

    settings: SettingsT
    bots: frozenset[Seat] = frozenset()


@dataclass(frozen=True, slots=True)
class Errand:
    """A request to one of a game's own services, which need no table."""

    body: bytes
    stock: Sequence[Any]
    """At least `StockPlan.enough` items; the first so many never change."""
    secret: bytes
    today: date


@dataclass(frozen=True, slots=True)
class Senses:
    """A game in numbers, for programs that learn."""

    actions: Callable[[Seat], Sequence[Any]]
    """Every move that a seat can ever have, in a fixed order."""
    observe: Callable[[Decision[Any, Any]], Sequence[float]]
    """Numbers from 0 to 1, always as many, with the seats counted from the observer's."""


class Game(ABC, Generic[OptionsT, SettingsT, MaterialsT, StateT, EventT]):
    """One game. Options belong to the rules and the record; settings only to a table."""

    name: ClassVar[str]
    rules: Rules[Any, StateT, EventT, Any]
    length_unit: ClassVar[str]
    event_type: ClassVar[Any]
    options_type: type[OptionsT]
    settings_type: type[SettingsT]
    materials_type: ClassVar[Any] = None

    stock: ClassVar[StockPlan | None] = None
    slow_bots: ClassVar[Collection[str]] = ()
    """Levels that take seconds to make; a table makes them in a worker process."""
    aids: ClassVar[Collection[str]] = ()
    """Ways in which a device may change what it shows, and which the table is told of."""
    has_helper: ClassVar[bool] = False
    services: ClassVar[Mapping[str, Callable[[Errand], object]]] = {}

    def presets(self) -> object:
        """Whatever the lobby needs in order to show the options."""
        return None

    # Setting up

    @abstractmethod
    def deal(self, stock: Sequence[Any], used: Mapping[int, int], rng: Random) -> MaterialsT:
        """A new game's materials. `used` gives the game in which a stock item was last seen."""

    @abstractmethod
    def setup(self, seats: int, options: OptionsT, materials: MaterialsT) -> object:
        """What `rules.start` takes."""

    def used(self, materials: MaterialsT, state: StateT) -> Collection[int]:
        """The stock items that the players have seen."""
        return ()

    def stock_needed(self, materials: MaterialsT) -> int:
        """How many stock items there must be for these materials to be read."""
        return 0

    # At a table

    @abstractmethod
    def phase(self, state: StateT) -> Hashable:
        """Changes exactly when the table needs a new turn number."""

    @abstractmethod
    def tempo(self, state: StateT, at: Conditions[SettingsT]) -> Tempo: ...

    def moves(self, state: StateT, seat: Seat, at: Conditions[SettingsT]) -> Sequence[EventT]:
        return self.rules.moves(state, seat)

    def due(self, state: StateT, at: Conditions[SettingsT], rng: Random) -> EventT | None:
        """What happens now without anyone's choice: chance, or a forced move."""
        return self.rules.chance(state, rng)

    def stop(self, state: StateT, rng: Random) -> EventT:
        """The event that ends a stoppable phase."""
        raise NotImplementedError

    def has_secrets(self, state: StateT) -> bool:
        """Whether any seat sees more than a spectator does."""
        return True

    def picture(
        self,
        materials: MaterialsT,
        state: StateT,
        stock: Sequence[Any],
        number: int,
        style: Mapping[str, str],
    ) -> str:
        """The SVG of a picture that has been shown, in the style that a device asks for."""
        raise NotFound("This game has no pictures.")

    # Bots

    @abstractmethod
    def bot(self, level: str, options: OptionsT) -> Bot:
        """A bot that keeps no state between decisions, and can be pickled."""

    def look(self, materials: MaterialsT, stock: Sequence[Any], number: int) -> object:
        """A picture, as bots see it."""
        raise NotFound("This game has no pictures.")

    def advise(self, decision: Decision[EventT, Any], move: EventT) -> bool | None:
        """Whether a move looks right to a child's helper; `None` if it has no opinion."""
        return None

    # Records

    @abstractmethod
    def read_setup(self, seats: int, options: OptionsT, fields: Mapping[str, object]) -> object:
        """The setup of a record, from those of its fields that are this game's own."""

    @abstractmethod
    def export(
        self,
        options: OptionsT,
        materials: MaterialsT,
        events: Sequence[EventT],
        stock: Sequence[Any],
    ) -> dict[str, object]:
        """A record's `options`, `events` and own fields, needing nothing from this server."""

    @abstractmethod
    def retell(self, event: EventT, after: StateT, names: Sequence[str]) -> str:
        """One event as an English sentence."""

    @abstractmethod
    def review(self, replay: Replay) -> object:
        """What the review page shows. It runs in a worker process."""

    # On paper, and in the lab

    @abstractmethod
    def printed(self, order: Order) -> PrintSet:
        """The pages of a set to cut out."""

    @abstractmethod
    def length(self, state: StateT) -> int:
        """How long the game has been, in `length_unit`."""

    @abstractmethod
    def senses(self) -> Senses: ...


AnyGame = Game[Any, Any, Any, Any, Any]
