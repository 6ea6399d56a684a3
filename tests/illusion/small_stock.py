"""As much real stock as a game needs, drawn once for the whole run."""

from functools import cache

from spillebord.games.illusion.cards import stock
from spillebord.games.illusion.rules import DECK_SIZE
from tests.once import once_per_run


@once_per_run
def stored_cards():
    return tuple(stock.make(number, 1) for number in range(DECK_SIZE))


@cache
def small_stock():
    return tuple(map(stock.read, stored_cards()))
