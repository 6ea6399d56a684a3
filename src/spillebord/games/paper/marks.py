"""What can be drawn. Lengths are millimetres, type sizes are points, and y grows downwards."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

INK = "#2B211C"
SOFT_INK = "#6B5F57"
ACCENT = "#B4491F"
CREAM = "#FBF4E6"
WHITE = "#FFFFFF"
MM_PER_POINT = 25.4 / 72


@dataclass(frozen=True, slots=True)
class Shape:
    path: str
    """As in SVG, with absolute M, L, C, Q and Z only."""
    fill: str | None = None
    stroke: str | None = None
    width: float = 0.25
    dash: tuple[float, ...] = ()
    even_odd: bool = False


@dataclass(frozen=True, slots=True)
class Label:
    """One line of text. `y` is the middle of its capitals."""

    x: float
    y: float
    text: str
    size: float
    colour: str = INK
    bold: bool = False
    align: Literal["left", "centre", "right"] = "centre"


@dataclass(frozen=True, slots=True)
class Heading:
    text: str


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: str
    lead: str = ""
    """Opening words that stand out."""
    bullet: str = ""


def numbered(*steps: str) -> list[Paragraph]:
    return [Paragraph(step, bullet=str(number)) for number, step in enumerate(steps, start=1)]


@dataclass(frozen=True, slots=True)
class Prose:
    """Text that is broken into lines, and must fit its box."""

    x: float
    y: float
    width: float
    height: float
    blocks: Sequence[Heading | Paragraph]
    size: float = 10


@dataclass(frozen=True, slots=True)
class Group:
    """Marks that are scaled, turned clockwise by degrees, and then moved to (x, y)."""

    marks: Sequence[Mark]
    x: float = 0
    y: float = 0
    scale: float = 1
    turn: float = 0
    clip: str | None = None
    """A path, in the marks' own units, outside which nothing is drawn."""


Mark = Shape | Label | Prose | Group
