"""A table's deck: which stored drawings it uses, and in which of their faces."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec import Struct

from spillebord.games.illusion.cards.drawing import FACES
from spillebord.games.illusion.cards.stock import StockCard
from spillebord.games.illusion.colours import Back, Colour
from spillebord.games.illusion.events import Draw
from spillebord.games.illusion.rules import DECK_SIZE
from spillebord.games.illusion.state import State

# A close call is drawn from this many of the pile's cards: those nearest the opening card.
CLOSE_CARDS = 24


class Dealt(Back, frozen=True, array_like=True):
    """A back, and where in the stock its front is."""

    drawing: int
    face: int


def deal(stock: Sequence[StockCard], used: Mapping[int, int], rng: Random) -> tuple[Dealt, ...]:
    """A shuffled deck, even in styles, of the drawings that the table saw longest ago."""
    by_style: dict[str, list[int]] = {}
    for number, card in enumerate(stock):
        by_style.setdefault(card.style, []).append(number)
    ranked = []
    for numbers in by_style.values():
        # Starting anywhere keeps tables apart, at far less cost than a shuffle.
        cut = rng.randrange(len(numbers))
        turned = sorted(numbers[cut:] + numbers[:cut], key=lambda number: used.get(number, 0))
        ranked += [(used.get(n, 0), rank, n) for rank, n in enumerate(turned[:DECK_SIZE])]
    chosen = [number for _, _, number in sorted(ranked)[:DECK_SIZE]]
    rng.shuffle(chosen)
    return tuple(_dealt(stock, number, rng.randrange(FACES)) for number in chosen)


def draw_close(state: State, colour: Colour, rng: Random) -> Draw:
    deck = state.setup.deck
    opening = deck[min(state.row, key=lambda laid: laid.order).card].share(colour)
    cards = state.pile or state.discards
    nearest = sorted(cards, key=lambda card: abs(deck[card].share(colour) - opening))
    return Draw(rng.choice(nearest[:CLOSE_CARDS]))


def _dealt(stock: Sequence[StockCard], number: int, face: int) -> Dealt:
    back = stock[number].back(face)
    return Dealt(back.red, back.yellow, back.green, back.blue, number, face)
