"""Takes the steps out of a border that runs along the edges of cells."""

from collections.abc import Sequence
from itertools import pairwise

Line = Sequence[complex]

_SHORTEST = 9
"""A speck with fewer corners would shrink to nothing."""
_STRAIGHT = 5
"""A turn between two straight stretches of so many cells was meant, and stays sharp."""
# Pulling in and pushing out by turns smooths a curve without shrinking it (Taubin, 1995).
_PULLS = (0.6, -0.62) * 4
# A long border has long steps too, and shrinks too little to matter.
_LONG = 40
_PULLS_OF_LONG = (*(0.65,) * 9, *_PULLS)


def smoothed(border: Line, is_round: bool) -> list[complex]:
    """Its ends stay where they are. One that `is_round` is smoother, and may lose some area."""
    if len(border) <= _SHORTEST and border[0] == border[-1]:
        return list(border)
    sharp = [at for at in range(_STRAIGHT, len(border) - _STRAIGHT) if _is_sharp(border, at)]
    line = [border[0]]
    for start, end in pairwise([0, *sharp, len(border) - 1]):
        part = border[start : end + 1]
        line += _evened([part[0], *_middles(part), part[-1]], is_round)[1:]
    return line


def smoothed_loop(loop: Line, is_round: bool) -> list[complex]:
    """A border that meets no other. Its last point is its first."""
    corners = list(loop[:-1])
    if len(corners) < _SHORTEST:
        return list(loop)
    around = corners * 3
    for at in range(len(corners), 2 * len(corners)):
        if _is_sharp(around, at):
            return smoothed(around[at : at + len(corners) + 1], is_round)
    points = _middles(loop)
    for pull in _PULLS_OF_LONG if is_round and len(points) > _LONG else _PULLS:
        points = _pulled([points[-1], *points, points[0]], pull)
    return [*points, points[0]]


def thinned(line: Line, tolerance: float) -> list[complex]:
    """Without the points that are this near to the rest of the line (Douglas and Peucker, 1973)."""
    kept, stretches = {0, len(line) - 1}, [(0, len(line) - 1)]
    while stretches:
        start, end = stretches.pop()
        origin, chord = line[start], line[end] - line[start]
        if chord:
            turn = abs(chord) / chord
            offsets = [abs(((point - origin) * turn).imag) for point in line[start + 1 : end]]
        else:
            offsets = [abs(point - origin) for point in line[start + 1 : end]]
        if (furthest := max(offsets, default=0)) > tolerance:
            kept.add(middle := start + 1 + offsets.index(furthest))
            stretches += [(start, middle), (middle, end)]
    return [line[at] for at in sorted(kept)]


def _is_sharp(border: Line, at: int) -> bool:
    before, after = border[at] - border[at - _STRAIGHT], border[at + _STRAIGHT] - border[at]
    return before != after and abs(before) == abs(after) == _STRAIGHT


def _middles(border: Line) -> list[complex]:
    return [(one + other) / 2 for one, other in pairwise(border)]


def _evened(line: list[complex], is_round: bool) -> list[complex]:
    for pull in _PULLS_OF_LONG if is_round and len(line) > _LONG else _PULLS:
        line = [line[0], *_pulled(line, pull), line[-1]]
    return line


def _pulled(line: list[complex], pull: float) -> list[complex]:
    """All but the first and the last, each moved towards its neighbours."""
    rest, half = 1 - pull, pull / 2
    return [rest * b + half * (a + c) for a, b, c in zip(line, line[1:], line[2:], strict=False)]
