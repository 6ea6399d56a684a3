"""A position as one picture, for an environment's `render()`. Units are those of `paper.marks`."""

from collections.abc import Sequence
from dataclasses import dataclass

from spillebord.games.contract import Seat
from spillebord.games.paper.marks import Label, Mark

WIDTH, HEIGHT = 160, 100
MARGIN = 5


@dataclass(frozen=True, slots=True)
class Picture:
    """One of the game's pictures, by its number, and the box that it fills."""

    number: int
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True, slots=True)
class Frame:
    marks: Sequence[Mark]
    pictures: Sequence[Picture] = ()
    """They lie over the marks."""


def agent(seat: Seat) -> str:
    return f"seat_{seat}"


def heading(text: str) -> Label:
    return Label(MARGIN, 7, text, 11, bold=True, align="left")
