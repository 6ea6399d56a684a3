"""Rectangles in balance: some plain, some ruled, some nested, some chequered.

What misleads: a slab against stripes and frames.
"""

from itertools import product
from math import ceil
from random import Random

import numpy as np

from spillebord.games.illusion.cards.drawing import HEIGHT, WIDTH
from spillebord.games.illusion.cards.shapes import box
from spillebord.games.illusion.cards.sketch import WHITE, Sketch


def draw(sketch: Sketch) -> None:
    rng = sketch.rng
    gutter = rng.uniform(11, 17) * (1 + 1j)
    blocks = [(gutter, complex(WIDTH, HEIGHT) - gutter)]
    for _ in range(rng.randint(7, 12)):
        blocks.sort(key=lambda block: _area(*block))
        blocks += _halves(rng, *blocks.pop(-2 if len(blocks) > 3 else -1))
    fills = [_plain, _plain, *rng.sample([_ruled, _nested, _chequered], 2)]
    for corner, opposite in sorted(blocks, key=lambda block: -_area(*block)):
        rng.choice(fills)(sketch, corner + gutter, opposite - gutter)


def _area(corner: complex, opposite: complex) -> float:
    return (opposite - corner).real * (opposite - corner).imag


def _halves(rng: Random, corner: complex, opposite: complex) -> list[tuple[complex, complex]]:
    size = opposite - corner
    cut = corner + size * rng.choice([0.382, 0.618, 0.3, 0.5])
    if size.real > size.imag:
        return [
            (corner, complex(cut.real, opposite.imag)),
            (complex(cut.real, corner.imag), opposite),
        ]
    return [(corner, complex(opposite.real, cut.imag)), (complex(corner.real, cut.imag), opposite)]


def _plain(sketch: Sketch, corner: complex, opposite: complex) -> None:
    sketch.paint(sketch.pick(_area(corner, opposite), unlike=[WHITE]), box(corner, opposite))


def _ruled(sketch: Sketch, corner: complex, opposite: complex) -> None:
    size = opposite - corner
    lines = 2 * round(min(size.real, size.imag) / 80) + 1
    _grid(sketch, corner, opposite, *((lines, 1) if size.real < size.imag else (1, lines)))


def _chequered(sketch: Sketch, corner: complex, opposite: complex) -> None:
    size = opposite - corner
    _grid(sketch, corner, opposite, ceil(size.real / 100), ceil(size.imag / 100))


def _grid(sketch: Sketch, corner: complex, opposite: complex, columns: int, rows: int) -> None:
    ink = sketch.pick(_area(corner, opposite) / 2, unlike=[WHITE])
    xs = np.linspace(corner.real, opposite.real, columns + 1)
    ys = np.linspace(corner.imag, opposite.imag, rows + 1)
    for x, y in product(range(columns), range(rows)):
        if (x + y) % 2 == 0:
            sketch.paint(ink, box(complex(xs[x], ys[y]), complex(xs[x + 1], ys[y + 1])))


def _nested(sketch: Sketch, corner: complex, opposite: complex) -> None:
    size = opposite - corner
    step = max(30, min(size.real, size.imag) / 7)
    ink = WHITE
    for inset in np.arange(0, min(size.real, size.imag) / 2 - step, step) * (1 + 1j):
        ink = sketch.pick(_area(corner, opposite) / 3, unlike=[ink])
        sketch.paint(ink, box(corner + inset, opposite - inset))
