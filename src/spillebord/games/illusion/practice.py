"""The practice round: three short rows of obvious cards, with the rules' verdict on every gap."""

from cmath import rect
from collections.abc import Sequence
from functools import cache
from math import cos, pi, sin, tau
from typing import Literal

from msgspec import Struct

from spillebord.games.illusion.cards import svg
from spillebord.games.illusion.cards.drawing import HEIGHT, WIDTH, Drawing, Patch
from spillebord.games.illusion.colours import COLOURS, Colour
from spillebord.games.illusion.gaps import best_gaps
from spillebord.games.illusion.rules import breaks
from spillebord.games.illusion.training import read_wish
from spillebord.games.parts import ServiceRequest

Amount = Literal["little", "some", "much"]
Placer = Literal["hand", "child", "bot"]
Outline = Sequence[complex]

# Each row's colour, its opening card, and who places what. The hand shows how; the bot errs.
_ROWS: tuple[tuple[Colour, Amount, tuple[tuple[Placer, Amount], ...]], ...] = (
    ("red", "some", (("hand", "much"), ("child", "little"))),
    ("blue", "little", (("child", "much"), ("child", "some"))),
    ("green", "some", (("child", "much"), ("bot", "little"))),
)
_ANGLES = [tau * step / 96 for step in range(96)]
_MIDDLE = complex(WIDTH, HEIGHT) / 2
# A figure's size, and where its copies lie, from the middle of the card.
_FIGURES: dict[Amount, tuple[int, Outline]] = {
    "little": (140, (0,)),
    "some": (320, (0,)),
    "much": (246, [complex(x, y) for x in (-248, 248) for y in (-460, 0, 460)]),
}
_DOTS = (-330 - 530j, 330 - 530j, -330 + 530j, 330 + 530j)
_DOT_RADIUS = 70


class Card(Struct, frozen=True):
    amount: Amount
    share: int
    all: str
    """The picture, as SVG."""
    alone: str
    """The same, in the row's colour alone."""


class Turn(Struct, frozen=True):
    by: Placer
    card: Card
    at: int
    """The gap in which the card ends up."""
    breaks: list[tuple[int, ...]]
    """For each gap, where the row would fall with the card in it."""


class Row(Struct, frozen=True):
    colour: Colour
    opening: Card
    turns: list[Turn]


class _Wish(Struct, forbid_unknown_fields=True):
    patterns: bool = False


def practice(request: ServiceRequest) -> list[Row]:
    wish = read_wish(request, _Wish)
    return [_row(*row, patterns=wish.patterns) for row in _ROWS]


def _row(
    colour: Colour, first: Amount, placings: Sequence[tuple[Placer, Amount]], *, patterns: bool
) -> Row:
    opening = _card(colour, first, patterns=patterns)
    shares, turns = [opening.share], []
    for by, amount in placings:
        card = _card(colour, amount, patterns=patterns)
        gaps = range(len(shares) + 1)
        falls = [breaks([*shares[:at], card.share, *shares[at:]]) for at in gaps]
        at = gaps[-1] if by == "bot" else best_gaps(shares, card.share)[0]
        shares.insert(at, card.share)
        turns.append(Turn(by, card, at, falls))
    return Row(colour, opening, turns)


@cache
def _card(colour: Colour, amount: Amount, *, patterns: bool) -> Card:
    """Little is one small figure and much is many large ones, so count and size agree."""
    size, spots = _FIGURES[amount]
    figures = [_patch(colour, _figure(colour), size, spot) for spot in spots]
    others = [other for other in COLOURS if other != colour]
    disc = [rect(1, angle) for angle in _ANGLES]
    corners = () if amount == "much" else _DOTS
    dots = [_patch(others[n % 3], disc, _DOT_RADIUS, spot) for n, spot in enumerate(corners)]
    drawing = Drawing("practice", (*figures, *dots))
    return Card(
        amount,
        round(100 * sum(figure.area() for figure in figures) / (WIDTH * HEIGHT)),
        svg.render(drawing, patterns=patterns),
        svg.render(drawing, only=colour, patterns=patterns),
    )


def _figure(colour: Colour) -> Outline:
    """A heart, a flower or a clover, about two wide and a little less high."""
    if colour == "red":
        return [
            complex(sin(a) ** 3, (5 * cos(2 * a) + 2 * cos(3 * a) + cos(4 * a)) / 16)
            - 1j * (13 * cos(a) + 2.5) / 16
            for a in _ANGLES
        ]
    leaves, start = (6, 0.0) if colour == "blue" else (4, pi / 4)
    return [rect(0.62 + 0.37 * abs(cos(leaves * a / 2)), a + start) for a in _ANGLES]


def _patch(colour: Colour, outline: Outline, size: int, spot: complex) -> Patch:
    points = (_MIDDLE + spot + size * point for point in outline)
    return Patch(colour, (tuple(round(part) for p in points for part in (p.real, p.imag)),))
