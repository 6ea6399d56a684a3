"""Plump flowers, as on a Nordic curtain: one huge bloom, and smaller ones around it.

What misleads: outer petals hold more than they seem to.
"""

from collections.abc import Iterator
from math import pi, sin, tau

import numpy as np
from shapely.geometry.base import BaseGeometry as Shape

from spillebord.games.illusion.cards.shapes import arc, bezier, disc, heading, polygon
from spillebord.games.illusion.cards.sketch import WHITE, Sketch


def draw(sketch: Sketch) -> None:
    rng = sketch.rng
    petals, pointed = rng.choice([(5, False), (6, False), (8, False), (8, True), (12, True)])
    for centre, size in _bed(sketch):
        ink = sketch.pick(size**2, unlike=[WHITE])
        eye = sketch.pick(size**2 / 6, unlike=[ink])
        start = rng.uniform(0, tau)
        sketch.paint(ink, _bloom(centre, size, petals, start, pointed))
        if size > 200:
            inner = sketch.pick(size**2 / 4, unlike=[ink, eye])
            sketch.paint(inner, _bloom(centre, size * 0.55, petals, start + pi / petals, pointed))
        sketch.paint(eye, disc(centre, size * (0.22 if size > 200 else 0.3)))


def _bed(sketch: Sketch) -> Iterator[tuple[complex, float]]:
    """Where each bloom goes and how large it is: always in the largest room that is left."""
    centre, size = sketch.spot(250), sketch.rng.uniform(390, 500)
    spots = np.array([sketch.spot(20) for _ in range(200)])
    room = np.full(len(spots), 330.0)
    for _ in range(sketch.rng.randint(7, 10)):
        yield centre, size
        room = np.minimum(room, abs(spots - centre) - size * 0.99)
        centre, size = spots[room.argmax()], room.max()
        if size < 70:
            return


def _bloom(centre: complex, size: float, petals: int, start: float, pointed: bool) -> Shape:
    half = pi / petals
    radius = size * sin(half) / (1 + sin(half)) * 0.97
    if pointed:
        side = bezier(0.5 * size * heading(-half), 0.85 * size * heading(-half), size, 6)
        petal = np.append(side, side.conj()[-2:0:-1])
    else:
        root = 0.42 * size * heading(-half)
        petal = np.append(root, arc(size - radius, radius, -pi / 2 - half, pi / 2 + half))
    return polygon(
        centre + np.concatenate([petal * heading(start + 2 * half * n) for n in range(petals)])
    )
