"""How far apart the shares in a row of Illusion are, early and late in twelve rounds.

Run: python benchmarks/close_calls.py
"""

from random import Random
from statistics import median, quantiles

from spillebord.games.illusion.events import Doubt, Place
from spillebord.games.illusion.game import GAME
from spillebord.games.illusion.pacing import Settings
from spillebord.games.illusion.state import Options
from spillebord.games.pacing import Conditions
from spillebord.games.playout import make_stock

GAMES = 200


def spreads(deck, cards, close, rng):
    """Each round's most less its least, when every row is doubted at so many cards."""
    at = Conditions(Settings(close_calls=close))
    state = GAME.rules.start(GAME.setup(2, Options("twelve-rounds"), deck))
    while not state.winners:
        move = Place(state.on_turn, 0) if len(state.row) < cards else Doubt(state.on_turn)
        event = GAME.due(state, at, rng) or move
        state = GAME.rules.apply(state, event)
        if isinstance(event, Doubt):
            yield max(state.last_round.shares) - min(state.last_round.shares)


def told(found):
    return f"median {median(found):2.0f}, p95 {quantiles(found, n=20)[-1]:2.0f}, most {max(found)}"


def main():
    stock, rng = make_stock(GAME, 1), Random(1)
    for close in (False, True):
        for cards in (4, 6, 8):
            decks = (GAME.deal(stock, {}, rng) for _ in range(GAMES))
            games = [list(spreads(deck, cards, close, rng)) for deck in decks]
            early = told([spread for game in games for spread in game[:9]])
            late = told([spread for game in games for spread in game[9:]])
            print(f"close calls {close!s:5}, {cards} cards: rounds 1-9 {early}; 10-12 {late}")


if __name__ == "__main__":
    main()
