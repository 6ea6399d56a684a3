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
_RULED = 20


def nudge(regions: Sequence[Shape]) -> list[Shape]:
    """Area is all but linear in small moves, so the least move that fits is one linear solve."""
    oriented = shapely.orient_polygons(np.array(regions, dtype=object))
    corners, inks, before, after = _corners(oriented)
    x, y = corners.T
    across = _handles(x, y, after)
    handles = np.column_stack([across, _handles(y, x, after) + across.max() + 1])
    count = handles.max() + 1

    chord = (corners[after] - corners[before]) / 2
    growth = np.zeros((len(regions), count))
    np.add.at(growth, (inks[:, None], handles), chord[:, ::-1] * (1, -1))
    edge = np.bincount(handles.ravel(), np.hypot(*chord.T).repeat(2), count)
    give = 1 / (edge + 1)
    give[handles[(corners == 0) | (corners == (WIDTH, HEIGHT))]] = 0

    exact = shares(regions)
    missing = (exact.round() - exact) * PERCENT
    pressure = np.linalg.lstsq((growth * give) @ growth.T, missing)[0]
    moves = (pressure @ growth * give).clip(-_FARTHEST, _FARTHEST)
    return list(shapely.set_coordinates(oriented, corners + moves[handles]))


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


def _handles(moving: Floats, other: Floats, after: Indices) -> Indices:
    """Numbers coordinates that move as one: those of a corner, or of an upright or level line."""
    ruled = (moving == moving[after]) & (abs(other - other[after]) > _RULED)
    on_a_line = np.isin(moving, moving[ruled])
    return np.unique(moving + 1j * np.where(on_a_line, -1, other), return_inverse=True)[1]
