"""Rings around one centre, cut across so that each side has its own inks.

What misleads: a narrow outer ring against a broad inner one.
"""

from itertools import pairwise
from math import pi, tau
from random import Random

import numpy as np

from spillebord.games.illusion.cards.shapes import FAR, MIDDLE, heading, sector
from spillebord.games.illusion.cards.sketch import Ink, Sketch


def draw(sketch: Sketch) -> None:
    rng = sketch.rng
    centre = MIDDLE + complex(rng.uniform(-130, 130), rng.uniform(-260, 260))
    start = rng.choice([0, pi / 2, pi / 4, rng.uniform(0, pi)])
    slices = rng.choice([2, 2, 3, 4, 4])
    slip = rng.choice([0, rng.uniform(60, 150)]) if slices == 2 else 0
    rings = list(pairwise([FAR, *_radii(rng), 0]))
    beside: dict[float, list[Ink]] = {}
    for first, last in pairwise(np.linspace(start, start + tau, slices + 1)):
        outside: list[Ink] = []
        for outer, inner in rings:
            # Counted small, so that the corners are not always given to the same ink.
            area = min(outer, inner + 100) ** 2 - inner**2
            ink = sketch.pick(area, unlike=[*outside, *beside.get(outer, [])])
            sketch.paint(ink, sector(centre + slip * heading(first), outer, first, last))
            outside = beside[outer] = [ink]


def _radii(rng: Random) -> list[float]:
    """From the rim inwards: broad rings, with runs of narrow ones between."""
    radii = [rng.uniform(520, 760)]
    while radii[-1] > 190:
        steps = [rng.uniform(30, 40)] * 3 if rng.random() < 0.3 else [rng.uniform(65, 135)]
        for step in steps:
            radii.append(radii[-1] - step)
    return radii
