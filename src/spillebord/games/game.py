"""What a game hands the table, the server, the printer and the lab."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from msgspec import Struct

from spillebord.errors import Fault, NotFound, Refusal
from spillebord.games.awards import Ceremony
from spillebord.games.contract import Bot, EventT, Rules, Seat, StateT
from spillebord.games.lab_parts import Lab
from spillebord.games.pacing import Conditions, Pacing, SettingsT
from spillebord.games.parts import (
    Helper,
    MakeAnswerSheet,
    OwnCards,
    Prepared,
    Recording,
    Reviewer,
    Service,
    SideGame,
    Stock,
)
from spillebord.games.replay import Replay

if TYPE_CHECKING:  # Playing needs none of it, and a browser is slow to import it.
    from spillebord.games.paper import Order, PrintSet

PartT = TypeVar("PartT")


class NoChoices(Struct, frozen=True, forbid_unknown_fields=True):
    """The options, or the settings, of a game that has none."""


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Game(Generic[StateT, EventT, SettingsT]):
    name: str
    seats: range
    rules: Rules[Any, StateT, EventT, Any]
    rules_version: int
    """Logs and records name it. A change to the rules takes the next, and keeps `earlier`."""
    event_type: Any
    view_type: Any
    pacing: Pacing[StateT, EventT, SettingsT]
    bot: Callable[[str, Any], Bot]
    """From a level and the options. It keeps no state between decisions, and can be pickled."""

    options_type: Any = NoChoices
    """Options belong to the rules and the record."""
    settings_type: Any = NoChoices
    """Settings belong to a table only."""
    setup: Callable[[int, Any, Any], object] = lambda seats, options, materials: seats
    """What `rules.start` takes."""
    earlier: Mapping[int, "AnyGame"] = field(default_factory=dict)
    """The game under each earlier version of its rules."""
    slow_bots: Collection[str] = ()
    """Levels that take seconds to make; a table makes them in a worker process."""

    stock: Stock[Any, Any, StateT] | None = None
    helper: Helper | None = None
    side_game: SideGame | None = None
    recording: Recording = field(default_factory=Recording)
    reviewer: Reviewer | None = None
    answer_sheet: MakeAnswerSheet | None = None
    ceremony: Callable[[Replay], Ceremony] | None = None
    """It runs in the server's own process, so it must be quick: no solver, and no pictures."""
    printed: "Callable[[Order], PrintSet] | None" = None
    presets: object = None
    """Whatever the lobby needs in order to show the options."""
    aids: Collection[str] = ()
    """Ways in which a device may change what it shows, and which the table is told of."""
    services: Mapping[str, Service] = field(default_factory=dict)

    lab: Lab = field(default_factory=Lab)
    prepared: Prepared | None = None
    """All that only the static site needs."""

    @property
    def own_cards(self) -> OwnCards[Any] | None:
        return self.stock.own if self.stock else None

    def under(self, rules_version: int) -> "AnyGame | None":
        return self if rules_version == self.rules_version else self.earlier.get(rules_version)

    def check_seat_count(self, count: int, refusal: type[Refusal]) -> None:
        if count not in self.seats:
            raise refusal(
                f"A game has {self.seats[0]} to {self.seats[-1]} seats, not {count}.",
                fault=Fault("against-rules", field=("seats",)),
            )

    def require(self, part: PartT | None, what: str) -> PartT:
        if part is None:
            raise NotFound(f"The game {self.name} has no {what}.")
        return part

    def deal(self, items: Sequence[Any], used: Mapping[int, int], rng: Random) -> Any:
        return self.stock and self.stock.deal(items, used, rng)

    def look(self, materials: object, items: Sequence[Any], number: int) -> object:
        return self.require(self.stock, "pictures").look(materials, items, number)

    def moves(self, state: StateT, seat: Seat, at: Conditions[SettingsT]) -> Sequence[EventT]:
        offered = self.pacing.moves
        return offered(state, seat, at) if offered else self.rules.moves(state, seat)

    def due(self, state: StateT, at: Conditions[SettingsT], rng: Random) -> EventT | None:
        due = self.pacing.due
        return due(state, at, rng) if due else self.rules.chance(state, rng)


AnyGame = Game[Any, Any, Any]
