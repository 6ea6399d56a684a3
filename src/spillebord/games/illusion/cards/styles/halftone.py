"""A printer's screen, hugely enlarged: two inks dissolve into dots around a solid emblem.

What misleads: many dots against one shape.
"""

from math import pi, tau
from random import Random

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry as Shape

from spillebord.games.illusion.cards.shapes import (
    MIDDLE,
    disc,
    grown,
    heading,
    lattice,
    leaf,
    placed,
    polygon,
    sector,
)
from spillebord.games.illusion.cards.sketch import WHITE, A, B, C, D, Ink, Sketch


def draw(sketch: Sketch) -> None:
    rng = sketch.rng
    pitch = rng.uniform(118, 140)
    slope = heading(rng.choice([pi / 2, pi / 2, pi / 4, pi / 3]))
    seam, fade = rng.uniform(-200, 200), rng.uniform(1500, 2300)
    centre = MIDDLE + slope * complex(seam, rng.uniform(-130, 130))
    emblem = rng.choice([_eclipse, _diamond, _hourglass, _eye])(rng)
    layers = [(ink, placed(shape, centre, slope)) for ink, shape in emblem]
    clearing = grown(shapely.union_all([shape for _, shape in layers]), 24)
    for point in lattice(pitch, slope * heading(rng.choice([0, pi / 4]))):
        across = ((point - MIDDLE) / slope).real - seam
        # Fuller than this, four dots would leave a white speck too small to print.
        size = pitch * min(0.58, 0.22 + abs(across) / fade)
        if clearing.distance(shapely.Point(point.real, point.imag)) > size * 0.6:
            sketch.paint(A if across > 0 else B, disc(point, size))
    sketch.paint(WHITE, clearing)
    for ink, shape in layers:
        sketch.paint(ink, shape)


Emblem = list[tuple[Ink, Shape]]


def _eclipse(rng: Random) -> Emblem:
    radius, away = rng.uniform(260, 400), heading(rng.uniform(0, tau))
    return [(C, disc(0, radius)), (D, disc(away * radius / 4, radius * rng.uniform(0.5, 0.65)))]


def _diamond(rng: Random) -> Emblem:
    radius, rings = rng.uniform(380, 520), rng.randint(2, 5)
    corners = np.array([1.1, 0.9j, -1.1, -0.9j]) * radius
    return [((C, D)[ring % 2], polygon(corners * (1 - ring / rings))) for ring in range(rings)]


def _hourglass(rng: Random) -> Emblem:
    bowls = [
        sector(-radius, radius, -pi / 2, pi / 2)
        for radius in (rng.uniform(240, 400), rng.uniform(240, 400))
    ]
    return [(C, placed(bowls[0], -12)), (D, placed(bowls[1], 12, -1))]


def _eye(rng: Random) -> Emblem:
    reach = rng.uniform(440, 580)
    lids = leaf(-1j * reach, 1j * reach, 0.56)
    return [(C, lids), (WHITE, disc(0, reach * 0.47)), (D, disc(0, reach * 0.41))]
