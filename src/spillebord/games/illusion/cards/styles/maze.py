"""Winding paths made of quarter turns: some fat, some thin, and the closed ones filled."""

from math import pi, sqrt
from random import Random

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry as Shape

from spillebord.games.illusion.cards.shapes import arc, disc, heading, lattice
from spillebord.games.illusion.cards.sketch import INKS, WHITE, A, Sketch


def draw(sketch: Sketch) -> None:
    rng = sketch.rng
    size = rng.choice([200, 225, 250])
    widths = rng.choice(
        [(0.33, 0.33, 0.33, 0.33), (0.33, 0.33, 0.33, 0.17), (0.34, 0.3, 0.34, 0.22)]
    )
    paths = _paths(rng, size, rng.choice([0, pi / 4]))
    inks = set(INKS)
    if sketch.chance(0.5):
        sketch.paint(A, disc(sketch.spot(250), rng.uniform(400, 600)))
        inks.remove(A)
    for path in sorted(paths, key=lambda path: -path.length):
        ink = sketch.pick(path.length, unlike={*INKS, WHITE} - inks)
        if path.is_closed:
            lake = shapely.Polygon(shapely.get_coordinates(path))
            sketch.paint(sketch.pick(lake.area / size, unlike=[ink, WHITE]), lake)
        sketch.paint(ink, path.buffer(size * widths[ink] / 2, quad_segs=6))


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
    lines = shapely.linestrings(points.real, points.imag)
    return list(shapely.get_parts(shapely.line_merge(shapely.multilinestrings(lines))))
