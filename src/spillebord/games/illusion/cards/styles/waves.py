"""Op-art bands that ripple, zigzag, or swell like strings of beads.

What misleads: thin bands against swelling ones.
"""

from itertools import cycle
from math import ceil, pi, tau

import numpy as np

from spillebord.games.illusion.cards.drawing import HEIGHT, WIDTH
from spillebord.games.illusion.cards.shapes import MIDDLE, Points, curved, heading
from spillebord.games.illusion.cards.sketch import A, B, C, D, Sketch

_ORDERS = ((A, B, C, D), (A, B, A, C, A, D), (A, A, B, B, C, C, D, D), (A, B, A, B, C, D, C, D))
_FAT = 110


def draw(sketch: Sketch) -> None:
    rng = sketch.rng
    direction = heading(rng.choice([0, pi / 2, pi / 2, pi / 4]))
    reach = (abs(direction.real) * WIDTH + abs(direction.imag) * HEIGHT) / 2
    depth = (abs(direction.imag) * WIDTH + abs(direction.real) * HEIGHT) / 2 + 200
    length, jagged = rng.uniform(420, 700), sketch.chance(0.3)
    halves = ceil(2 * reach / length)
    phase = np.linspace(-halves * pi, halves * pi, 2 * halves * (1 if jagged else 32) + 1)
    beaded = sketch.chance(0.5)
    widths = rng.sample([40, 55, 165, 165] if beaded else [45, 70, 100, 150], 4)
    sway = 70 if beaded else length * (0.16 if jagged else 0.11)
    drift = 0 if beaded or jagged else rng.uniform(0.003, 0.0055)
    gap = rng.uniform(34, 60)

    def edge(level: float, sway: float) -> Points:
        wave = phase * length / tau + 1j * (level + sway * np.cos(phase + drift * level))
        return MIDDLE + direction * wave

    level, inks = -depth, cycle(rng.choice(_ORDERS))
    while level < depth:
        ink = next(inks)
        near = edge(level, sway)
        if beaded and widths[ink] > _FAT:
            sway = -sway
        sketch.paint(ink, curved(near, edge(level + widths[ink], sway)[::-1]))
        level += widths[ink] + gap
