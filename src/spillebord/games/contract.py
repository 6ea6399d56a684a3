"""What a game's rules are: pure functions from events to states."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from msgspec import Struct

from spillebord.errors import Refusal

Seat = int
"""A place at the table, counted from 0, clockwise."""

SetupT = TypeVar("SetupT")
StateT = TypeVar("StateT")
EventT = TypeVar("EventT")
ViewT = TypeVar("ViewT")


class Event(
    Struct, frozen=True, gc=False, forbid_unknown_fields=True, tag_field="type", tag=str.lower
):
    """Something that happened in a game, by a seat's choice or by chance."""

    @property
    def type(self) -> str:
        """The event's name in a record."""
        return str(self.__struct_config__.tag)


class Begin(Event, frozen=True):
    """Every game's first event: it names who starts."""

    seat: Seat


class Result(Struct, frozen=True):
    """How a game stands. It is over once it has winners."""

    winners: tuple[Seat, ...]
    scores: tuple[int, ...]


class IllegalEvent(Refusal):
    """The rules do not allow this event now."""

    status = 409


class GameOver(IllegalEvent):
    code = "game-over"


class NoSuchSeat(IllegalEvent):
    code = "no-such-seat"


class NotDue(IllegalEvent):
    code = "not-due"


class OutOfTurn(IllegalEvent):
    code = "out-of-turn"


def check_seat(seat: Seat, seats: int) -> None:
    if not 0 <= seat < seats:
        raise NoSuchSeat(f"There is no seat {seat}: the seats are 0 to {seats - 1}.")


@dataclass(frozen=True, slots=True)
class Rules(Generic[SetupT, StateT, EventT, ViewT]):
    """A game's rules. They use no clock, no I/O and no random source but the one passed in."""

    start: Callable[[SetupT], StateT]
    waiting: Callable[[StateT], Sequence[Seat]]
    """The seats that have a move, ascending."""
    moves: Callable[[StateT, Seat], Sequence[EventT]]
    chance: Callable[[StateT, Random], EventT | None]
    """The chance event that is due, drawn now; `None` if none is."""
    apply: Callable[[StateT, EventT], StateT]
    """The next state; raises `IllegalEvent`."""
    view: Callable[[StateT, Collection[Seat]], ViewT]
    """What someone who holds these seats may see."""
    result: Callable[[StateT], Result]
    has_secrets: Callable[[StateT], bool] = lambda state: True
    """Whether any seat sees more than a spectator does."""


@dataclass(frozen=True, slots=True)
class Decision(Generic[EventT, ViewT]):
    """All that a bot is given to choose a move."""

    view: ViewT
    seat: Seat
    moves: Sequence[EventT]
    rng: Random
    identity: int
    """The same for one bot all through a game: the seed of its lasting quirks."""
    look: Callable[[int], Any]
    """A picture that the view shows, by its number, in the game's own form."""


Bot = Callable[[Decision[Any, Any]], Any]
"""A bot is a function from a `Decision` to one of its `moves`."""

LEVELS = ("random", "easy", "normal", "expert")


def random_bot(decision: Decision[EventT, Any]) -> EventT:
    return decision.rng.choice(decision.moves)
