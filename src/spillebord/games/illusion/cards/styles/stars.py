"""One great star, nested or cut like a compass rose, with small ones wheeling around it.

What misleads: outlines against a core and specks.
"""

from collections.abc import Sequence
from itertools import cycle
from math import pi, tau

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry as Shape

from spillebord.games.illusion.cards.shapes import CARD, heading, in_sight, placed, polygon, star
from spillebord.games.illusion.cards.sketch import WHITE, A, B, C, D, Ink, Sketch

# Points, and the inner radius as a part of the outer.
_KINDS = ((5, 0.52), (5, 0.48), (8, 0.58), (10, 0.66))
_NESTS = ((B, WHITE, C), (B, C, WHITE, D), (B, C, B, C, D), (C, WHITE, B, WHITE, D), (B, C, D))


def draw(sketch: Sketch) -> None:
    rng = sketch.rng
    points, inner = rng.choice(_KINDS)
    centre, radius = sketch.spot(380), rng.uniform(440, 600)
    angle = -pi / 2 + rng.choice([0, rng.uniform(-0.3, 0.3)])

    def outline(reach: float) -> Shape:
        return star(centre, reach, inner, points, angle)

    great = outline(radius + 34 / inner)
    night = outline(radius * rng.uniform(1.35, 1.6) + 60)
    inside = sketch.chance(0.5)
    sketch.paint(A, night if inside else CARD)
    sketch.paint(WHITE, great if inside else outline(radius * 1.35))
    _scatter(
        sketch,
        centre,
        night if inside else outline(radius * 1.35),
        (D,) if inside else (WHITE, D),
        points,
    )
    if sketch.chance(0.4):
        sketch.paint(B, outline(radius))
        tips = angle + tau * np.arange(points) / points
        facet = polygon([0, radius, radius * inner * heading(pi / points)])
        sketch.paint(C, *(placed(facet, centre, heading(tip)) for tip in tips))
        return
    nest = rng.choice(_NESTS)
    for step, ink in enumerate(nest):
        sketch.paint(ink, outline(radius * (1 - step / (len(nest) + 0.6))))


def _scatter(
    sketch: Sketch, centre: complex, clearing: Shape, inks: Sequence[Ink], points: int
) -> None:
    """Rings of small stars, each as large as the room beside the clearing allows."""
    pitch = sketch.rng.uniform(165, 200)
    for ring, ink in zip(range(2, 8), cycle(inks)):
        for bearing in np.linspace(0, tau, 6 * ring, endpoint=False) + ring:
            at = centre + ring * pitch * heading(bearing)
            if in_sight(at, 20):
                size = min(pitch * 0.47, clearing.distance(shapely.Point(at.real, at.imag)))
                if size > 42:
                    sketch.paint(ink, star(at, size, 0.52, min(points, 8), bearing))
