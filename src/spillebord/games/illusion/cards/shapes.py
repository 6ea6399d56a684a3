"""The styles' geometry. A point is a complex number: adding moves it, multiplying turns it."""

import cmath
from collections.abc import Iterable, Sequence
from math import ceil, pi, sqrt, tau

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry as Shape

from spillebord.games.illusion.cards.drawing import HEIGHT, WIDTH

Points = NDArray[np.complexfloating]

CARD = shapely.box(0, 0, WIDTH, HEIGHT)
MIDDLE = complex(WIDTH, HEIGHT) / 2
# Farther than any two points of the card are from each other.
FAR = 2000
# How far a polygon may stray from the curve that it stands for.
_SAG = 0.45


def heading(angle: float) -> complex:
    return cmath.rect(1, angle)


def polygon(points: Points | Sequence[complex]) -> Shape:
    return shapely.Polygon(_pairs(points))


def curved(*sides: Points | Sequence[complex]) -> Shape:
    """The polygon along finely sampled curves, less the points that no eye would miss."""
    outline = shapely.LineString(_pairs(np.concatenate(sides)))
    return shapely.Polygon(shapely.get_coordinates(outline.simplify(_SAG, preserve_topology=False)))


def box(corner: complex, opposite: complex) -> Shape:
    return shapely.box(corner.real, corner.imag, opposite.real, opposite.imag)


def bar(start: complex, end: complex, width: float) -> Shape:
    side = 0.5j * width * (end - start) / abs(end - start)
    return polygon([start - side, end - side, end + side, start + side])


def arc(centre: complex, radius: float, start: float, end: float) -> Points:
    quarters = abs(end - start) / (pi / 2)
    steps = ceil(_steps_a_quarter(radius) * quarters - 1e-6)
    return np.asarray(centre + radius * np.exp(1j * np.linspace(start, end, max(steps, 1) + 1)))


def disc(centre: complex, radius: float) -> Shape:
    return polygon(arc(centre, radius, 0, tau)[:-1])


def sector(centre: complex, radius: float, start: float, end: float) -> Shape:
    return polygon(np.append(arc(centre, radius, start, end), centre))


def star(centre: complex, radius: float, inner: float, points: int, angle: float) -> Shape:
    corners = np.arange(2 * points)
    reach = np.where(corners % 2, inner * radius, radius)
    return polygon(centre + reach * np.exp(1j * (angle + corners * pi / points)))


def leaf(foot: complex, tip: complex, plumpness: float) -> Shape:
    """Two arcs that meet in a point at each end; `plumpness` is width over length."""
    along = np.linspace(0, 1, 49)
    side = along + 2j * plumpness * along * (1 - along)
    return curved(foot + (tip - foot) * side, foot + (tip - foot) * side.conj()[-2:0:-1])


def bezier(start: complex, pull: complex, end: complex, steps: int = 16) -> Points:
    t = np.linspace(0, 1, steps + 1).astype(complex)
    return np.asarray((1 - t) ** 2 * start + 2 * t * (1 - t) * pull + t**2 * end)


def stroke(points: Points | Sequence[complex], width: float) -> Shape:
    line = shapely.LineString(_pairs(points))
    return line.buffer(width / 2, quad_segs=_steps_a_quarter(width / 2))


def grown(shape: Shape, by: float) -> Shape:
    return shape.buffer(by, quad_segs=_steps_a_quarter(abs(by)))


def within(outline: Shape, shapes: Iterable[Shape]) -> list[Shape]:
    return list(shapely.intersection(np.array(list(shapes), dtype=object), outline))


def placed(shape: Shape, at: complex, turn: complex = 1) -> Shape:
    """A shape that was drawn about 0, turned and then moved."""
    return shapely.transform(shape, lambda pairs: _pairs(at + turn * (pairs @ (1, 1j))))


def lattice(pitch: float, direction: complex = 1) -> list[complex]:
    """Evenly spaced points, out from the middle of the card to just past its frame."""
    count = ceil(FAR / 2 / pitch)
    x, y = np.mgrid[-count : count + 1, -count : count + 1]
    points = MIDDLE + (x + 1j * y).ravel() * pitch * direction
    return [point for point in points.tolist() if in_sight(point, 0.6 * pitch)]


def in_sight(point: complex, reach: float) -> bool:
    """Whether something that reaches this far from the point may show on the card."""
    return -reach < point.real < WIDTH + reach and -reach < point.imag < HEIGHT + reach


def _steps_a_quarter(radius: float) -> int:
    return max(4, ceil(pi / 4 * sqrt(radius / (2 * _SAG))))


def _pairs(points: Points | Sequence[complex]) -> NDArray[np.float64]:
    return np.ascontiguousarray(points, dtype=complex).view(np.float64).reshape(-1, 2)
