"""A table's deck: which stored drawings it uses, and in which of their faces."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from random import Random
from typing import cast

from spillebord.games.illusion.cards.common import card_numbered
from spillebord.games.illusion.cards.drawing import FACES
from spillebord.games.illusion.cards.stock import StockCard
from spillebord.games.illusion.colours import Back, Colour
from spillebord.games.illusion.events import Arrow, Card, Draw
from spillebord.games.illusion.rules import DECK_SIZE
from spillebord.games.illusion.state import State

# With close calls, a row's shares lie within so many points while the pile has such cards.
CLOSE_SPREAD = 5
# An arrow suits the opening card if the pile has so many cards close to it.
ENOUGH_CLOSE = 8
MEDIAN_SHARE = 16
# Two shares differ clearly if the larger is both so many points and such a part more.
CLEAR_POINTS = 5
CLEAR_PART = 0.4
FIRST_OWN = 2_000_000
"""A table's own cards are numbered past the common deck."""


class Dealt(Back, frozen=True, array_like=True):
    """A back, and where in the stock or the common deck its front is."""

    drawing: int
    face: int
    seen: bool
    """Whether the table saw the drawing in an earlier game."""

    @property
    def is_own(self) -> bool:
        return self.drawing >= FIRST_OWN

    @classmethod
    def of(cls, card: StockCard, drawing: int, face: int, *, seen: bool) -> "Dealt":
        back = card.back(face)
        return cls(back.red, back.yellow, back.green, back.blue, drawing, face, seen)

    def front_in(self, stock: Sequence[StockCard]) -> StockCard | None:
        """`None` if the card is lost, even if another has been drawn under its number."""
        if card := card_numbered(self.drawing, stock):
            back = Back(self.red, self.yellow, self.green, self.blue)
            return card if card.back(self.face) == back else None
        return None


Deck = tuple[Dealt, ...]


def deal(stock: Sequence[StockCard], used: Mapping[int, int], rng: Random) -> Deck:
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
    return tuple(
        Dealt.of(stock[number], number, face, seen=number in used)
        for number, face in zip(chosen, faces, strict=True)
    )


def draw(state: State, colour: Colour, rng: Random, *, close: bool) -> Draw:
    """The next card: one that is new to the table while there are any, or any that are close."""
    cards = _drawable(state)
    if close and state.row:
        cards = _closest(state, colour, [laid.card for laid in state.row])
    cards = _new_if_any(state, cards)
    if close and state.row:
        cards = _least_missed(state, cards)
    return Draw(rng.choice(cards))


def draw_clear(state: State, colour: Colour, rng: Random) -> Draw:
    """A card that differs clearly from each in the row, or else one that comes nearest to it."""
    deck = state.setup.deck
    row = [deck[laid.card].share(colour) for laid in state.row]
    clearness = {
        card: min((_clearness(deck[card].share(colour), other) for other in row), default=1)
        for card in _drawable(state)
    }
    best = max(clearness.values())
    clearest = tuple(card for card, found in clearness.items() if found == best)
    return Draw(rng.choice(_new_if_any(state, clearest)))


def close_arrow(state: State, opening: Card, rng: Random) -> Arrow:
    """An arrow in whose colour the pile has cards close to the opening card."""

    def close_cards(colour: Colour) -> int:
        spreads = _spreads(state, colour, [opening])
        return min(ENOUGH_CLOSE, sum(2 * spread <= CLOSE_SPREAD + 1 for spread in spreads.values()))

    counts = {colour: close_cards(colour) for colour in set(state.arrows_left)}
    most = max(counts.values())
    return Arrow(rng.choice([colour for colour in state.arrows_left if counts[colour] == most]))


def _drawable(state: State) -> tuple[Card, ...]:
    """The table's own cards lie first in the deck, and are drawn before any other."""
    deck, pile = cast("Sequence[Dealt]", state.setup.deck), state.pile
    if state.reshuffled or not pile or not deck[pile[0]].is_own:
        return pile or state.discards
    return tuple(card for card in pile if deck[card].is_own)


def _new_if_any(state: State, cards: tuple[Card, ...]) -> tuple[Card, ...]:
    if state.reshuffled or not state.pile:
        return cards
    deck = cast("Sequence[Dealt]", state.setup.deck)
    return cards[: bisect_left(cards, True, key=lambda card: deck[card].seen)] or cards


def _clearness(share: int, other: int) -> float:
    """From 0 for equal shares to 1 for all that differ clearly."""
    return min(1, abs(share - other) / max(CLEAR_POINTS, CLEAR_PART * min(share, other)))


def _spreads(state: State, colour: Colour, row: Sequence[Card]) -> dict[Card, int]:
    """For each card that can be drawn, the row's most less its least with that card in it."""
    deck = state.setup.deck
    laid = [deck[card].share(colour) for card in row]
    least, most = min(laid), max(laid)
    shares = {card: deck[card].share(colour) for card in _drawable(state)}
    return {card: max(most, share) - min(least, share) for card, share in shares.items()}


def _closest(state: State, colour: Colour, row: Sequence[Card]) -> tuple[Card, ...]:
    spreads = _spreads(state, colour, row)
    allowed = max(CLOSE_SPREAD, min(spreads.values()))
    return tuple(card for card, spread in spreads.items() if spread <= allowed)


def _least_missed(state: State, cards: Sequence[Card]) -> tuple[Card, ...]:
    """The third that would fit worst in the rounds to come, so that the pile ends on close ones."""

    def oddness(card: Card) -> int:
        back = state.setup.deck[card]
        return sum(abs(back.share(colour) - MEDIAN_SHARE) for colour in state.arrows_left)

    odd = {card: oddness(card) for card in cards}
    least = sorted(odd.values(), reverse=True)[len(cards) // 3]
    return tuple(card for card in cards if odd[card] >= least)
