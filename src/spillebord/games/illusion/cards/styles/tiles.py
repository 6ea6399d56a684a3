"""Bauhaus tiles: quarter circles, eyes and combs on a grid, with a few tiles writ large.

What misleads: one colour is both figure and ground.
"""

from itertools import cycle, product
from math import pi
from random import Random

import numpy as np
from shapely.geometry.base import BaseGeometry as Shape

from spillebord.games.illusion.cards.drawing import WIDTH
from spillebord.games.illusion.cards.shapes import MIDDLE, arc, box, disc, placed, polygon, sector
from spillebord.games.illusion.cards.sketch import WHITE, Ink, Sketch

Cell = tuple[int, int]


def draw(sketch: Sketch) -> None:
    rng = sketch.rng
    columns, rows = rng.choice([(3, 5), (4, 6), (4, 6), (5, 7)])
    size = WIDTH / columns
    motifs = [_quarter, *rng.sample(_MOTIFS, rng.randint(1, 3))]
    grounds: dict[Cell, Ink] = {}
    for (x, y), span in _layout(rng, columns, rows):
        beside = {grounds.get(cell, WHITE) for cell in ((x - 1, y), (x, y - 1))}
        ground = grounds[x, y] = sketch.pick(span**2 * 0.4, unlike=beside - {WHITE})
        figure = sketch.pick(span**2 * 0.6, unlike=[ground])
        half = span * size / 2
        centre = MIDDLE + complex(x + (span - columns) / 2, y + (span - rows) / 2) * size
        turn = 1j ** rng.randrange(4)
        shapes = [box(-half * (1 + 1j), half * (1 + 1j)), *rng.choice(motifs)(half)]
        for ink, shape in zip(cycle((ground, figure)), shapes):
            sketch.paint(ink, placed(shape, centre, turn))


def _layout(rng: Random, columns: int, rows: int) -> list[tuple[Cell, int]]:
    """Each tile's first cell, and how many cells wide it is."""
    free = set(product(range(columns), range(rows)))
    large = []
    for _ in range(columns - 2):
        x, y = rng.randrange(columns - 1), rng.randrange(rows - 1)
        if (block := set(product((x, x + 1), (y, y + 1)))) <= free:
            free -= block
            large.append(((x, y), 2))
    return large + [(cell, 1) for cell in sorted(free)]


# A motif is drawn about the tile's middle. Its shapes take turns: figure, ground, figure…
def _quarter(half: float) -> list[Shape]:
    return [sector(-half * (1 + 1j), 2 * half, 0, pi / 2)]


def _rainbow(half: float) -> list[Shape]:
    return [sector(-half * (1 + 1j), half * reach, 0, pi / 2) for reach in (2, 1.6, 1.2, 0.8, 0.4)]


def _bowls(half: float) -> list[Shape]:
    lower = sector(0, half, 0, pi)
    return [lower | placed(lower, -half * 1j)]


def _eye(half: float) -> list[Shape]:
    lid = arc(-half * (1 + 1j), 2 * half, 0, pi / 2)[:-1]
    return [polygon(np.append(lid, -lid)), disc(0, 0.4 * half)]


def _ring(half: float) -> list[Shape]:
    return [disc(0, 0.8 * half), disc(0, 0.38 * half)]


def _sail(half: float) -> list[Shape]:
    return [polygon([half * (-1 - 1j), half * (1 + 1j), half * (-1 + 1j)])]


def _comb(half: float) -> list[Shape]:
    return [box(half * (-1 - 1j), half * (1 + 1j * down / 3)) for down in (2, 1, 0, -1, -2)]


_MOTIFS = (_rainbow, _bowls, _eye, _ring, _sail, _comb)
