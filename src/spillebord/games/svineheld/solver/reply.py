"""What my mixed choices are worth against the rival's best reply to them."""

import numpy as np

from spillebord.games.svineheld.solver.graph import ENDINGS, Graph
from spillebord.games.svineheld.solver.plans import Floats

GOES_ON = 0.9999
"""On some wheels raids can undo each other for ever, so a spin may, very rarely, end in a draw."""
SETTLED = 1e-12
MOST_ROUNDS = 30


def against_best_reply(graph: Graph, mixes: list[Floats], values: Floats) -> Floats:
    """Policy iteration, from a guess at the values. `mixes` are by layer."""
    by_choice = [
        np.einsum("ni,nijk->njk", mix, layer.odds)
        for mix, layer in zip(mixes, graph.layers, strict=True)
    ]
    values, spins = values.copy(), graph.spins.nodes
    for attempt in range(MOST_ROUNDS):
        before, replies = values[spins], []
        for layer, odds in zip(graph.layers, by_choice, strict=True):
            payoffs = np.einsum("njk,nk->nj", odds, values[layer.to])
            values[layer.nodes] = payoffs.min(axis=1)
            replies.append(odds[np.arange(len(odds)), payoffs.argmin(axis=1)])
        if attempt and (before - GOES_ON * values[spins]).max() < SETTLED:
            values[spins] = before
            break
        values[spins] = _absorbed(_chain(graph, replies))
    return values


def _chain(graph: Graph, odds: list[Floats]) -> Floats:
    """With all choices fixed: by spin, the chance of each ending and of each next spin."""
    to, step = np.zeros((graph.size, 3), dtype=np.intp), np.zeros((graph.size, 3))
    for layer, each in zip(graph.steps, odds, strict=False):
        to[layer.nodes], step[layer.nodes] = layer.to, each
    chain = np.zeros((len(graph.spins.nodes), len(ENDINGS) + len(graph.spins.nodes)))
    origins, nodes, chances = np.arange(len(chain)), graph.spins.to, GOES_ON * odds[-1]
    while origins.size:
        possible = chances.nonzero()
        origins, nodes, chances = origins[possible[0]], nodes[possible], chances[possible]
        there = nodes < chain.shape[1]
        np.add.at(chain, (origins[there], nodes[there]), chances[there])
        origins, nodes, chances = origins[~there], nodes[~there], chances[~there]
        nodes, chances = to[nodes], chances[:, None] * step[nodes]
    return chain


def _absorbed(chain: Floats) -> Floats:
    """Each spin's expected outcome, found by leading the chain past one spin at a time.

    `numpy.linalg.solve` would do, but its threads make it ten times slower on a busy machine.
    """
    for spin, row in enumerate(chain):
        column = chain[:, len(ENDINGS) + spin]
        stays, column[spin] = column[spin], 0
        row /= 1 - stays
        (entries,) = column.nonzero()
        chain[entries] += column[entries, None] * row
        column[:] = 0
    outcomes: Floats = (chain[:, : len(ENDINGS)] * ENDINGS).sum(axis=1)
    return outcomes
