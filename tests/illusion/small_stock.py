"""As much real stock as a game needs, drawn once for each test process."""

from functools import cache

from spillebord.games.illusion.game import GAME
from spillebord.games.playout import make_stock


@cache
def small_stock():
    return tuple(make_stock(GAME, seed=1))
