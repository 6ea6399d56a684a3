"""How a game says what is to be printed. `spillebord.printing` puts it on paper."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from spillebord.games.paper.marks import Mark
from spillebord.texts import Texts

Layout = Literal["duplex", "fold"]

# What A4 and Letter both have room for, in millimetres.
SHEET_WIDTH = 186
SHEET_HEIGHT = 252
COVER_HEIGHT = 50
BLEED = 1.5
"""How far a back may reach past its card, so that a slip shows no white edge."""


@dataclass(frozen=True, slots=True)
class Order:
    seed: int
    texts: Texts
    options: Any
    """Of the game's own `options_type`."""
    deck: object = None
    """A saved deck's JSON, if own cards are to be printed in place of the set."""
    card_size: tuple[float, float] | None = None
    """For those: the width and the height."""


@dataclass(frozen=True, slots=True)
class Sheet:
    """One side of a page, drawn within `SHEET_WIDTH` by `SHEET_HEIGHT`."""

    name: str
    marks: Sequence[Mark]


@dataclass(frozen=True, slots=True)
class Card:
    """Anything with two sides. Each is drawn upright, from its own top left corner."""

    front: Sequence[Mark]
    back: Sequence[Mark]


@dataclass(frozen=True, slots=True)
class Cards:
    name: str
    width: float
    height: float
    cards: Sequence[Card]


@dataclass(frozen=True, slots=True)
class PrintSet:
    title: str
    edition: str
    """Stands on every page, and tells this set from others of the same game."""
    contents: str
    cover: Sequence[Mark]
    """A picture for the first page, within `SHEET_WIDTH` by `COVER_HEIGHT`."""
    steps: Sequence[str]
    """What there is to do besides printing the set and cutting out its cards."""
    cards: Cards
    layout: Layout
    """The one that suits the cards best."""
    sheets: Sequence[Sheet]
