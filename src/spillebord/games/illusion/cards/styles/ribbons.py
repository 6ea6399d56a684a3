"""A striped ribbon that winds around pegs, as on a wall of the seventies.

What misleads: length against width.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import pi

import numpy as np

from spillebord.games.illusion.cards.shapes import FAR, MIDDLE, Points, arc, disc, heading, polygon
from spillebord.games.illusion.cards.sketch import WHITE, A, B, C, D, Sketch

_BENDS = range(-3, 4)
_WEAVES = ((A, B, C), (A, WHITE, B, WHITE, C), (A, B, WHITE, C), (A, B, C, B, A), (A, B, A, B, C))


def draw(sketch: Sketch) -> None:
    rng = sketch.rng
    breadth, hole = rng.uniform(240, 370), rng.uniform(85, 150)
    radius = breadth / 2 + hole
    direction = heading(rng.choice([0, 0, pi / 6, pi / 4]))
    origin = MIDDLE + 1j * direction * rng.uniform(-radius, radius)
    hubs = [(-1) ** n * rng.uniform(20, 240) + 2j * radius * bend for n, bend in enumerate(_BENDS)]
    inks = rng.choice(_WEAVES)
    weights = [0.5 if ink == WHITE else rng.choice([0.7, 1, 2.2]) for ink in inks]
    edges = [breadth * (part / sum(weights) - 0.5) for part in accumulate(weights, initial=0)]
    pegs, peg = hubs, D
    if sketch.chance(0.55):
        shore = _course(hubs, radius, breadth / 2 + 26)
        land = np.append(shore, [shore[-1] + FAR, shore[0] + FAR])
        sketch.paint(D, polygon(origin + direction * land))
        pegs, peg = hubs[::2], rng.choice([B, C])
    for ink, (near, far) in zip(inks, pairwise(edges), strict=True):
        outline = np.append(_course(hubs, radius, near), _course(hubs, radius, far)[::-1])
        sketch.paint(ink, polygon(origin + direction * outline))
    sketch.paint(peg, *(disc(origin + direction * hub, hole - 26) for hub in pegs))


def _course(hubs: Sequence[complex], radius: float, offset: float) -> Points:
    """The line that passes each hub in turn, on the right and on the left."""
    bends = (
        arc(hub, radius + offset, -pi / 2, pi / 2)
        if bend % 2 == 0
        else arc(hub, radius - offset, -pi / 2, -3 * pi / 2)
        for bend, hub in enumerate(hubs)
    )
    return np.concatenate(list(bends))
