"""Rows of eight cards to lay alone. Links name them, so the same name always gives the same row."""

import hmac
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from random import Random

from msgspec import Struct

from spillebord.games.illusion.cards import common
from spillebord.games.illusion.cards.drawing import FACES, swap_of
from spillebord.games.illusion.cards.stock import StockCard
from spillebord.games.illusion.colours import COLOURS, Colour
from spillebord.games.illusion.rules import DECK_SIZE

CARDS = 8
# Each is at least a fifth more than the last, so that no two cards are left to luck alone.
SHARES = (4, 6, 8, 10, 12, 15, 18, 22, 27, 33)


class Card(Struct, frozen=True):
    """One face of a stored drawing, and its share of the colour at hand."""

    drawing: int
    face: int
    style: str
    share: int


class Row(Struct, frozen=True):
    colour: Colour
    cards: list[Card]
    """In the order in which they are drawn."""


def common_row(name: date | int) -> Row:
    """A day's row, or a challenge's. No two of its cards have the same style or share."""
    colour = _colour_of(name) if isinstance(name, date) else common.by_lot(COLOURS, "row", name)
    percent = common.by_lot(range(90, 111), "row", name, "stretch")
    deck = [(n, common.card(n)) for n in common.shuffled(common.NUMBERS, "row", name, "card")]
    cards: list[Card] = []
    for aim in common.shuffled(SHARES, "row", name, "share")[:CARDS]:
        styles = {card.style for card in cards}
        cards.append(
            nearest(
                ((number, card) for number, card in deck if card.style not in styles),
                aim * percent // 100,
                colour,
                lambda faces: common.by_lot(faces, "row", name, "face", len(cards)),
                [card.share for card in cards],
            )
        )
    return Row(colour, cards)


def stock_row(day: date, stock: Sequence[StockCard], secret: bytes) -> Row:
    """The row that one host gave a day before there was a common deck, for those who played it."""
    rng = Random(hmac.digest(secret, f"daily row {day}".encode(), "sha256"))
    colour = _colour_of(day)
    left = list(range(min(len(stock), DECK_SIZE)))
    rng.shuffle(left)
    stretch = rng.uniform(0.9, 1.1)
    cards: list[Card] = []
    for aim in rng.sample(SHARES, CARDS):
        styles, taken = {card.style for card in cards}, [card.share for card in cards]
        choice = [number for number in left if stock[number].style not in styles] or left
        cards.append(nearest(among(stock, choice), aim * stretch, colour, rng.choice, taken))
        left.remove(cards[-1].drawing)
    return Row(colour, cards)


def among(stock: Sequence[StockCard], numbers: Iterable[int]) -> list[tuple[int, StockCard]]:
    return [(number, stock[number]) for number in numbers]


def nearest(
    choice: Iterable[tuple[int, StockCard]],
    aim: float,
    colour: Colour,
    pick_face: Callable[[list[int]], int],
    taken: Sequence[int] = (),
) -> Card:
    """The first drawing with a share nearest `aim`, on a face where that share has `colour`."""
    number, style, slot, share = min(
        (
            (number, card.style, slot, share)
            for number, card in choice
            for slot, share in enumerate(card.shares)
            if share and share not in taken
        ),
        key=lambda found: abs(found[3] - aim),
    )
    face = pick_face([face for face in range(FACES) if swap_of(face)[slot] == colour])
    return Card(number, face, style, share)


def _colour_of(day: date) -> Colour:
    return COLOURS[day.toordinal() % len(COLOURS)]
