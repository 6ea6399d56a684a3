"""Seaweed and sprigs cut from paper, laid on sheets of colour.

What misleads: a figure against its ground.
"""

import cmath
from math import pi, sin, tau
from random import Random

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry as Shape

from spillebord.games.illusion.cards.drawing import HEIGHT, WIDTH
from spillebord.games.illusion.cards.shapes import (
    MIDDLE,
    Points,
    arc,
    bezier,
    grown,
    heading,
    leaf,
    polygon,
    stroke,
)
from spillebord.games.illusion.cards.sketch import WHITE, A, B, C, D, Sketch


def draw(sketch: Sketch) -> None:
    sketch.rng.choice([_specimen, _pair, _album])(sketch)


def _specimen(sketch: Sketch) -> None:
    rng = sketch.rng
    for ink, (corner, opposite) in zip(
        rng.sample([B, C, D, WHITE], 4), _quarters(rng), strict=True
    ):
        sketch.paint(ink, _sheet(rng, corner, opposite))
    lean = rng.uniform(-170, 170)
    frond = _frond(rng, complex(500 - lean, 1330), complex(500 + lean, 170), 0.34)
    sketch.paint(WHITE, grown(frond, 24))
    sketch.paint(A, frond)


def _pair(sketch: Sketch) -> None:
    rng = sketch.rng
    x = rng.uniform(470, 530)
    sketch.paint(A, _sheet(rng, 0, complex(x, rng.uniform(900, HEIGHT))))
    sketch.paint(B, _sheet(rng, complex(x, rng.uniform(0, 600)), 2 * MIDDLE))
    sketch.paint(C, _frond(rng, complex(x / 2, 1330), complex(x / 2, 150), 0.19))
    sketch.paint(D, _frond(rng, complex(500 + x / 2, 70), complex(500 + x / 2, 1250), 0.19))


def _album(sketch: Sketch) -> None:
    rng = sketch.rng
    for ground, (corner, opposite) in zip(
        rng.sample([A, B, C, WHITE], 4), _quarters(rng), strict=True
    ):
        size, middle = opposite - corner, (corner + opposite) / 2
        up = rng.choice([1j, -1j]) * size.imag * heading(rng.uniform(-0.12, 0.12))
        frond = _frond(rng, middle - up * 0.41, middle + up * 0.34, 0.48 * size.real / size.imag)
        sketch.paint(ground, _sheet(rng, corner, opposite))
        sketch.paint(D if ground == WHITE else sketch.pick(frond.area, unlike=[ground]), frond)


def _quarters(rng: Random) -> list[tuple[complex, complex]]:
    x, y = rng.uniform(440, 560), rng.uniform(570, 830)
    left, right = complex(x, y), complex(x, HEIGHT - y)
    return [(0, left), (x, right + WIDTH - x), (left - x, complex(x, HEIGHT)), (right, 2 * MIDDLE)]


def _sheet(rng: Random, corner: complex, opposite: complex) -> Shape:
    """A rectangle, as cut by hand."""
    a, b = corner + 26 * (1 + 1j), opposite - 26 * (1 + 1j)
    corners = (a, complex(b.real, a.imag), b, complex(a.real, b.imag))
    return polygon([at + 14 * heading(rng.uniform(0, tau)) for at in corners])


def _frond(rng: Random, foot: complex, tip: complex, spread: float) -> Shape:
    """`spread` is how far the lobes reach to each side, as a part of the height."""
    height = abs(tip - foot)
    lobes = 2 * round(rng.uniform(1.1, 1.4) / spread + height / 1500)
    spine = bezier(
        foot, (foot + tip) / 2 + height * spread * rng.uniform(-0.5, 0.5), tip, lobes + 3
    )
    plump = height * 0.46 / lobes
    lobe = rng.choice([_finger, _finger, _blade])
    parts = [lobe(bezier(spine[-4], spine[-2], tip), plump), stroke(spine[:-2], 14 + height / 40)]
    for joint in range(1, lobes + 1):
        along, side = joint / lobes, (-1) ** joint
        up = (spine[joint + 1] - spine[joint]) / abs(spine[joint + 1] - spine[joint])
        length = height * spread * (0.65 + 0.4 * sin(pi * along**0.8)) * rng.uniform(0.9, 1.05)
        out = up * heading(side * (1.45 - 0.5 * along)) * length
        elbow = spine[joint] + out * 0.6
        end = elbow + out * heading(-side * rng.uniform(0.5, 0.8)) * 0.45
        parts.append(lobe(bezier(spine[joint], elbow, end), plump * rng.uniform(0.85, 1.05)))
    return shapely.union_all(shapely.make_valid(parts)).simplify(0.4)


def _finger(spine: Points, plump: float) -> Shape:
    """A lobe that is slim at its root and round at its end."""
    side = _sideways(spine) * plump * (0.68 - 0.32 * np.cos(np.linspace(0, pi, len(spine))))
    facing = cmath.phase(side[-1])
    cap = arc(spine[-1], plump, facing, facing - pi)[1:-1]
    return polygon(np.concatenate([spine + side, cap, (spine - side)[::-1]]))


def _blade(spine: Points, plump: float) -> Shape:
    reach = spine[-1] - spine[0]
    return leaf(
        spine[0], spine[-1] + reach / abs(reach) * plump * 1.3, 2.1 * plump / (abs(reach) + plump)
    )


def _sideways(spine: Points) -> Points:
    tangent = np.gradient(spine)
    return np.asarray(1j * tangent / abs(tangent))
