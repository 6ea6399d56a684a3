"""Winding paths made of quarter turns: some fat, some thin, with a lake between them.

What misleads: long thin lines against a pool.
"""

from math import pi, sqrt
from random import Random

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry as Shape

from spillebord.games.illusion.cards.shapes import CARD, arc, heading, lattice
from spillebord.games.illusion.cards.sketch import WHITE, A, Sketch


def draw(sketch: Sketch) -> None:
    rng = sketch.rng
    size = rng.choice([220, 250, 280])
    widths = rng.choice(
        [(0.33, 0.33, 0.33, 0.33), (0.33, 0.33, 0.33, 0.17), (0.34, 0.3, 0.34, 0.22)]
    )
    paths = _paths(rng, size, rng.choice([0, pi / 4]))
    taken = [WHITE]
    if sketch.chance(0.65):
        sketch.paint(A, rng.choice(_lakes(paths)[:3]))
        taken.append(A)
    for path in sorted(paths, key=lambda path: -path.length):
        ink = sketch.pick(path.length, unlike=taken)
        if path.is_closed and path.length < 4 * size:
            pond = shapely.Polygon(shapely.get_coordinates(path))
            sketch.paint(sketch.pick(size, unlike=[ink, WHITE]), pond)
        sketch.paint(ink, path.buffer(size * widths[ink] / 2, quad_segs=6))


def _lakes(paths: list[Shape]) -> list[Shape]:
    """The pieces that the paths cut the card into, largest first."""
    shores = shapely.union_all([*paths, CARD.boundary])
    return sorted(shapely.get_parts(shapely.polygonize([shores])), key=lambda lake: -lake.area)


def _paths(rng: Random, size: float, slant: float) -> list[Shape]:
    """Truchet's tiling: each square holds two quarter circles, one way round or the other."""
    turns = []
    for centre in lattice(size, heading(slant)):
        corner = slant + pi / 4 + rng.randrange(2) * pi / 2
        for angle in (corner, corner + pi):
            hub = centre + size / sqrt(2) * heading(angle)
            turns.append(arc(hub, size / 2, angle + 3 * pi / 4, angle + 5 * pi / 4))
    # Rounded, the ends of neighbouring turns are equal, and so they join.
    points = np.round(turns, 2)
    lines = np.asarray(shapely.linestrings(points.real, points.imag))
    return list(shapely.get_parts(shapely.line_merge(shapely.multilinestrings(lines))))
