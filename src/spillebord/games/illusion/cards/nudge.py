"""Moves edges by a hair, so that each share is a whole number and the back tells the truth."""

from collections.abc import Sequence

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry as Shape

from spillebord.games.illusion.cards.drawing import HEIGHT, WIDTH
from spillebord.games.illusion.cards.regions import PERCENT, shares

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]

_FARTHEST = 2.5
_SHORTEST_RULE = 40


def nudge(regions: Sequence[Shape]) -> list[Shape]:
    """Area is all but linear in small moves, so the least move that fits is one linear solve."""
    oriented = shapely.orient_polygons(np.array(regions, dtype=object))
    corners, inks, before, after = _corners(oriented)
    x, y = corners.T
    ruled = np.column_stack([_on_a_rule(x, y, after), _on_a_rule(y, x, after)])
    # Coordinates with one handle move as one: those of a shared corner, or of a whole rule.
    keys = corners + 1j * np.where(ruled, (-1, -2), np.column_stack([y, x + 2 * HEIGHT]))
    handles = np.unique(keys.ravel(), return_inverse=True)[1].reshape(-1, 2)
    count = handles.max() + 1

    chord = (corners[after] - corners[before]) / 2
    growth = np.zeros((len(regions), count))
    np.add.at(growth, (inks[:, None], handles), chord[:, ::-1] * (1, -1))
    edge = np.bincount(handles.ravel(), np.hypot(*chord.T).repeat(2), count)
    give = 1 / (edge + 1)
    give[handles[(corners == 0) | (corners == (WIDTH, HEIGHT))]] = 0

    exact = shares(regions)
    missing = (exact.round() - exact) * PERCENT
    start = np.zeros(count)
    start[handles] = corners
    moves = _least_moves(growth, give, missing)
    # A rule lands on an even number, to be crisp at half size too; the rest makes up for that.
    rules = np.unique(handles[ruled])
    settled = np.zeros(count)
    settled[rules] = 2 * ((start + moves)[rules] / 2).round() - start[rules]
    give[rules] = 0
    moves = settled + _least_moves(growth, give, missing - growth @ settled)
    return list(shapely.set_coordinates(oriented, (start + moves)[handles]))


def _least_moves(growth: Floats, give: Floats, missing: Floats) -> Floats:
    pressure = np.linalg.lstsq((growth * give) @ growth.T, missing)[0]
    return np.asarray((pressure @ growth * give).clip(-_FARTHEST, _FARTHEST))


def _corners(regions: NDArray[np.object_]) -> tuple[Floats, Indices, Indices, Indices]:
    """Every corner, its ink, and which corners come before and after it in its ring."""
    parts, ink_of_part = shapely.get_parts(regions, return_index=True)
    rings, part_of_ring = shapely.get_rings(parts, return_index=True)
    corners, ring = shapely.get_coordinates(rings, return_index=True)
    # A ring repeats its first corner; each of the two stands for one of that corner's edges.
    index = np.arange(len(corners))
    before = index - (np.diff(ring, prepend=-1) == 0)
    after = index + (np.diff(ring, append=-1) == 0)
    return corners, ink_of_part[part_of_ring[ring]], before, after


def _on_a_rule(fixed: Floats, along: Floats, after: Indices) -> NDArray[np.bool_]:
    """Which corners lie on a long upright edge; with the arguments swapped, on a level one."""
    long = (fixed == fixed[after]) & (abs(along - along[after]) > _SHORTEST_RULE)
    return np.isin(fixed, fixed[long])
