"""A saved deck of own cards. docs/records.md has the format."""

import re
from typing import Annotated

from msgspec import Meta, Struct

from spillebord.errors import BadFile
from spillebord.files import convert
from spillebord.games.illusion.cards.drawing import Drawing
from spillebord.games.illusion.own.grid import COLUMNS, ROWS, BadCard, TooIntricate
from spillebord.games.illusion.own.tracing import trace
from spillebord.games.illusion.rules import DECK_SIZE

FORMAT = "spillebord-deck"
VERSION = 1

_COUNTED = re.compile(r"([0-9]{1,3})([^0-9])")


class _Card(Struct):
    cells: Annotated[list[Annotated[str, Meta(max_length=2 * COLUMNS)]], Meta(max_length=ROWS)]


class _Deck(Struct):
    version: Annotated[int, Meta(ge=1)]
    cards: Annotated[list[_Card], Meta(min_length=1, max_length=DECK_SIZE)]


def drawings_in(file: object) -> list[Drawing]:
    """From the file's JSON. Takes seconds."""
    if not isinstance(file, dict) or file.get("format") != FORMAT:
        raise BadFile(f'This is not a deck of own cards: its "format" should be "{FORMAT}".')
    if isinstance(version := file.get("version"), int) and version > VERSION:
        raise BadFile(f"The deck has version {version}. Upgrade Spillebord to read it.")
    deck: _Deck = convert(file, _Deck, BadFile, "The deck is wrong")
    drawings = []
    for number, card in enumerate(deck.cards, start=1):
        grid = [_COUNTED.sub(lambda run: int(run[1]) * run[2], row) for row in card.cells]
        try:
            drawings.append(trace(grid))
        except (BadCard, TooIntricate) as refusal:
            raise type(refusal)(f"Card {number} of the deck: {refusal}") from None
    return drawings
