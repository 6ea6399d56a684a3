"""A sunburst, straight or whirled, whose rays change ink at each halo.

What misleads: the eye goes to the middle, and the area is at the rim.
"""

from itertools import cycle
from math import sqrt, tau

import numpy as np
from shapely.geometry.base import BaseGeometry as Shape

from spillebord.games.illusion.cards.shapes import CARD, FAR, curved, disc, heading, within
from spillebord.games.illusion.cards.sketch import WHITE, A, B, C, D, Ink, Sketch


def draw(sketch: Sketch) -> None:
    rng = sketch.rng
    centre, core = sketch.spot(240), rng.uniform(110, 210)
    count = rng.choice([10, 12, 14])
    whirl = rng.choice([0, rng.uniform(0.03, 0.07)])
    start, pitch = rng.uniform(0, tau), tau / count
    halo = core + rng.uniform(170, 300)
    # From the outside in, each band's outer radius, its ground, and the inks of its rays.
    schemes: list[list[tuple[float, Ink, tuple[Ink, ...]]]] = [
        [(FAR, WHITE, (A, B)), (halo, C, (WHITE,))],
        [(FAR, WHITE, (A, D)), (halo, C, (B,))],
        [(FAR, WHITE, (A,)), (halo + 230, WHITE, (B,)), (halo - 50, C, (WHITE,))],
        [(FAR, A, (WHITE,)), (halo + 200, WHITE, (C,)), (halo - 50, B, (D,))],
    ]
    bands = rng.choice(schemes)
    fill = rng.uniform(0.45, 0.62)
    inners = [outer for outer, _, _ in bands[1:]] + [core]
    for band, ((outer, ground, inks), inner) in enumerate(zip(bands, inners, strict=True)):
        rim = disc(centre, outer) if band else CARD
        angles = start + pitch * (np.arange(count) + band / 2)
        width = pitch * (1 - fill if band % 2 else fill)
        span = (inner - 30, min(outer, 1450) + 30)
        rays = within(rim, (_ray(centre, span, angle, width, whirl) for angle in angles))
        sketch.paint(ground, rim)
        for ray, ink in zip(rays, cycle(inks)):
            sketch.paint(ink, ray)
    sketch.paint(WHITE, disc(centre, core + 28))
    sketch.paint(D, disc(centre, core))


def _ray(
    centre: complex, span: tuple[float, float], angle: float, width: float, whirl: float
) -> Shape:
    root = np.linspace(sqrt(span[0]), sqrt(span[1]), 40)
    spine = root**2 * np.exp(1j * (angle + whirl * root))
    return curved(centre + spine * heading(-width / 2), centre + spine[::-1] * heading(width / 2))
