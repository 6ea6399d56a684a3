"""Makes one drawing: sketches in a style until a sketch has shares like a real card's."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random

import shapely
from shapely.errors import GEOSException
from shapely.geometry.base import BaseGeometry as Shape

from spillebord.games.illusion.cards.drawing import Drawing, Patch, Ring
from spillebord.games.illusion.cards.nudge import nudge
from spillebord.games.illusion.cards.regions import Shares, flatten, rough_shares, shares, snap
from spillebord.games.illusion.cards.sketch import Sketch
from spillebord.games.illusion.cards.styles import STYLES
from spillebord.games.illusion.colours import COLOURS

# The range of the six backs in the rulebook, in percent.
LEAST, MOST = 3, 37
LEAST_WHITE, MOST_WHITE = 19, 55
# How far a printed share may be from the exact one, in points.
TOLERANCE = 0.15

# With more outline than this, an ink blurs on a small screen.
_BUSIEST = 15_500
_HAIR, _LONGEST_HAIR = 4, 120
_CRUMB = 20


def draw(number: int, seed: int) -> Drawing:
    style = list(STYLES)[number % len(STYLES)]
    rng = Random(f"card {seed} {number}")
    while True:
        sketch = Sketch(rng)
        # Shapely gives up on some near-degenerate outlines; that is one more failed sketch.
        with suppress(GEOSException):
            STYLES[style](sketch)
            if regions := _finish(sketch):
                return Drawing(style, tuple(_patches(regions, rng)))


def _finish(sketch: Sketch) -> list[Shape] | None:
    """Each ink's region, or nothing if the sketch makes no good card. Cheap checks come first."""
    if not _in_range(rough_shares(sketch.shapes, sketch.inks)):
        return None
    *regions, white = flatten(sketch.shapes, sketch.inks)
    if not _in_range(shares(regions)) or not _reads_well(regions, white):
        return None
    *regions, _ = map(_swept, snap(nudge(regions)))
    exact = shares(regions)
    return regions if _in_range(exact) and abs(exact - exact.round()).max() <= TOLERANCE else None


def _reads_well(regions: Sequence[Shape], white: Shape) -> bool:
    parts = shapely.get_parts([*regions, white])
    outlines = shapely.length(parts)
    hairlines = (outlines > 2 * _LONGEST_HAIR) & (2 * shapely.area(parts) < _HAIR * outlines)
    return not hairlines.any() and max(region.length for region in regions) <= _BUSIEST


def _in_range(exact: Shares) -> bool:
    whole = exact.round()
    white = 100 - whole.sum()
    return bool(whole.min() >= LEAST and whole.max() <= MOST and LEAST_WHITE <= white <= MOST_WHITE)


def _swept(region: Shape) -> Shape:
    parts = shapely.get_parts(region)
    return shapely.MultiPolygon(list(parts[shapely.area(parts) > _CRUMB]))


def _patches(regions: Sequence[Shape], rng: Random) -> Iterator[Patch]:
    for colour, region in zip(COLOURS, rng.sample(regions, len(regions)), strict=True):
        for part in shapely.get_parts(region):
            yield Patch(colour, tuple(map(_ring, shapely.get_rings(part))))


def _ring(ring: Shape) -> Ring:
    return tuple(shapely.get_coordinates(ring)[:-1].astype(int).ravel().tolist())
