"""Fat letters of no known alphabet, set like a poster; some have a line down the middle.

What misleads: strokes against the squares behind them.
"""

from collections.abc import Callable
from itertools import pairwise
from math import pi, tau

import numpy as np

from spillebord.games.illusion.cards.drawing import HEIGHT, WIDTH
from spillebord.games.illusion.cards.shapes import Points, arc, box, stroke
from spillebord.games.illusion.cards.sketch import Ink, Sketch

Lines = list[Points | list[complex]]

_ROWS = ((2, 2), (2, 3), (3, 2, 3), (1, 3), (2, 2, 2), (2, 3, 2))
_MARGIN = 36


def draw(sketch: Sketch) -> None:
    rng = sketch.rng
    rows = rng.choice(_ROWS)
    levels = np.cumsum([0, *(1 / count for count in rows)])
    letters = iter(rng.sample(_LETTERS, sum(rows)))
    for count, (top, bottom) in zip(rows, pairwise(levels * HEIGHT / levels[-1]), strict=True):
        beside: list[Ink] = []
        for left, right in pairwise(np.linspace(0, WIDTH, count + 1)):
            beside = [
                _set(sketch, next(letters), complex(left, top), complex(right, bottom), beside)
            ]


def _set(
    sketch: Sketch,
    letter: Callable[[float, float], Lines],
    corner: complex,
    opposite: complex,
    beside: list[Ink],
) -> Ink:
    """Paints a letter on its own ground, and says which ink the ground got."""
    cell = box(corner, opposite)
    ground = sketch.pick(cell.area * 0.5, unlike=beside)
    ink = sketch.pick(cell.area * 0.4, unlike=[ground])
    x, y = (opposite - corner).real / 2 - _MARGIN, (opposite - corner).imag / 2 - _MARGIN
    turn: complex = sketch.rng.choice([1, -1])
    if x > y:
        x, y, turn = y, x, turn * 1j
    weight = x * 0.5
    lines = [
        (corner + opposite) / 2 + turn * np.asarray(line)
        for line in letter(x - weight / 2, y - weight / 2)
    ]
    sketch.paint(ground, cell)
    sketch.paint(ink, *(stroke(line, weight) for line in lines))
    if sketch.chance(0.65):
        inline = sketch.pick(cell.area * 0.1, unlike=[ink])
        sketch.paint(inline, *(stroke(line, weight / 3) for line in lines))
    return ground


# Each gives the middle lines of a letter that reaches x to either side, and y (no less) up and
# down. There are too few real letters among them to spell anything rude.
def _loop(x: float, y: float) -> Lines:
    end = arc(1j * (y - x), x, 0, pi)
    return [np.concatenate([end, -end, end[:1]]), [-1j * (y - x + 1), 1j * (y - x + 1)]]


def _cup(x: float, y: float) -> Lines:
    return [np.concatenate([[x - 1j * y], arc(1j * (y - x), x, 0, pi), [-x - 1j * y]])]


def _trident(x: float, y: float) -> Lines:
    return [
        np.concatenate([[x - 1j * y], arc(-0.55j * x, x, 0, pi), [-x - 1j * y]]),
        [-1j * y, 1j * y],
    ]


def _snake(x: float, y: float) -> Lines:
    half = np.append(-x + 1j * y, arc(complex(-x / 2, x / 2 - y), x / 2, pi, tau))
    return [np.append(half, -half[::-1])]


def _curl(x: float, y: float) -> Lines:
    bowl = arc(1j * (y - x), x, 0, pi)
    hook = arc(complex(-x / 2, x / 2 - y), x / 2, pi, tau)
    return [np.concatenate([[x - 1j * y], bowl, hook, [1j * (y - x)]])]


def _bow(x: float, y: float) -> Lines:
    half = np.concatenate([[x - 1j * y], arc(-1j * x, x, 0, pi), [-x - 1j * y]])
    return [half, -half]


def _rainbow(x: float, y: float) -> Lines:
    bend = arc(x + 1j * x, x, -pi / 2, -pi)
    bows = [
        np.concatenate([[x - 1j * top], bend + left - 1j * top, [left + 1j * y]])
        for left, top in ((-x, y), (0, y - x))
    ]
    return [*bows, [complex(x, 2 * x - y), complex(x, y + 1)]]


def _arch(x: float, y: float) -> Lines:
    return [*_cup(x, y), [-1j * y, 1j * (y - x)]]


_LETTERS = (_loop, _cup, _trident, _snake, _curl, _bow, _rainbow, _arch)
