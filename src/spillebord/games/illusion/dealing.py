"""A table's deck: which stored drawings it uses, and in which of their faces."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from random import Random
from typing import cast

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
    seen: bool
    """Whether the table saw the drawing in an earlier game."""

    def front_in(self, stock: Sequence[StockCard]) -> StockCard | None:
        """`None` if the card is lost, even if another has been drawn under its number."""
        if self.drawing < len(stock) and (card := stock[self.drawing]):
            back = Back(self.red, self.yellow, self.green, self.blue)
            return card if card.back(self.face) == back else None
        return None


def deal(stock: Sequence[StockCard], used: Mapping[int, int], rng: Random) -> tuple[Dealt, ...]:
    """A shuffled deck, even in styles, of the drawings that the table saw longest ago.

    Those that it has never seen come first.
    """
    by_style: dict[str, list[int]] = {}
    for number, card in enumerate(stock):
        if card:
            by_style.setdefault(card.style, []).append(number)
    ranked = []
    for numbers in by_style.values():
        # Starting anywhere keeps tables apart, at far less cost than a shuffle.
        cut = rng.randrange(len(numbers))
        turned = sorted(numbers[cut:] + numbers[:cut], key=lambda number: used.get(number, 0))
        ranked += [(used.get(n, 0), rank, n) for rank, n in enumerate(turned[:DECK_SIZE])]
    chosen = [number for _, _, number in sorted(ranked)[:DECK_SIZE]]
    rng.shuffle(chosen)
    chosen.sort(key=used.__contains__)
    faces = rng.choices(range(FACES), k=len(chosen))
    deck = []
    for number, face in zip(chosen, faces, strict=True):
        back = stock[number].back(face)
        deck.append(
            Dealt(back.red, back.yellow, back.green, back.blue, number, face, number in used)
        )
    return tuple(deck)


def draw(state: State, colour: Colour, rng: Random, *, close: bool) -> Draw:
    """The next card: one that is new to the table while there are any."""
    deck = cast("Sequence[Dealt]", state.setup.deck)
    cards = state.pile or state.discards
    if not state.reshuffled and state.pile:
        cards = cards[: bisect_left(cards, True, key=lambda card: deck[card].seen)] or cards
    if close and state.row:
        opening = deck[min(state.row, key=lambda laid: laid.order).card].share(colour)
        nearest = sorted(cards, key=lambda card: abs(deck[card].share(colour) - opening))
        return Draw(rng.choice(nearest[:CLOSE_CARDS]))
    return Draw(rng.choice(cards))
