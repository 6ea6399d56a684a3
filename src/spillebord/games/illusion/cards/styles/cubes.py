"""Tumbling blocks, and a hollow or ruled one that has outgrown the rest.

What misleads: one large face against many small ones.
"""

from collections.abc import Sequence
from itertools import product
from math import tau

import numpy as np

from spillebord.games.illusion.cards.shapes import heading, in_sight, polygon
from spillebord.games.illusion.cards.sketch import WHITE, A, B, C, D, Ink, Sketch

_SIXTH = heading(tau / 6)


def draw(sketch: Sketch) -> None:
    rng = sketch.rng
    edge = rng.uniform(140, 220) * rng.choice([1j, 1j, 1])
    hub = sketch.spot(330)
    tops, sides = rng.choice([((A, A), (B, B)), ((A, A), (B, C)), ((A, D), (B, B))])
    for across, down in product(range(-6, 7), repeat=2):
        centre = hub + edge * (1 + _SIXTH) * (across + down * _SIXTH)
        if abs(centre - hub) > abs(edge) and in_sight(centre, abs(edge)):
            _cube(sketch, centre, edge, (tops[down % 2], sides[down % 2]))
    giant = edge * (3 if abs(edge) < 190 else 2)
    rim = giant * (1 + 30 / abs(giant))
    sketch.paint(WHITE, polygon([hub + rim * _SIXTH**corner for corner in range(6)]))
    faces = rng.choice([(C, D, B), (D, C, A), (C, A, D)])
    _cube(sketch, hub, giant, faces)
    if sketch.chance(0.5):
        _cube(sketch, hub, -giant * rng.uniform(0.45, 0.6), (faces[0], faces[1], WHITE))
    else:
        steps = rng.choice([5, 7])
        for step in range(steps - 1, 0, -1):
            _cube(
                sketch, hub, giant * step / steps, faces if step % 2 else (WHITE, WHITE, faces[2])
            )


def _cube(sketch: Sketch, centre: complex, edge: complex, inks: Sequence[Ink]) -> None:
    for face, ink in enumerate(inks):
        corners = (centre + edge * _SIXTH ** (2 * face + corner) for corner in range(3))
        sketch.paint(ink, polygon(np.round([centre, *corners], 2)))
