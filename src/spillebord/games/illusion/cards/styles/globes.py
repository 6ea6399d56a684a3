"""Op art: balls that seem to swell, over a floor squeezed into a fold.

What misleads: a ball against a half-white floor.
"""

from itertools import pairwise, product
from math import sin, tau
from random import Random

import numpy as np

from spillebord.games.illusion.cards.drawing import HEIGHT, WIDTH
from spillebord.games.illusion.cards.shapes import MIDDLE, Points, box, curved, disc, heading
from spillebord.games.illusion.cards.sketch import WHITE, A, B, C, D, Ink, Sketch


def draw(sketch: Sketch) -> None:
    rng = sketch.rng
    _floor(sketch)
    centre, radius = sketch.spot(380), rng.uniform(300, 520)
    if sketch.chance(0.45):
        centre, radius = complex(rng.uniform(330, 450), rng.uniform(380, 480)), radius * 0.8
        _ball(sketch, complex(rng.uniform(620, 760), 1100), radius * 0.65, D, C)
    _ball(sketch, centre, radius, C, D)


def _floor(sketch: Sketch) -> None:
    rng = sketch.rng
    direction = rng.choice([1, 1j])
    fold = rng.uniform(-330, 330)
    rows = rng.choice([1, 6, 8])
    height = (HEIGHT if direction == 1 else WIDTH * 4 / 3) / rows
    steps = np.cumsum([0, *np.minimum(38 * 1.33 ** np.arange(9), 200)])
    for side, ink in ((1, A), (-1, B)):
        for (column, (near, far)), row in product(enumerate(pairwise(steps)), range(rows)):
            if (column + row + (side > 0)) % 2:
                top = (row - rows / 2) * height
                corners = complex(fold + side * near, top), complex(fold + side * far, top + height)
                sketch.paint(ink, box(*(MIDDLE + direction * corner for corner in corners)))


def _ball(sketch: Sketch, centre: complex, radius: float, ground: Ink, ink: Ink) -> None:
    rng = sketch.rng
    sketch.paint(ground, disc(centre, radius))
    turn = radius * heading(rng.uniform(-0.7, 0.7))
    count = 5 if radius < 280 else rng.choice([5, 7])
    for mark in rng.choice([_squares, _squares, _belts, _spots])(rng, count):
        sketch.paint(ink, curved(centre + turn * 1.03 * _swollen(mark)))
    sketch.paint(WHITE, disc(centre, radius + 30) - disc(centre, radius))


# Marks are outlines on a flat square that runs from -1 to 1 each way.
def _squares(_: Random, count: int) -> list[Points]:
    return [_oblong(middle, (1 + 1j) / count) for middle in _middles(count)[1::2]]


def _belts(rng: Random, count: int) -> list[Points]:
    half = complex(1, rng.uniform(0.3, 0.6) / count)
    return [_oblong(1j * middle.imag, half) for middle in _middles(count)[:count]]


def _spots(rng: Random, _: int) -> list[Points]:
    spot = np.exp(1j * np.linspace(0, tau, 36, endpoint=False)) * rng.uniform(0.16, 0.22)
    return [middle + spot for middle in _middles(4)]


def _middles(count: int) -> list[complex]:
    steps = [(2 * step + 1) / count - 1 for step in range(count)]
    return [complex(x, y) for x, y in product(steps, repeat=2)]


def _oblong(middle: complex, half: complex) -> Points:
    corners = [half, -half.conjugate(), -half, half.conjugate(), half]
    return middle + np.interp(np.arange(128) / 32, range(5), corners)


def _swollen(square: Points) -> Points:
    """Maps a square onto a disc, with its middle enlarged."""
    x, y = np.sin(square.real * 1.2) / sin(1.2), np.sin(square.imag * 1.2) / sin(1.2)
    return np.asarray(x * np.sqrt(1 - y**2 / 2) + 1j * y * np.sqrt(1 - x**2 / 2))
