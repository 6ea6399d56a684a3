"""How a game is played at a table: its turns, its pauses for people, and what happens by itself."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, TypeVar

from msgspec import Struct

from spillebord.games.contract import EventT, Seat, StateT

SettingsT = TypeVar("SettingsT")


class Tempo(Struct, frozen=True, gc=False):
    """How a table paces a position. Times are in seconds."""

    scene: Hashable = None
    """Changes whenever something happens that people need time to watch."""
    hold: float = 0.0
    """The longest that bots and countdowns wait for the scene to be seen."""
    thinking: float = 1.0
    """A bot's human moment."""
    stoppable: bool = False
    """Whether the host may end the phase with `Pacing.stop`."""
    window: float | None = None
    """The countdown, after which the table ends the phase with `Pacing.stop`."""
    bots_at_once: bool = False
    """Whether all the bots that are to move do so after one moment, rather than one by one."""
    bots_last: bool = False
    """Whether bots wait for the people who are to move, so that nobody can answer a bot."""
    by_hand: bool = False
    """Whether a person enters what chance brings, as with a real top."""


class Conditions(Struct, Generic[SettingsT], frozen=True):
    """What a game may know of the table that it is played at."""

    settings: SettingsT
    bots: frozenset[Seat] = frozenset()
    people: int = 0
    """How many people play, teammates included."""
    has_child: bool = False
    """Whether a seat is a young child's."""


@dataclass(frozen=True, slots=True)
class Classroom(Generic[StateT, SettingsT]):
    """For a game that can go on while pupils come and go. Its phases must be stoppable.

    In a classroom people may sit down during a game, and seats that are away are not waited for.
    Nobody can take over as host, and no bot minds a seat.
    """

    is_chosen: Callable[[SettingsT], bool]
    with_another_seat: Callable[[StateT], StateT]
    """The game's events must give the same result with that seat there from the start."""


@dataclass(frozen=True, slots=True)
class Pacing(Generic[StateT, EventT, SettingsT]):
    phase: Callable[[StateT], Hashable]
    """Changes exactly when the table needs a new turn number."""
    tempo: Callable[[StateT, Conditions[SettingsT]], Tempo] = lambda state, at: Tempo()
    moves: Callable[[StateT, Seat, Conditions[SettingsT]], Sequence[EventT]] | None = None
    """What a table offers, if not just `Rules.moves`."""
    due: Callable[[StateT, Conditions[SettingsT], Random], EventT | None] | None = None
    """What happens now without anyone's choice, if not just `Rules.chance`."""
    stop: Callable[[StateT, Conditions[SettingsT], Random], EventT] | None = None
    """The event that ends a phase that is stoppable or has a countdown."""
    tries_are_public: bool = False
    """Whether every screen sees the move that is being tried, and not just the team's."""
    is_led_by_host: bool = False
    """As by a teacher, so that a host's TV keeps the controls."""
    classroom: Classroom[StateT, SettingsT] | None = None
    is_easier: Callable[[SettingsT], bool] = lambda settings: False
    """Whether these settings help the people, so that a win does not count for the ladder."""
    known_to_bots: Callable[[StateT, Conditions[SettingsT]], StateT] = lambda state, at: state
    """The position that a bot's view is made of, if the table keeps something public from it."""

    def is_classroom(self, settings: SettingsT) -> bool:
        return self.classroom is not None and self.classroom.is_chosen(settings)
