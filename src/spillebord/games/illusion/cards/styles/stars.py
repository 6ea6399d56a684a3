"""One great star in nested outlines, with small ones wheeling around it."""

from itertools import cycle
from math import pi, tau

import numpy as np

from spillebord.games.illusion.cards.drawing import HEIGHT, WIDTH
from spillebord.games.illusion.cards.shapes import CARD, MIDDLE, disc, heading, star
from spillebord.games.illusion.cards.sketch import WHITE, A, B, C, D, Sketch

# Points, and the inner radius as a part of the outer.
_KINDS = ((4, 0.45), (5, 0.52), (5, 0.52), (8, 0.6), (12, 0.72))
_NESTS = ((B, WHITE, C), (B, C, WHITE, D), (B, C, B, C, D), (C, WHITE, B, WHITE, D), (B, C, D))


def draw(sketch: Sketch) -> None:
    rng = sketch.rng
    points, inner = rng.choice(_KINDS)
    centre, radius = sketch.spot(340), rng.uniform(470, 640)
    angle = -pi / 2 + rng.choice([0, rng.uniform(-0.3, 0.3)])
    halo = rng.choice([1.04 * radius, 0.86 * radius])
    night, day = rng.choice([(A, WHITE), (WHITE, A)])
    if night == A:
        halo = 1.04 * radius
    sketch.paint(night, CARD)
    sketch.paint(day, disc(centre, halo))
    sketch.paint(WHITE, star(centre, radius + 30 / inner, inner, points, angle))
    nest = rng.choice(_NESTS)
    for step, ink in enumerate(nest):
        sketch.paint(
            ink, star(centre, radius * (1 - step / (len(nest) + 0.6)), inner, points, angle)
        )
    orbit, size = max(halo, radius) + 10, rng.uniform(58, 75)
    for ink in cycle(rng.choice([(D,), (D, C)] if night == WHITE else [(WHITE, D), (D, WHITE)])):
        orbit += size
        if orbit > HEIGHT:
            break
        count = int(pi * orbit / size / 1.1)
        for bearing in angle + tau * (np.arange(count) + 0.5) / count:
            at = centre + orbit * heading(bearing)
            if (
                abs(at.real - MIDDLE.real) < WIDTH / 2 + size / 2
                and abs(at.imag - MIDDLE.imag) < HEIGHT / 2 + size / 2
            ):
                sketch.paint(ink, star(at, size, min(inner, 0.55), min(points, 8), bearing))
        orbit += size
        size *= 1.22
