"""The outlines of a grid's patches, along the edges of its cells."""

import re
from collections.abc import Iterator
from itertools import pairwise

from spillebord.games.illusion.cards.drawing import MAX_PATCHES
from spillebord.games.illusion.own.grid import COLUMNS, ROWS, Grid, TooIntricate

Outline = list[complex]
"""Each corner of a cell that it passes. Its patch is on its right hand, with y downwards."""

MOST_EDGES = 60_000
"""Between unlike cells. The busiest scribbles have half as many."""

_RUN = re.compile(r"r+|y+|g+|b+")
_OUTSIDE = " "


def patches(grid: Grid) -> Iterator[tuple[str, list[Outline]]]:
    """Each patch's ink, and its outline and then its holes. Cells join by their sides."""
    across = sum(sum(map(str.__ne__, row, row[1:])) for row in grid)
    down = sum(sum(map(str.__ne__, *pair)) for pair in pairwise(grid) if pair[0] != pair[1])
    if across + down > MOST_EDGES:
        raise TooIntricate("The card has too many small details. Use broader shapes.")
    found = _runs_by_patch(grid)
    if len(found) > MAX_PATCHES:
        raise TooIntricate(f"The card has {len(found)} patches, and may have {MAX_PATCHES}.")
    for runs in found:
        y, start, _ = runs[0]
        yield grid[y][start], _outlines(grid, runs)


def is_junction(grid: Grid, corner: complex) -> bool:
    """Whether three or more borders meet there, or the card has a corner."""
    x, y = int(corner.real), int(corner.imag)
    if 0 < x < COLUMNS and 0 < y < ROWS:
        a, b, c, d = grid[y - 1][x - 1], grid[y - 1][x], grid[y][x], grid[y][x - 1]
    elif x in (0, COLUMNS) and y in (0, ROWS):
        return True
    else:
        a, b, c, d = (_at(grid, x + dx, y + dy) for dx, dy in ((-1, -1), (0, -1), (0, 0), (-1, 0)))
    return (a != b) + (b != c) + (c != d) + (d != a) > 2


def _at(grid: Grid, x: int, y: int) -> str:
    return grid[y][x] if 0 <= x < COLUMNS and 0 <= y < ROWS else _OUTSIDE


def _runs_by_patch(grid: Grid) -> list[list[tuple[int, int, int]]]:
    """Each run is its row, its first cell, and the cell after its last."""
    runs: list[tuple[int, int, int]] = []
    parents: list[int] = []

    def root(run: int) -> int:
        while parents[run] != run:
            parents[run] = parents[parents[run]]
            run = parents[run]
        return run

    above = [0] * COLUMNS
    for y, row in enumerate(grid):
        for run in _RUN.finditer(row):
            (start, end), own = run.span(), len(runs)
            runs.append((y, start, end))
            parents.append(own)
            for touching in _RUN.finditer(grid[y - 1] if y else "", start, end):
                if touching[0][0] == row[start]:
                    parents[root(above[touching.start()])] = root(own)
            above[start:end] = [own] * (end - start)
    by_root: dict[int, list[tuple[int, int, int]]] = {}
    for number, each in enumerate(runs):
        by_root.setdefault(root(number), []).append(each)
    return list(by_root.values())


def _outlines(grid: Grid, runs: list[tuple[int, int, int]]) -> list[Outline]:
    ink = grid[runs[0][0]][runs[0][1]]
    blank = _OUTSIDE * COLUMNS
    # Each is a corner and a step from it. The first lies on top of the patch, so it is no hole's.
    edges: dict[tuple[complex, complex], None] = {}
    for y, start, end in runs:
        above, below = grid[y - 1] if y else blank, grid[y + 1] if y + 1 < ROWS else blank
        edges.update({(complex(x, y), 1): None for x in range(start, end) if above[x] != ink})
        edges.update(
            {(complex(x + 1, y + 1), -1): None for x in range(start, end) if below[x] != ink}
        )
        edges[complex(end, y), 1j] = edges[complex(start, y + 1), -1j] = None
    outlines: list[Outline] = []
    passed: set[tuple[complex, complex]] = set()
    for edge in edges:
        outline: Outline = []
        corner, step = edge
        while (corner, step) not in passed:
            passed.add((corner, step))
            outline.append(corner)
            corner += step
            # Turning right first keeps to the same cell where two meet at a corner.
            step = next(way for way in (step * 1j, step, step * -1j) if (corner, way) in edges)
        if outline:
            outlines.append(outline)
    return outlines
