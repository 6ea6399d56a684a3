"""The chips. They are squares, as twenty circles would take an evening to cut."""

from spillebord.games.paper import BLEED
from spillebord.games.paper.marks import WHITE, Group, Mark, Shape
from spillebord.games.paper.paths import box, circle, sector
from spillebord.games.svineheld.pieces import Colour
from spillebord.games.svineheld.printed.art import art

SIZE = 30
_DARK, _LIGHTER = "#3A1A22", "#94566A"
_SNOUT_PITCH = SIZE / 6


def symbol(colour: Colour, x: float, y: float, size: float) -> Mark:
    """The sign by which a colour is known to those who cannot tell it from the others."""
    chip = art().chips[colour]
    return Group([Shape(chip.symbol, chip.ink)], x - size / 2, y - size / 2, size / 100)


def disc(colour: Colour, x: float, y: float, radius: float) -> Mark:
    chip = art().chips[colour]
    notches = "".join(sector(8.2, 9.3, at - 10, at + 10) for at in range(0, 360, 45))
    face = [Shape(circle(0, 0, 10), chip.fill), Shape(notches, chip.ink), symbol(colour, 0, 0, 11)]
    return Group(face, x, y, radius / 10)


def front(colour: Colour) -> list[Mark]:
    """White at the edges, so that no colour shows from the side of a chip that lies face down."""
    return [Shape(box(0, 0, SIZE, SIZE), WHITE), disc(colour, SIZE / 2, SIZE / 2, SIZE / 2 - 2.5)]


def back() -> list[Mark]:
    """Dark, to hide the front. The pattern runs on across the cuts, so no cut marks a chip."""
    steps = range(round(SIZE / _SNOUT_PITCH) + 1)
    places = [(_SNOUT_PITCH * x, _SNOUT_PITCH * y) for x in steps for y in steps if (x + y) % 2]
    snouts = "".join(box(x - 3, y - 2.1, 6, 4.2, 2.1) for x, y in places)
    nostrils = "".join(box(x + at, y - 1, 1, 2, 0.5) for x, y in places for at in (-1.6, 0.6))
    whole = box(-BLEED, -BLEED, SIZE + 2 * BLEED, SIZE + 2 * BLEED)
    return [
        Group([Shape(whole, _DARK), Shape(snouts, _LIGHTER), Shape(nostrils, _DARK)], clip=whole)
    ]


def face_down(x: float, y: float, size: float) -> Mark:
    return Group(back(), x - size / 2, y - size / 2, size / SIZE, clip=box(0, 0, SIZE, SIZE))
