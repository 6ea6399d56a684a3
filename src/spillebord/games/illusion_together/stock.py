"""Illusion's stored cards, dealt so that even the longest game has enough."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from spillebord.games.illusion import stock as illusion
from spillebord.games.illusion.cards.drawing import FACES
from spillebord.games.illusion.cards.stock import StockCard
from spillebord.games.illusion.dealing import Dealt, Deck
from spillebord.games.illusion_together import sets
from spillebord.games.illusion_together.state import CARDS_IN_A_ROUND, MOST_ROUNDS, Options, State
from spillebord.games.parts import Stock

DECK_SIZE = MOST_ROUNDS * CARDS_IN_A_ROUND
# Has no factor in common with the 24 swaps of colours, so each step gives a swap not had before.
_FACE_STEP = 7

# To serve a picture, it asks a state only whether the card has been shown.
_SHARED: Stock[StockCard, Deck, Any] = illusion.STOCK


def _deal(stock: Sequence[StockCard], used: Mapping[int, int], rng: Random) -> Deck:
    """With too few drawings, the deck ends with the same ones in other colours: new cards."""
    deck = list(_SHARED.deal(stock, used, rng)[:DECK_SIZE])
    drawings = len(deck)
    while len(deck) < DECK_SIZE:
        earlier = deck[-drawings]
        face = (earlier.face + _FACE_STEP) % FACES
        deck.append(Dealt.of(stock[earlier.drawing], earlier.drawing, face, seen=True))
    return tuple(deck)


def _used(deck: Deck, state: State) -> Collection[int]:
    return [dealt.drawing for card, dealt in enumerate(deck) if state.has_shown(card)]


STOCK: Stock[StockCard, Deck, State] = replace(
    _SHARED,
    enough=DECK_SIZE,
    least=Options().rounds * CARDS_IN_A_ROUND,
    deal=_deal,
    named_by=lambda settings: sets.deck(settings.set) if settings.set else None,
    used=_used,
)
