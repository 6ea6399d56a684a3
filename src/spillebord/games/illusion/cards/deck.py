"""A whole deck, drawn afresh: for printing, or for writing to files."""

from random import Random

from spillebord.games.illusion.cards import stock
from spillebord.games.illusion.cards.drawing import FACES, SWAPS, Drawing
from spillebord.games.illusion.colours import COLOURS, Back, Colour
from spillebord.games.illusion.rules import DECK_SIZE


def fresh_deck(seed: int) -> list[tuple[Drawing, Back]]:
    """A shuffled deck in which styles are evenly mixed and no colour is favoured."""
    rng = Random(f"deck {seed}")
    cards = [stock.read(stock.make(number, seed)) for number in range(DECK_SIZE)]
    dealt: dict[Colour, list[int]] = {colour: [] for colour in COLOURS}
    deck = []
    for card in cards:
        face = _evenest_swap(card, dealt) + rng.randrange(0, FACES, len(SWAPS))
        back = card.back(face)
        for colour in COLOURS:
            dealt[colour].append(back.share(colour))
        deck.append((card.drawing(face), back))
    rng.shuffle(deck)
    return deck


def _evenest_swap(card: stock.StockCard, dealt: dict[Colour, list[int]]) -> int:
    """The swap that gives each colour a share unlike those that it has had so far."""
    novelty = {
        (colour, share): sum(abs(share - earlier) for earlier in dealt[colour])
        for colour in COLOURS
        for share in card.shares
    }
    return max(
        range(len(SWAPS)),
        key=lambda swap: sum(novelty[c, card.back(swap).share(c)] for c in COLOURS),
    )
