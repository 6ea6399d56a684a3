"""What a style paints on: shapes in four inks, later ones covering earlier ones."""

from collections.abc import Sequence
from random import Random

from shapely import Geometry

# An ink becomes a colour only when the card is finished, so no style favours a colour.
Ink = int
INKS = (0, 1, 2, 3)
WHITE = 4


class Sketch:
    def __init__(self, rng: Random, wants: Sequence[float]) -> None:
        self.rng = rng
        self.wants = wants
        self.shapes: list[Geometry] = []
        self.inks: list[Ink] = []

    def paint(self, ink: Ink, *shapes: Geometry) -> None:
        self.shapes += shapes
        self.inks += [ink] * len(shapes)
