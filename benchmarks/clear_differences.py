"""How near the two nearest shares in a row of Illusion are, with and without clear differences.

Run: python benchmarks/clear_differences.py
"""

from itertools import pairwise
from random import Random
from statistics import fmean, median

import doubted_rows

from spillebord.games.illusion.dealing import CLEAR_PART, CLEAR_POINTS
from spillebord.games.illusion.game import GAME
from spillebord.games.illusion.pacing import Settings
from spillebord.games.playout import make_stock


def is_clear(row):
    return all(b - a >= max(CLEAR_POINTS, CLEAR_PART * a) for a, b in pairwise(row))


def main():
    stock, rng = make_stock(GAME, 1), Random(1)
    for cards in (3, 4, 5, 6, 8):
        for clear in (False, True):
            games = doubted_rows.games(stock, cards, Settings(clear_differences=clear), rng)
            found = [row for game in games for row in game]
            nearest = [min(b - a for a, b in pairwise(row)) for row in found]
            print(
                f"{cards} cards, clear differences {clear!s:5}: median {median(nearest):.0f},"
                f" least {min(nearest)}, all clear in {fmean(map(is_clear, found)):.0%} of rows"
            )


if __name__ == "__main__":
    main()
