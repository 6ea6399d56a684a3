"""A drawing, back from the plain SVG that `svg.render` makes of it."""

import re
from collections.abc import Iterator
from itertools import accumulate

from shapely import Polygon

from spillebord.games.illusion.cards.drawing import Drawing, Patch, Ring
from spillebord.games.illusion.colours import PALETTE, Colour

_COLOURS = {fill: colour for colour, fill in PALETTE.items()}


def read(svg: str) -> Drawing:
    """The SVG does not tell the drawing's style."""
    paths = re.findall(r'<path fill="(#\w+)" d="([^"]*)"', svg)
    patches = (patch for fill, path in paths for patch in _patches(_COLOURS[fill], path))
    return Drawing("unknown", tuple(patches))


def _patches(colour: Colour, path: str) -> Iterator[Patch]:
    """A path lists each patch's outline and then its holes, with nothing between patches."""
    rings: list[Ring] = []
    shapes: list[Polygon] = []
    for ring in map(_ring, re.findall(r"M([^z]*)z", path)):
        shape = Polygon(zip(ring[::2], ring[1::2], strict=True))
        if shapes and not _is_hole(shape, *shapes):
            yield Patch(colour, tuple(rings))
            rings, shapes = [], []
        rings.append(ring)
        shapes.append(shape)
    if rings:
        yield Patch(colour, tuple(rings))


def _is_hole(shape: Polygon, outline: Polygon, *holes: Polygon) -> bool:
    """Rather than a patch beside the outline, around it, or inside one of its holes."""
    inside = shape.representative_point()
    is_within = shape.area < outline.area and outline.contains(inside)
    return is_within and not any(hole.contains(inside) for hole in holes)


def _ring(steps: str) -> Ring:
    ring = [int(number) for number in re.findall(r"-?\d+", steps)]
    ring[::2], ring[1::2] = accumulate(ring[::2]), accumulate(ring[1::2])
    return tuple(ring)
