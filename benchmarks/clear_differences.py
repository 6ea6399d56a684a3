"""How near the two nearest shares in a row of Illusion are, with and without clear differences.

Run: python benchmarks/clear_differences.py
"""

from itertools import pairwise
from random import Random
from statistics import fmean, median

from spillebord.games.illusion.dealing import CLEAR_PART, CLEAR_POINTS
from spillebord.games.illusion.events import Doubt, Place
from spillebord.games.illusion.game import GAME
from spillebord.games.illusion.pacing import Settings
from spillebord.games.illusion.state import Options
from spillebord.games.pacing import Conditions
from spillebord.games.playout import make_stock

GAMES = 200


def rows(deck, cards, clear, rng):
    """Each round's shares in order, when every row is doubted at so many cards."""
    at = Conditions(Settings(clear_differences=clear))
    state = GAME.rules.start(GAME.setup(2, Options("twelve-rounds"), deck))
    while not state.winners:
        move = Place(state.on_turn, 0) if len(state.row) < cards else Doubt(state.on_turn)
        event = GAME.due(state, at, rng) or move
        state = GAME.rules.apply(state, event)
        if isinstance(event, Doubt):
            yield sorted(state.last_round.shares)


def is_clear(row):
    return all(b - a >= max(CLEAR_POINTS, CLEAR_PART * a) for a, b in pairwise(row))


def main():
    stock, rng = make_stock(GAME, 1), Random(1)
    for cards in (3, 4, 5, 6, 8):
        for clear in (False, True):
            decks = (GAME.deal(stock, {}, rng) for _ in range(GAMES))
            found = [row for deck in decks for row in rows(deck, cards, clear, rng)]
            nearest = [min(b - a for a, b in pairwise(row)) for row in found]
            print(
                f"{cards} cards, clear differences {clear!s:5}: median {median(nearest):.0f},"
                f" least {min(nearest)}, all clear in {fmean(map(is_clear, found)):.0%} of rows"
            )


if __name__ == "__main__":
    main()
