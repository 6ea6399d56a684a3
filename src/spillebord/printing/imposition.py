"""Where each card's two sides go, so that the back lands behind its front.

Cards lie edge to edge, so one straight cut serves two rows.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from spillebord.games.paper import SHEET_HEIGHT, SHEET_WIDTH, Card, Cards
from spillebord.games.paper.marks import INK, SOFT_INK, Group, Label, Mark, Shape
from spillebord.games.paper.paths import Point, line
from spillebord.printing.request import Printer

CUT_LINE = "#8C8C8C"
_GUTTER = 2
"""Between the fold and the cards. The fold is cut away, so that all edges are alike."""
_MARK_GAP, _MARK_END = 0.8, 4


@dataclass(frozen=True, slots=True)
class _Grid:
    """The fronts on one sheet."""

    left: float
    top: float
    columns: int
    width: float
    height: float
    cards: Sequence[Card]

    def places(self) -> Iterator[tuple[float, float, Card]]:
        for number, card in enumerate(self.cards):
            row, column = divmod(number, self.columns)
            yield self.left + column * self.width, self.top + row * self.height, card

    def cuts(self) -> tuple[list[float], list[float]]:
        """The x of each cut down the sheet, and the y of each cut across it."""
        rows = ceil(len(self.cards) / self.columns)
        return (
            [self.left + column * self.width for column in range(self.columns + 1)],
            [self.top + row * self.height for row in range(rows + 1)],
        )


def duplex_sheets(cards: Cards, printer: Printer) -> Iterator[tuple[list[Mark], list[Mark]]]:
    """Each sheet's page of fronts and page of backs."""
    width, height = printer.size
    columns = int(SHEET_WIDTH // cards.width)
    for grid in _grids(cards, columns, (width - columns * cards.width) / 2, height):
        backs = _backs(grid, width)
        if printer.flip == "short":
            backs = [Group(backs, width, height, turn=180)]
        yield _fronts(grid, marks_on_right=True), [Group(backs, *printer.offset)]


def fold_sheets(cards: Cards, printer: Printer, fold_here: str) -> Iterator[list[Mark]]:
    """Pages with the fronts to the left of a fold, and their backs to the right."""
    width, height = printer.size
    middle = width / 2
    columns = int(SHEET_WIDTH / 2 // cards.width)
    top, bottom = (height - SHEET_HEIGHT) / 2 - 6, (height + SHEET_HEIGHT) / 2 + 2
    fold: list[Mark] = [
        Shape(line((middle, top), (middle, bottom)), stroke=INK, dash=(3, 1.2, 0.2, 1.2)),
        Label(middle + 2, top + 2, fold_here, 8, SOFT_INK, align="left"),
    ]
    for grid in _grids(cards, columns, middle - _GUTTER - columns * cards.width, height):
        yield [*_fronts(grid, marks_on_right=False), *_backs(grid, width), *fold]


def behind(point: Point, printer: Printer) -> Point:
    """The point of a back page that lies behind this one, if the printer is true."""
    (x, y), (width, height) = point, printer.size
    return (width - x, y) if printer.flip == "long" else (x, height - y)


def _grids(cards: Cards, columns: int, left: float, page_height: float) -> Iterator[_Grid]:
    rows = min(int(SHEET_HEIGHT // cards.height), ceil(len(cards.cards) / columns))
    top = (page_height - rows * cards.height) / 2
    for first in range(0, len(cards.cards), rows * columns):
        on_sheet = cards.cards[first : first + rows * columns]
        yield _Grid(left, top, columns, cards.width, cards.height, on_sheet)


def _fronts(grid: _Grid, *, marks_on_right: bool) -> list[Mark]:
    """With lines for scissors, and marks in the margin for a ruler and a knife."""
    xs, ys = grid.cuts()
    cuts = [line((x, ys[0]), (x, ys[-1])) for x in xs]
    cuts += [line((xs[0], y), (xs[-1], y)) for y in ys]
    ends = [(ys[0], -1), (ys[-1], 1)]
    sides = [(xs[0], -1), (xs[-1], 1)] if marks_on_right else [(xs[0], -1)]
    marks = [line((x, y + o * _MARK_GAP), (x, y + o * _MARK_END)) for x in xs for y, o in ends]
    marks += [line((x + o * _MARK_GAP, y), (x + o * _MARK_END, y)) for y in ys for x, o in sides]
    return [
        *(Group(card.front, x, y) for x, y, card in grid.places()),
        Shape("".join(cuts), stroke=CUT_LINE, width=0.12),
        Shape("".join(marks), stroke=INK, width=0.2),
    ]


def _backs(grid: _Grid, page_width: float) -> list[Mark]:
    """With no cut lines, which a slip of the printer would leave on the cards."""
    return [Group(card.back, page_width - x - grid.width, y) for x, y, card in grid.places()]
