from itertools import pairwise
from random import Random

from spillebord.games.contract import LEVELS
from spillebord.games.illusion_together.game import GAME
from spillebord.games.illusion_together.state import Options
from spillebord.games.playout import play
from tests.illusion.small_stock import small_stock


def test_each_level_scores_clearly_more_than_the_one_below():
    options = Options(rounds=12)
    bots = [GAME.bot(level, options) for level in LEVELS]
    games = [play(GAME, options, bots, Random(seed), small_stock()) for seed in range(10)]
    totals = [sum(game.result.scores[seat] for game in games) for seat in range(len(bots))]
    assert all(1.1 * lower < higher for lower, higher in pairwise(totals))
    assert totals[-1] < 0.95 * 15 * 12 * len(games), (
        "a bot that measured the cards would get every point"
    )
