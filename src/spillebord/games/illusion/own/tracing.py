"""Traces a grid into an ordinary drawing. It needs no Shapely, so a browser can do it too."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import pairwise

from spillebord.games.illusion.cards import stock
from spillebord.games.illusion.cards.drawing import HEIGHT, MAX_PATCHES, WIDTH, Drawing, Patch, Ring
from spillebord.games.illusion.own import outlines
from spillebord.games.illusion.own.grid import CELL, COLUMNS, INKS, ROWS, Grid, TooIntricate, check
from spillebord.games.illusion.own.smoothing import Line, smoothed, smoothed_loop, thinned

STYLE = "own"
MOST_POINTS = 8_000
"""With so many on each card, a record of 98 can still be sent for review."""
TOLERANCE = 0.25
"""How far a colour's exact share may be from the grid's, in points."""

# Whether curves are rounded well, just evened or left in steps, and how far a line may stray, in
# cells. The last way keeps every share exactly.
_WAYS = ((True, 0.16), (False, 0.2), (False, 0.4), (None, 0.01))

_Border = tuple[complex, ...]
"""From one junction to the next, or else a whole loop."""


def item_of(grid: Grid) -> bytes:
    return stock.pack(trace(grid))


def trace(grid: Grid) -> Drawing:
    """A border is drawn once for both its sides, so that no white shows where colours meet."""
    check(grid)
    found = [
        (INKS[ink], [list(_borders(grid, outline)) for outline in rings])
        for ink, rings in outlines.patches(grid)
    ]

    @cache
    def smooth(is_round: bool, border: _Border) -> Line:
        is_loop = not outlines.is_junction(grid, border[0])
        return (smoothed_loop if is_loop else smoothed)(border, is_round)

    for is_round, tolerance in _WAYS:
        draw = _drawer(list if is_round is None else partial(smooth, is_round), tolerance)
        traced = [(colour, [_ring(ring, draw) for ring in rings]) for colour, rings in found]
        # What has been thinned to a line encloses nothing.
        kept = [(c, [r for r in rings if len(r) >= 6]) for c, rings in traced if len(rings[0]) >= 6]
        points = sum(len(ring) for _, rings in kept for ring in rings) // 2
        if points <= MOST_POINTS and all(len(rings) <= MAX_PATCHES for _, rings in kept):
            drawing = Drawing(STYLE, tuple(Patch(colour, tuple(rings)) for colour, rings in kept))
            if _is_true_to(grid, drawing):
                return drawing
    raise TooIntricate("The card has too many small details. Use broader shapes.")


def _borders(grid: Grid, outline: outlines.Outline) -> Iterator[_Border]:
    ends = [at for at, corner in enumerate(outline) if outlines.is_junction(grid, corner)]
    # Both sides of a loop must begin at the same corner.
    ends = ends or [outline.index(min(outline, key=_place))]
    twice = outline * 2
    for start, end in pairwise([*ends, ends[0] + len(outline)]):
        yield tuple(twice[start : end + 1])


def _place(corner: complex) -> tuple[float, float]:
    return corner.imag, corner.real


def _drawer(shape: Callable[[_Border], Line], tolerance: float) -> Callable[[_Border], Line]:
    """It gives the same line for a border in both directions."""

    @cache
    def draw(border: _Border) -> Line:
        if [*map(_place, border[:2])] > [*map(_place, border[:-3:-1])]:
            return draw(border[::-1])[::-1]
        return thinned(shape(border), tolerance)

    return draw


def _ring(borders: list[_Border], draw: Callable[[_Border], Line]) -> Ring:
    return tuple(
        min(max(round(CELL * part), 0), most)
        for border in borders
        for point in draw(border)[:-1]
        for part, most in ((point.real, WIDTH), (point.imag, HEIGHT))
    )


def _is_true_to(grid: Grid, drawing: Drawing) -> bool:
    for ink, colour in INKS.items():
        painted = sum(row.count(ink) for row in grid) / (COLUMNS * ROWS)
        traced = sum(p.area() for p in drawing.patches if p.colour == colour) / (WIDTH * HEIGHT)
        if 100 * abs(painted - traced) > TOLERANCE or traced > 1:
            return False
    return True
