"""What a style paints on: shapes in four inks, later ones covering earlier ones."""

from collections.abc import Collection
from random import Random

from shapely.geometry.base import BaseGeometry as Shape

from spillebord.games.illusion.cards.drawing import HEIGHT, WIDTH

# An ink becomes a colour only when the card is finished, so no style favours a colour.
Ink = int
INKS = A, B, C, D = (0, 1, 2, 3)
WHITE = 4

_UNEVENNESS = 3.5


class Sketch:
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.shapes: list[Shape] = []
        self.inks: list[Ink] = []
        white = rng.uniform(0.2, 0.45)
        weights = [rng.gammavariate(_UNEVENNESS, 1) for _ in INKS]
        self._wanted = [(1 - white) * weight / sum(weights) for weight in weights] + [white]
        self._spent = [0.0] * len(self._wanted)

    def paint(self, ink: Ink, *shapes: Shape) -> None:
        self.shapes += shapes
        self.inks += [ink] * len(shapes)

    def pick(self, area: float, *, unlike: Collection[Ink] = ()) -> Ink:
        """The ink, or white, that has most room for this area in the sketch's own random mix."""
        ink = min(
            (ink for ink in (*INKS, WHITE) if ink not in unlike),
            key=lambda ink: (self._spent[ink] + area * self.rng.random()) / self._wanted[ink],
        )
        self._spent[ink] += area
        return ink

    def spot(self, margin: float = 0) -> complex:
        """A random point, at least `margin` inside the frame."""
        x = self.rng.uniform(margin, WIDTH - margin)
        return complex(x, self.rng.uniform(margin, HEIGHT - margin))

    def chance(self, odds: float) -> bool:
        return self.rng.random() < odds
