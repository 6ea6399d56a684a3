"""Op-art bands that ripple or zigzag, swelling and thinning as they go."""

from itertools import cycle
from math import ceil, pi, tau

import numpy as np

from spillebord.games.illusion.cards.drawing import HEIGHT, WIDTH
from spillebord.games.illusion.cards.shapes import MIDDLE, curved, heading
from spillebord.games.illusion.cards.sketch import A, B, C, D, Sketch

_ORDERS = ((A, B, C, D), (A, B, A, C, A, D), (A, A, B, B, C, C, D, D), (A, B, A, B, C, D, C, D))


def draw(sketch: Sketch) -> None:
    rng = sketch.rng
    direction = heading(rng.choice([0, pi / 2, pi / 2, pi / 4]))
    reach = (abs(direction.real) * WIDTH + abs(direction.imag) * HEIGHT) / 2
    depth = (abs(direction.imag) * WIDTH + abs(direction.real) * HEIGHT) / 2 + 200
    length = rng.uniform(450, 800)
    halves = ceil(2 * reach / length)
    kind = rng.choice(["ripple", "beads", "zigzag"])
    phase = np.linspace(-halves * pi, halves * pi, 2 * halves * (1 if kind == "zigzag" else 32) + 1)
    sway = {"ripple": 0.11, "beads": 0, "zigzag": 0.16}[kind] * length
    drift = rng.uniform(0.002, 0.005) if kind == "ripple" else 0
    swell = rng.uniform(0.55, 0.7) if kind == "beads" else rng.uniform(0.35, 0.5)
    widths = rng.sample([52, 75, 115, 170], 4)
    gap = rng.uniform(34, 60)
    inks = cycle(rng.choice(_ORDERS))

    level, pinch = -depth, 1
    edge = np.zeros_like(phase)
    while level < depth:
        ink = next(inks)
        bulge = pinch * swell * (widths[ink] - 15) * np.cos(phase + drift * level)
        # Each band pushes the next aside, and the next gives way, so the gaps stay open.
        far = edge + widths[ink] + bulge - edge * 0.15
        sides = [
            phase * length / tau
            + 1j * (level + offset + sway * np.cos(phase + drift * (level + by)))
            for offset, by in ((edge, 0), (far, widths[ink]))
        ]
        sketch.paint(
            ink, curved(MIDDLE + direction * sides[0], MIDDLE + direction * sides[1][::-1])
        )
        edge = far - widths[ink]
        level += widths[ink] + gap
        pinch = -pinch
