"""The pig as a jigsaw for scissors.

On the screen its parts have knobs, which nobody can cut by hand forty times. On paper the pig
stands on a tile, and a few straight cuts part the tile where the pig's own seams run.
"""

from dataclasses import dataclass
from functools import cache

import shapely
from shapely.geometry.base import BaseGeometry

from spillebord.games.paper.paths import Point, commands, line
from spillebord.games.svineheld.pieces import PARTS, Part
from spillebord.games.svineheld.printed.art import art

# As shares of the pig's width.
_MARGIN = 0.045
_KNOB_RADIUS = 0.03
_STRAIGHTENED = 0.075
_CURVE_STEPS = 12


@dataclass(frozen=True, slots=True)
class Jigsaw:
    """In the art's units."""

    tile: shapely.Polygon
    body: BaseGeometry
    pieces: dict[Part, BaseGeometry]

    def cuts(self) -> BaseGeometry:
        """Each line once, or the dashes of two would fill each other's gaps."""
        borders = shapely.union_all([piece.boundary for piece in self.pieces.values()])
        return shapely.line_merge(borders - self.tile.boundary.buffer(0.01))


@cache
def jigsaw() -> Jigsaw:
    pig = art().pig
    margin = _MARGIN * pig.width
    tile = shapely.box(-margin, -margin, pig.width + margin, pig.height + margin)
    parts = [_area(pig.parts[part].outline) for part in PARTS]
    cores = [part.buffer(-_KNOB_RADIUS * pig.width) for part in parts]
    pieces = shapely.coverage_simplify(
        _nearest(cores, tile), _STRAIGHTENED * pig.width, simplify_boundary=False
    )
    # Growing each part a little closes hairline gaps between them.
    body = shapely.union_all([part.buffer(0.2) for part in parts]).simplify(0.05)
    return Jigsaw(tile, body, dict(zip(PARTS, pieces, strict=True)))


def path(geometry: BaseGeometry) -> str:
    """Lines as they are, and areas as their outlines."""
    closed = geometry.area > 0
    lines = shapely.get_parts(geometry)
    lines = shapely.get_rings(lines) if closed else lines
    return "".join(line(*each.coords) + ("Z" if closed else "") for each in lines)


def _nearest(cores: list[shapely.Polygon], tile: shapely.Polygon) -> list[BaseGeometry]:
    """For each core, all of the tile that is nearer to it than to any other."""
    outlines = shapely.extract_unique_points([core.simplify(0.5).segmentize(4) for core in cores])
    points, owners = shapely.get_parts(outlines, return_index=True)
    diagram = shapely.voronoi_polygons(shapely.multipoints(points), extend_to=tile, ordered=True)
    cells = shapely.get_parts(diagram)
    return [
        shapely.intersection(shapely.union_all(cells[owners == owner]), tile, grid_size=0.001)
        for owner in range(len(cores))
    ]


def _area(outline: str) -> BaseGeometry:
    points: list[Point] = []
    for letter, step in commands(outline):
        points += _along([points[-1], *step]) if letter == "C" else step
    return shapely.Polygon(points).buffer(0)


def _along(curve: list[Point]) -> list[Point]:
    def at(t: float, axis: int) -> float:
        weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3)
        return sum(weight * point[axis] for weight, point in zip(weights, curve, strict=True))

    times = (step / _CURVE_STEPS for step in range(1, _CURVE_STEPS + 1))
    return [(at(t, 0), at(t, 1)) for t in times]
