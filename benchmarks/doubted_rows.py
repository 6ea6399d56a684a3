"""The rows that Illusion's dealing gives under a table's settings."""

from spillebord.games.illusion.events import Doubt, Place
from spillebord.games.illusion.game import GAME
from spillebord.games.illusion.state import Options
from spillebord.games.pacing import Conditions

GAMES = 200


def games(stock, cards, settings, rng):
    """For each game, each round's shares in order, when every row is doubted at so many cards."""
    for _ in range(GAMES):
        yield list(_rows(GAME.deal(stock, {}, rng), cards, Conditions(settings), rng))


def _rows(deck, cards, at, rng):
    state = GAME.rules.start(GAME.setup(2, Options("twelve-rounds"), deck))
    while not state.winners:
        move = Place(state.on_turn, 0) if len(state.row) < cards else Doubt(state.on_turn)
        event = GAME.due(state, at, rng) or move
        state = GAME.rules.apply(state, event)
        if isinstance(event, Doubt):
            yield sorted(state.last_round.shares)
