"""Rolling fields from edge to edge, some ploughed, with a sun caught between them.

What misleads: solid hills against furrows.
"""

from math import pi, tau
from random import Random

import numpy as np
from shapely.geometry.base import BaseGeometry as Shape

from spillebord.games.illusion.cards.drawing import HEIGHT, WIDTH
from spillebord.games.illusion.cards.shapes import FAR, box, curved, disc, sector, within
from spillebord.games.illusion.cards.sketch import WHITE, A, Sketch

_HEDGE = 24j


def draw(sketch: Sketch) -> None:
    rng = sketch.rng
    count, phase = rng.randint(5, 7), rng.uniform(0, tau)
    x = np.linspace(-20, WIDTH + 20, 80)
    crests = []
    for level in np.linspace(0, HEIGHT, count + 1)[1:-1]:
        phase += rng.uniform(2.4, 3.6)
        crests.append(
            x + 1j * (level + rng.uniform(80, 140) * np.sin(x / rng.uniform(170, 280) + phase))
        )
    floor = [WIDTH + 20 + FAR * 1j, -20 + FAR * 1j]
    sunrise, fallow = rng.randint(2, count - 2), rng.randrange(2)
    ink = WHITE
    for number, crest in enumerate([x - 40j, *crests]):
        if number == sunrise:
            _sun(sketch, rng.choice(list(crest[22:58])))
        ink = sketch.pick(1, unlike=[ink, WHITE, A])
        field = curved(crest, floor)
        sketch.paint(WHITE, curved(crest - _HEDGE, floor))
        if number % 2 == fallow:
            sketch.paint(ink, field)
        else:
            level = crest.imag.mean()
            band = field & box(1j * (level - 200), WIDTH + 1j * (level + 620))
            sketch.paint(ink, *within(band, _furrows(rng, level)))


def _sun(sketch: Sketch, horizon: complex) -> None:
    radius = sketch.rng.uniform(190, 310)
    centre = horizon - 1j * radius * sketch.rng.uniform(0.45, 0.8)
    sketch.paint(WHITE, disc(centre, radius + _HEDGE.imag))
    sketch.paint(A, disc(centre, radius))


def _furrows(rng: Random, level: float) -> list[Shape]:
    end = complex(rng.uniform(0, WIDTH), level - 600)
    pitch, fill = rng.uniform(0.13, 0.18), rng.uniform(0.45, 0.62)
    return [
        sector(end, FAR, angle, angle + fill * pitch)
        for angle in np.arange(0.15, pi - 0.15, pitch).tolist()
    ]
