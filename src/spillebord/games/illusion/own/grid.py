"""A card as it is painted: rows of cells, each an ink's letter or a dot for white."""

import re
from collections.abc import Sequence

from spillebord.errors import Refusal
from spillebord.games.illusion.cards.drawing import HEIGHT, WIDTH
from spillebord.games.illusion.colours import COLOURS, Colour

COLUMNS, ROWS = 250, 350
CELL = WIDTH // COLUMNS
INKS: dict[str, Colour] = {colour[0]: colour for colour in COLOURS}
assert CELL * ROWS == HEIGHT

Grid = Sequence[str]

_NO_INK = re.compile(r"[^rygb.]")


class BadCard(Refusal):
    code = "bad-card"


class TooIntricate(Refusal):
    code = "too-intricate"


def check(grid: Grid) -> None:
    if len(grid) != ROWS:
        raise BadCard(f"A card has {ROWS} rows of cells, not {len(grid)}.")
    for number, row in enumerate(grid, start=1):
        if len(row) != COLUMNS:
            raise BadCard(f"Row {number} has {len(row)} cells, and should have {COLUMNS}.")
        if odd := _NO_INK.search(row):
            raise BadCard(f"Row {number} holds {odd[0]!r}. A cell is r, y, g, b or a dot.")
