"""Paths for shapes. Angles are degrees, clockwise from straight up."""

import re
from collections.abc import Iterable, Iterator
from math import ceil, cos, radians, sin

Point = tuple[float, float]

# A Bézier curve with handles this long, times the radius, is a quarter circle.
_HANDLE = 0.5523
_COMMAND = re.compile(r"([MLCQZ])([^MLCQZ]*)")
_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?")
_POINTS_TAKEN = {"M": 1, "L": 1, "Q": 2, "C": 3}


def polar(radius: float, angle: float) -> Point:
    return radius * sin(radians(angle)), -radius * cos(radians(angle))


def line(*points: Point) -> str:
    return "M" + "L".join(f"{x:.3f} {y:.3f}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return line(*points) + "Z"


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    right, low = x + width, y + height
    if not radius:
        return polygon([(x, y), (right, y), (right, low), (x, low)])
    r, near = radius, radius * (1 - _HANDLE)
    return (
        f"M{x + r} {y}L{right - r} {y}C{right - near} {y} {right} {y + near} {right} {y + r}"
        f"L{right} {low - r}C{right} {low - near} {right - near} {low} {right - r} {low}"
        f"L{x + r} {low}C{x + near} {low} {x} {low - near} {x} {low - r}"
        f"L{x} {y + r}C{x} {y + near} {x + near} {y} {x + r} {y}Z"
    )


def circle(x: float, y: float, radius: float) -> str:
    return box(x - radius, y - radius, 2 * radius, 2 * radius, radius)


def sector(inner: float, outer: float, start: float, end: float) -> str:
    """A piece of a ring around the origin, in steps too small to see."""
    steps = ceil(end - start)
    angles = [start + (end - start) * step / steps for step in range(steps + 1)]
    return polygon([*(polar(outer, a) for a in angles), *(polar(inner, a) for a in angles[::-1])])


def commands(path: str) -> Iterator[tuple[str, list[Point]]]:
    """A path as M, L, C and Z, each with its points."""
    at = start = (0.0, 0.0)
    for letter, text in _COMMAND.findall(path):
        if letter == "Z":
            at = start
            yield letter, []
            continue
        numbers = [float(number) for number in _NUMBER.findall(text)]
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        taken = _POINTS_TAKEN[letter]
        for first in range(0, len(points), taken):
            step = points[first : first + taken]
            if letter == "Q":
                yield "C", [_towards(at, step[0]), _towards(step[1], step[0]), step[1]]
            elif letter == "M" and first == 0:
                start = step[0]
                yield "M", step
            else:
                yield "C" if letter == "C" else "L", step
            at = step[-1]


def _towards(end: Point, control: Point) -> Point:
    return (end[0] + 2 * control[0]) / 3, (end[1] + 2 * control[1]) / 3
