"""Makes one drawing."""

from random import Random

import shapely

from spillebord.games.illusion.cards.drawing import Drawing, Patch
from spillebord.games.illusion.colours import COLOURS


def draw(number: int, seed: int) -> Drawing:
    rng = Random(f"card {seed} {number}")
    patches = []
    for row in range(7):
        for column in range(5):
            x, y = 200 * column + 100, 200 * row + 100
            reach = rng.randint(70, 98)
            dot = shapely.Point(x, y).buffer(reach, quad_segs=8 if number % 2 else 2)
            ring = tuple(round(v) for point in dot.exterior.coords[:-1] for v in point)
            colour = COLOURS[column] if row == 3 and column < 4 else rng.choice(COLOURS)
            patches.append(Patch(colour, (ring,)))
    return Drawing("dots" if number % 2 else "octagons", tuple(patches))
