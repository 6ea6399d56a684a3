"""Which plans to follow in a spin: solved for two seats, searched one spin ahead for more."""

import numpy as np

from spillebord.games.svineheld.pieces import COLOURS
from spillebord.games.svineheld.solver.duel import duel_in
from spillebord.games.svineheld.solver.outlook import Prospects
from spillebord.games.svineheld.solver.plans import Floats, Role, roles
from spillebord.games.svineheld.wheel import outcomes

ROUNDS = 12
RIVALS_WAVER = 0.15
EXPERT_WAVERS = 0.04
"""A little, or experts with like pigs would all throw the same chip and stay level."""


def best_mixes(prospects: Prospects) -> Floats:
    """By seat and plan: how often to follow it.

    With more than two seats this is smoothed fictitious play: in each round every seat leans
    toward what would have done best against the others' average so far.
    """
    view = prospects.view
    if len(view.pigs) == 2:
        return np.stack([prospects.solution.mix(duel_in(view, seat)) for seat in range(2)])
    stakes, gives = _stakes(prospects), roles(view.act)
    mixes = np.full((len(view.pigs), len(gives)), 1 / len(gives))
    for rounds in range(1, ROUNDS + 1):
        mixes += (_leaning(_worth(stakes, mixes, gives), RIVALS_WAVER) - mixes) / rounds
    return _leaning(_worth(stakes, mixes, gives), EXPERT_WAVERS)


def _leaning(worth: Floats, wavering: float) -> Floats:
    """A plan that loses `wavering` times as much as the worst is e times rarer than the best."""
    loss = worth.max(axis=1, keepdims=True) - worth
    weights = np.exp(-loss / (wavering * loss.max(axis=1, keepdims=True) + 1e-12))
    mixes: Floats = weights / weights.sum(axis=1, keepdims=True)
    return mixes


def _stakes(prospects: Prospects) -> Floats:
    """By winning colour, each seat's role, and seat: the chance of that colour and of a win."""
    seats = len(prospects.view.pigs)
    stakes = np.zeros((len(COLOURS), *(len(Role),) * seats, seats))
    for arc, chance in outcomes(prospects.view.wheel).items():
        stakes[COLOURS.index(arc.colour)] += chance * prospects.by_roles(arc.pays)
    return stakes


def _worth(stakes: Floats, mixes: Floats, gives: Floats) -> Floats:
    """Given the winning colour, the seats' roles are independent, so they sum out one by one."""
    role_chances = np.einsum("sp,pcr->scr", mixes, gives)
    worth = np.empty_like(mixes)
    for seat in range(len(mixes)):
        by_role = np.moveaxis(stakes[..., seat], 1 + seat, 1)
        for rival in reversed(range(len(mixes))):
            if rival != seat:
                by_role = np.einsum("c...r,cr->c...", by_role, role_chances[rival])
        worth[seat] = np.einsum("pcr,cr->p", gives, by_role)
    return worth
