"""Strategy iteration, after Hoffman and Karp.

Each round picks my safest choices given the last values, then finds what they are worth against
the rival's best reply. That is a floor under my chances which only rises. The game is the same
from both sides, so the floor of the mirrored position is a ceiling, and the two must meet.
"""

from functools import lru_cache
from math import comb

import numpy as np

from spillebord.games.svineheld.solver.duel import WHOLE, duels
from spillebord.games.svineheld.solver.graph import ENDINGS, Graph
from spillebord.games.svineheld.solver.maximin import maximin
from spillebord.games.svineheld.solver.plans import Floats
from spillebord.games.svineheld.solver.reply import against_best_reply
from spillebord.games.svineheld.solver.solution import Solution
from spillebord.games.svineheld.state import Act
from spillebord.games.svineheld.wheel import Wheel

CLOSE_ENOUGH = 1e-5
MOST_ROUNDS = 60


@lru_cache(maxsize=8)
def solve(act: Act, wheel: Wheel) -> Solution:
    graph = Graph(act, wheel)
    values = np.zeros(graph.size)
    values[: len(ENDINGS)] = ENDINGS
    for _ in range(MOST_ROUNDS):
        mixes = _safest_mixes(graph, values)
        values = against_best_reply(graph, mixes, values)
        gap = float(-(values[graph.spins.nodes] + values[graph.mirrors]).min() / 2)
        if gap < CLOSE_ENOUGH:
            break
    return _solution(graph, mixes, values, gap)


def _safest_mixes(graph: Graph, values: Floats) -> list[Floats]:
    """My choices, by layer."""
    values, mixes = values.copy(), []
    for layer in graph.layers:
        payoffs = layer.payoffs(values)
        mixes.append(maximin(payoffs))
        values[layer.nodes] = np.einsum("ni,nij->nj", mixes[-1], payoffs).min(axis=1)
    return mixes


def _solution(graph: Graph, mixes: list[Floats], values: Floats, gap: float) -> Solution:
    chances = ((1 + values) / 2).clip(0, 1)
    first_choices = np.zeros(graph.size)
    for layer, mix in zip(graph.steps, mixes, strict=False):
        first_choices[layer.nodes] = mix[:, 0]

    total, count = np.zeros((2, WHOLE, WHOLE))
    for duel in duels(fewest_parts=1):
        ways = comb(duel.mine, duel.common) * comb(WHOLE - duel.mine, duel.theirs - duel.common)
        total[duel.mine, duel.theirs] += ways * chances[graph.nodes[duel]]
        count[duel.mine, duel.theirs] += ways

    keys, nodes = np.array(sorted((duel.key, node) for duel, node in graph.nodes.items())).T.copy()
    rows = (nodes - len(ENDINGS)).astype(np.int16)
    by_counts = total / count.clip(min=1)
    return Solution(keys, chances[nodes], first_choices[nodes], rows, mixes[-1], by_counts, gap)
