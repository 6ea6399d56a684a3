"""A position in Svineheld, secrets and all."""

from functools import cache
from typing import Literal

from msgspec import Struct

from spillebord.games.contract import Seat
from spillebord.games.svineheld.pieces import Colour, Part, Pig
from spillebord.games.svineheld.wheel import PRESETS, Preset, Wheel

Act = Literal[1, 2]
Phase = Literal["begin", "take", "hide", "spin", "bet", "raid", "over"]
Chips = tuple[Colour | None, ...]
"""One chip, or none, for each seat."""


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    act: Act = 1
    wheel: Preset | Wheel = "odds"

    @property
    def whole_wheel(self) -> Wheel:
        return PRESETS[self.wheel] if isinstance(self.wheel, str) else self.wheel


class Setup(Struct, frozen=True):
    seats: int
    act: Act
    wheel: Wheel


@cache
def neighbours(seats: int) -> tuple[Seat, ...]:
    """For each seat, the next one clockwise: whom it may raid, and who spins after it."""
    return (*range(1, seats), 0)


class Raided(Struct, frozen=True, gc=False):
    seat: Seat
    part: Part | None
    kept: bool
    """Whether the part went to the raider's pig, rather than to the pile."""


class Taken(Struct, frozen=True, gc=False):
    seat: Seat
    part: Part


class Landing(Struct, frozen=True, gc=False):
    """A spin from the moment when the top stops. All of it is public."""

    number: int
    spinner: Seat
    arc: int | None
    colour: Colour
    pays: int
    bets: Chips
    hidden: Chips
    raids: tuple[Raided, ...] = ()
    takes: tuple[Taken, ...] = ()
    spared: tuple[Seat, ...] = ()
    """Those whose face-down chip won, but who could not raid, since a last part is safe."""


class State(Struct, frozen=True, gc=False):
    setup: Setup
    pigs: tuple[Pig, ...]
    owed: tuple[int, ...]
    """The parts that each seat has yet to take from the pile."""
    bets: Chips
    hidden: Chips
    phase: Phase = "begin"
    waiting: tuple[Seat, ...] = ()
    spinner: Seat = 0
    raiders: tuple[Seat, ...] = ()
    """Those whose raid comes after the one being decided."""
    pieces: tuple[int, ...] = ()
    """Each seat's parts after the raids plus its whole payout, which breaks a tie."""
    landing: Landing | None = None
    """The spin that is being settled."""
    last_spin: Landing | None = None
    winners: tuple[Seat, ...] = ()

    @property
    def spins_settled(self) -> int:
        return self.last_spin.number if self.last_spin else 0

    def neighbour(self, seat: Seat) -> Seat:
        return neighbours(self.setup.seats)[seat]
