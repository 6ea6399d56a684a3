"""Op art: a chequered ball that seems to swell from a floor squeezed into a fold."""

from itertools import pairwise, product
from math import sin

import numpy as np

from spillebord.games.illusion.cards.drawing import HEIGHT, WIDTH
from spillebord.games.illusion.cards.shapes import MIDDLE, Points, box, curved, disc, heading
from spillebord.games.illusion.cards.sketch import WHITE, A, B, C, D, Ink, Sketch


def draw(sketch: Sketch) -> None:
    rng = sketch.rng
    _floor(sketch)
    centre, radius = sketch.spot(380), rng.uniform(320, 450)
    if sketch.chance(0.45):
        centre, radius = complex(rng.uniform(330, 450), rng.uniform(380, 480)), radius * 0.85
        _ball(
            sketch, complex(rng.uniform(620, 760), 1100), radius * 0.65, rng.choice([D, WHITE]), C
        )
    _ball(sketch, centre, radius, C, D)


def _floor(sketch: Sketch) -> None:
    rng = sketch.rng
    direction = rng.choice([1, 1j])
    fold = rng.uniform(-220, 220)
    rows = rng.choice([1, 8, 8])
    height = (HEIGHT if direction == 1 else WIDTH * 4 / 3) / rows
    steps = np.cumsum([0, *np.minimum(30 * 1.3 ** np.arange(11), 175)])
    for side, ink in ((1, A), (-1, B)):
        for (column, (near, far)), row in product(enumerate(pairwise(steps)), range(rows)):
            if (column + row + (side > 0)) % 2:
                top = (row - rows / 2) * height
                corners = complex(fold + side * near, top), complex(fold + side * far, top + height)
                sketch.paint(ink, box(*(MIDDLE + direction * corner for corner in corners)))


def _ball(sketch: Sketch, centre: complex, radius: float, ground: Ink, ink: Ink) -> None:
    rng = sketch.rng
    sketch.paint(WHITE, disc(centre, radius + 26))
    ball = disc(centre, radius)
    sketch.paint(ground, ball)
    turn = radius * heading(rng.uniform(-0.7, 0.7))
    count = 5 if radius < 280 else rng.choice([5, 7])
    columns = rng.choice([1, count, count])
    meridians, parallels = (pairwise(np.linspace(-1, 1, n + 1)) for n in (columns, count))
    for (column, (west, east)), (row, (north, south)) in product(
        enumerate(meridians), enumerate(parallels)
    ):
        if (column + row) % 2:
            corners = [
                complex(west, north),
                complex(east, north),
                complex(east, south),
                complex(west, south),
            ]
            flat = np.concatenate(
                [np.linspace(a, b, 24) for a, b in pairwise([*corners, corners[0]])]
            )
            sketch.paint(ink, ball & curved(centre + turn * 1.01 * _swollen(flat)).buffer(0))


def _swollen(square: Points) -> Points:
    """Maps a square onto a disc, with its middle enlarged."""
    x, y = np.sin(square.real * 1.2) / sin(1.2), np.sin(square.imag * 1.2) / sin(1.2)
    return np.asarray(x * np.sqrt(1 - y**2 / 2) + 1j * y * np.sqrt(1 - x**2 / 2))
