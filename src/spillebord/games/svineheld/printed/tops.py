"""Tops of card and a pencil that land with a wheel's odds.

The model: a top falls in any direction with equal chance, and rolls downhill to the nearest
edge. With its corners on a circle around the pencil, every edge is a resting place and every
corner a watershed, so an edge's chance is the angle that it spans, over 360°.

A real top may skip a short edge. So purple is shared among as many edges as makes all of them
about equally long, and where they are equal, symmetry gives the odds without any model.
"""

from dataclasses import dataclass
from itertools import accumulate
from math import ceil, log
from typing import Literal

from spillebord.games.paper.paths import Point, polar
from spillebord.games.svineheld.wheel import ARCS, Wheel

RADIUS = 38

# Beyond these chances of purple, one top would have edges of much under 15°.
_LEAST_ON_ONE_TOP, _MOST_ON_ONE_TOP = 0.05, 0.5
_GATE_EDGES = 12

Outcome = int | Literal["purple", "onward"]
"""An arc's number, no clear arc, or that the main top is to be spun."""


@dataclass(frozen=True, slots=True)
class Edge:
    outcome: Outcome
    start: float
    end: float

    @property
    def corners(self) -> tuple[Point, Point]:
        return polar(RADIUS, self.start), polar(RADIUS, self.end)


Top = tuple[Edge, ...]


@dataclass(frozen=True, slots=True)
class Tops:
    main: Top
    gate: Top | None = None
    """Spun first. Purple wins if it shows purple `in_a_row` times; otherwise `main` decides."""
    in_a_row: int = 1


def tops_for(wheel: Wheel) -> Tops:
    arcs: list[Outcome] = list(range(ARCS))
    unclear = wheel.unclear
    if not unclear or _LEAST_ON_ONE_TOP <= unclear <= _MOST_ON_ONE_TOP:
        return Tops(_top(arcs, round(ARCS * unclear / (1 - unclear)), unclear))
    in_a_row = max(1, ceil(log(unclear) / log(_LEAST_ON_ONE_TOP)))
    each_time = unclear ** (1 / in_a_row)
    purples = round(_GATE_EDGES * each_time)
    onward: list[Outcome] = ["onward"]
    gate = _top(onward * (_GATE_EDGES - purples), purples, each_time)
    return Tops(_top(arcs, 0, 0), gate, in_a_row)


def _top(others: list[Outcome], purples: int, purple_chance: float) -> Top:
    """The purple edges are spread evenly, which keeps the top in balance."""
    sides: list[tuple[Outcome, float]] = []
    for before, outcome in enumerate(others):
        sides.append((outcome, (1 - purple_chance) / len(others)))
        due = (before + 1) * purples // len(others) - before * purples // len(others)
        sides += [("purple", purple_chance / purples) for _ in range(due)]
    angles = [0.0, *accumulate(360 * chance for _, chance in sides)]
    return tuple(Edge(outcome, angles[n], angles[n + 1]) for n, (outcome, _) in enumerate(sides))
