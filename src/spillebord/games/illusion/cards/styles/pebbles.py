"""Smooth stones packed tight: a few boulders, against drifts of gravel.

What misleads: one stone against a drift.
"""

from math import ceil, pi, sqrt, tau
from random import Random

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry as Shape

from spillebord.games.illusion.cards.shapes import CARD, grown, heading, within
from spillebord.games.illusion.cards.sketch import WHITE, Sketch

_GOLDEN_ANGLE = pi * (3 - sqrt(5))


def draw(sketch: Sketch) -> None:
    rng = sketch.rng
    beds = [bed for bed in _cells(rng, CARD, rng.uniform(320, 400)) if bed.area > 5000]
    beds.sort(key=lambda bed: -bed.area)
    drifts = rng.sample(range(max(4, len(beds) * 2 // 3)), 3)
    cored = rng.choice([0.2, 0.8])
    for number, bed in enumerate(beds):
        ink = sketch.pick(bed.area, unlike=[WHITE])
        if number in drifts:
            sketch.paint(
                ink, *(_stone(cell, 8) for cell in _cells(rng, bed, rng.uniform(115, 150)))
            )
            continue
        stone = _stone(bed, 11)
        sketch.paint(ink, stone)
        if stone.area > 40_000 and sketch.chance(cored):
            for scale in rng.choice([[0.55], [0.7, 0.4]]):
                ink = sketch.pick(bed.area / 3, unlike=[ink])
                sketch.paint(ink, affinity.scale(stone, scale, scale, origin="centroid"))


def _cells(rng: Random, bed: Shape, pitch: float) -> list[Shape]:
    """The bed, shared out among points that are evenly spread but in no rows."""
    count = np.arange(ceil(2.5 * bed.area / pitch**2) + 2)
    middle = complex(bed.centroid.x, bed.centroid.y)
    turn = rng.uniform(0, tau) + count * _GOLDEN_ANGLE
    sites = middle + pitch * np.sqrt((count + 0.5) / pi) * np.exp(1j * turn)
    sites += [pitch * 0.2 * heading(rng.uniform(0, tau)) for _ in count]
    sites = sites[shapely.contains_xy(bed.buffer(-pitch / 6), sites.real, sites.imag)]
    points = shapely.multipoints(np.column_stack([sites.real, sites.imag]))
    return within(bed, shapely.get_parts(shapely.voronoi_polygons(points, extend_to=CARD)))


def _stone(cell: Shape, gap: float) -> Shape:
    roundness = max(1.25 * cell.area / cell.length - gap / 2, 16)
    if (heart := cell.buffer(-gap - roundness)).is_empty:
        roundness *= 0.7
        heart = cell.buffer(-gap - roundness)
    return grown(heart, roundness)
