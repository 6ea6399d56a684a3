"""From shapes that cover each other to one region an ink, and how much of the card each takes."""

from collections.abc import Sequence

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry as Shape

from spillebord.games.illusion.cards.drawing import HEIGHT, WIDTH
from spillebord.games.illusion.cards.shapes import CARD
from spillebord.games.illusion.cards.sketch import INKS, WHITE, Ink

Shares = NDArray[np.floating]

PERCENT = WIDTH * HEIGHT / 100
_FINE_GRID = 1 / 16
# Takes out the corners that hidden outlines leave along a visible edge.
_STRAIGHTEN = 2.5

# A Fibonacci lattice: it lines up with no stripe or grid that a style may draw.
_PROBES, _STRIDE = 610, 377
_STEPS = np.arange(_PROBES) + 0.5
_probes = shapely.STRtree(
    np.asarray(shapely.points(WIDTH * (_STEPS * _STRIDE / _PROBES % 1), HEIGHT * _STEPS / _PROBES))
)


def rough_shares(shapes: Sequence[Shape], inks: Sequence[Ink]) -> Shares:
    """Each ink's percentage to within a point or two, at a fraction of the cost of `flatten`."""
    seen = _inks_at(_probes, shapes, inks)
    return np.bincount(seen, minlength=WHITE + 1)[:WHITE] * (100 / _PROBES)


def shares(regions: Sequence[Shape]) -> Shares:
    return np.array([region.area / PERCENT for region in regions])


def flatten(shapes: Sequence[Shape], inks: Sequence[Ink]) -> list[Shape]:
    """What can be seen of each ink, and last of white. Regions that meet share corners."""
    regions = _regions(shapes, inks, _FINE_GRID)
    return list(np.asarray(shapely.coverage_simplify(regions, _STRAIGHTEN)))


def snap(regions: Sequence[Shape]) -> list[Shape]:
    """The inks' regions with whole-number corners and no overlap, and last what is white."""
    return _regions(regions, INKS, 1)


def _regions(shapes: Sequence[Shape], inks: Sequence[Ink], grid: float) -> list[Shape]:
    # Cutting the card along every outline at once leaves cells that cannot overlap.
    outlines = shapely.get_rings(shapely.get_parts([*shapes, CARD]))
    cuts = shapely.union_all(outlines, grid_size=grid)
    cells = shapely.get_parts(shapely.polygonize([cuts]))
    marks = shapely.point_on_surface(cells)
    inside = shapely.contains_xy(CARD, shapely.get_coordinates(marks))
    seen = _inks_at(shapely.STRtree(marks[inside]), shapes, inks)
    return [
        shapely.coverage_union_all(own) if len(own) else shapely.Polygon()
        for own in (cells[inside][seen == ink] for ink in (*INKS, WHITE))
    ]


def _inks_at(
    points: shapely.STRtree, shapes: Sequence[Shape], inks: Sequence[Ink]
) -> NDArray[np.int64]:
    shape, point = points.query(np.array(shapes, dtype=object), predicate="intersects")
    topmost = np.full(len(points.geometries), -1)
    np.maximum.at(topmost, point, shape)
    return np.take([*inks, WHITE], topmost)
