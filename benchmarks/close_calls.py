"""How far apart the shares in a row of Illusion are, early and late in twelve rounds.

Run: python benchmarks/close_calls.py
"""

from random import Random
from statistics import median, quantiles

import doubted_rows

from spillebord.games.illusion.game import GAME
from spillebord.games.illusion.pacing import Settings
from spillebord.games.playout import make_stock


def told(found):
    return f"median {median(found):2.0f}, p95 {quantiles(found, n=20)[-1]:2.0f}, most {max(found)}"


def main():
    stock, rng = make_stock(GAME, 1), Random(1)
    for close in (False, True):
        for cards in (4, 6, 8):
            played = doubted_rows.games(stock, cards, Settings(close_calls=close), rng)
            games = [[row[-1] - row[0] for row in game] for game in played]
            early = told([spread for game in games for spread in game[:9]])
            late = told([spread for game in games for spread in game[9:]])
            print(f"close calls {close!s:5}, {cards} cards: rounds 1-9 {early}; 10-12 {late}")


if __name__ == "__main__":
    main()
