"""A constructivist poster: a disc on a slanting edge, with beams and a wedge."""

from math import pi, tau
from random import Random

from shapely.geometry.base import BaseGeometry as Shape

from spillebord.games.illusion.cards.shapes import (
    FAR,
    MIDDLE,
    bar,
    beyond,
    disc,
    heading,
    placed,
    polygon,
    sector,
)
from spillebord.games.illusion.cards.sketch import WHITE, A, B, C, D, Ink, Sketch


def draw(sketch: Sketch) -> None:
    rng = sketch.rng
    along = heading(-rng.uniform(0.5, 1.15))
    centre = MIDDLE + along * complex(rng.uniform(-160, 160), rng.uniform(-60, 170))
    radius = rng.uniform(260, 380)
    # Everything is laid out with the edge level, the disc at 0 and the field below.
    layers = [(A, beyond(0, 1j))]
    layers += [(WHITE, beam) for beam in _beams(rng, 1j * radius * rng.uniform(0.3, 1.1), 1j)]
    layers += rng.choice([_wedge, _stairs, _crossing])(rng, radius)
    for ink, shape in layers:
        sketch.paint(ink, placed(shape, centre, along))


Layers = list[tuple[Ink, Shape]]


def _disc(radius: float, lower: Ink) -> Layers:
    return [
        (WHITE, disc(0, radius + 26)),
        (B, sector(0, radius, pi, tau)),
        (lower, sector(0, radius, 0, pi)),
    ]


def _wedge(rng: Random, radius: float) -> Layers:
    aim = heading(rng.uniform(0.45, 0.8))
    breadth = rng.uniform(280, 420) * 1j
    wedge = polygon([aim * radius * 0.45, aim * (breadth - 1300), aim * (-breadth - 1300)])
    beams = _beams(rng, complex(330, -60), -1j)
    return [*((D, beam) for beam in beams), *_disc(radius, rng.choice([B, D])), (C, wedge)]


def _stairs(rng: Random, radius: float) -> Layers:
    width, rise = rng.uniform(75, 110), rng.uniform(70, 130)
    steps = [
        (
            D if n % 3 else C,
            bar(n * width * 1.35 - 26j, n * width * 1.35 - 1j * (radius + 230 - n * rise), width),
        )
        for n in range(-7, 5)
        if radius + 230 - n * rise > 80
    ]
    return [*steps, *_disc(radius, C)]


def _crossing(rng: Random, radius: float) -> Layers:
    beams = _beams(rng, -1j * radius * rng.uniform(0.5, 0.9), -1j)
    x = radius * rng.uniform(0.3, 0.6) * rng.choice([1, -1])
    mast = bar(x - 1j * FAR, x + 1j * rng.uniform(420, 600), rng.uniform(110, 190))
    return [*((D, beam) for beam in beams), *_disc(radius, rng.choice([B, WHITE])), (C, mast)]


def _beams(rng: Random, start: complex, onwards: complex) -> list[Shape]:
    """Level beams, each shorter and thinner than the one before."""
    length, width, shift = rng.uniform(500, 680), rng.uniform(80, 125), rng.uniform(-50, 50)
    beams = []
    for _ in range(rng.randint(4, 5)):
        middle = start + onwards * width / 2
        beams.append(bar(middle - length, middle + length, width))
        start += onwards * (width + 42) + shift
        length, width = length * 0.82, max(26, width * 0.68)
    return beams
