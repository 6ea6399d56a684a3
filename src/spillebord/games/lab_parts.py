"""The parts of a game that only the lab uses. No table needs them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from spillebord.games.contract import Decision, Seat


@dataclass(frozen=True, slots=True, kw_only=True)
class Pixels:
    """A view for a learner that judges the pictures itself."""

    colour: Callable[[Any], str | None]
    """The colour to judge them by, as in CSS."""
    pictures: Callable[[Any], Sequence[int | None]]
    """By number, in order; `None` leaves a place empty."""
    numbers: Callable[[Decision[Any, Any]], Sequence[float]]
    """As `Encoding.observe`, with nothing that an eye has judged."""


@dataclass(frozen=True, slots=True)
class Encoding:
    """A game in numbers, for programs that learn."""

    actions: Callable[[Seat], Sequence[Any]]
    """Every move that a seat can ever have, in a fixed order."""
    observe: Callable[[Decision[Any, Any]], Sequence[float]]
    """Numbers from 0 to 1, always as many, with the seats counted from the observer's."""
    pixels: Pixels | None = None
    rendering: str | None = None
    """Names the module with `text(view)` and `frame(view)`, which only `render()` imports."""


@dataclass(frozen=True, slots=True, kw_only=True)
class NetworkPlay:
    """How a bot plays at a table from another program, which is told only what a device is."""

    view: Callable[[Any, Seat], Any] = lambda view, seat: view
    """A device's view as the lab gives it: one seat's, before any who choose at once have."""
    look: Callable[[str], object] | None = None
    """From what `Stock.picture` gives to what `Stock.look` does."""
    chance: Callable[[Any, Random], Any] = lambda view, rng: None
    """The chance event that is due, if the table leaves it to a seat to enter."""


@dataclass(frozen=True, slots=True)
class Length:
    """How long a game has been, for the lab's reports. Without one, events are counted."""

    unit: str
    of: Callable[[Any], int]


@dataclass(frozen=True, slots=True, kw_only=True)
class Lab:
    encoding: Encoding | None = None
    network_play: NetworkPlay = field(default_factory=NetworkPlay)
    length: Length | None = None
