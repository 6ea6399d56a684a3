"""Plump flowers, as on a Nordic curtain: one huge bloom, and smaller ones around it."""

from math import pi, sin, tau

import numpy as np
from shapely.geometry.base import BaseGeometry as Shape

from spillebord.games.illusion.cards.shapes import CARD, arc, bezier, disc, heading, polygon
from spillebord.games.illusion.cards.sketch import WHITE, A, Sketch


def draw(sketch: Sketch) -> None:
    rng = sketch.rng
    petals, pointed = rng.choice([(5, False), (6, False), (8, False), (8, True), (12, True)])
    ground = rng.choice([WHITE, WHITE, A])
    sketch.paint(ground, CARD)
    blooms = [(sketch.spot(250), rng.uniform(390, 500))]
    spots = [sketch.spot(20) for _ in range(150)]
    for _ in range(rng.randint(6, 9)):
        room = [min(abs(spot - at) - size * 0.97 for at, size in blooms) for spot in spots]
        best = max(range(len(spots)), key=lambda n: min(room[n], 330))
        if room[best] > 70:
            blooms.append((spots[best], min(room[best], 330)))
    for centre, size in blooms:
        ink = sketch.pick(size**2, unlike=[ground])
        eye = sketch.pick(size**2 / 6, unlike=[ink])
        start = rng.uniform(0, tau)
        sketch.paint(ink, _bloom(centre, size, petals, start, pointed))
        if size > 200:
            inner = sketch.pick(size**2 / 4, unlike=[ink, eye])
            sketch.paint(inner, _bloom(centre, size * 0.55, petals, start + pi / petals, pointed))
        sketch.paint(eye, disc(centre, size * (0.22 if size > 200 else 0.3)))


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
