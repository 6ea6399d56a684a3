"""Games between bots, on the real rules."""

from random import Random

import numpy as np

from spillebord.games.contract import random_bot
from spillebord.games.playout import play
from spillebord.games.record import replay, write_record
from spillebord.games.svineheld.game import GAME
from spillebord.games.svineheld.solver.outlook import chances

NAMES = ("Ida", "Bo", "Cy", "Di", "Eg")
RANDOM_SPINS = 2


def playouts(options, levels, games, seed=1):
    bots, rng = [GAME.bot(level, options) for level in levels], Random(seed)
    return (play(GAME, options, bots, rng) for _ in range(games))


def share(result, seat=0):
    return (seat in result.winners) / len(result.winners)


def win_rate(options, levels, games, seed=1):
    """That of the first level. The first spinner is drawn by lot, so no seat is special."""
    return sum(share(each.result) for each in playouts(options, levels, games, seed)) / games


def forecasts(options, seats, games, seed=1):
    """By game and seat: the chance that was forecast, and the share that was won.

    The first spins are played at random, to make the pigs differ. Then experts take over.
    """
    expert, rng, said, won = GAME.bot("expert", options), Random(seed), [], []
    for _ in range(games):
        views = []

        def bot(decision, views=views):
            if decision.view.spin <= RANDOM_SPINS:
                return random_bot(decision)
            views.append(decision.view)
            return expert(decision)

        result = play(GAME, options, [bot] * seats, rng).result
        if views:
            said.append(chances(expert.solution, views[0]))
            won.append([share(result, seat) for seat in range(seats)])
    return np.array(said), np.array(won)


def record(options, events, names=NAMES[:2]):
    return write_record(GAME, names, GAME.recording.export(options, None, events, ()))


def replayed(options, events, seats=2):
    return replay(record(options, events, NAMES[:seats]))
