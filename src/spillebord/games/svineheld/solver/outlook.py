"""Everyone's chance to win: looked up for two seats, and estimated for more."""

from collections.abc import Sequence
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from spillebord.games.svineheld.pieces import Colour
from spillebord.games.svineheld.solver.duel import WHOLE, duel_in
from spillebord.games.svineheld.solver.plans import Floats, Plan, Role
from spillebord.games.svineheld.solver.solution import Solution
from spillebord.games.svineheld.view import View
from spillebord.games.svineheld.wheel import outcomes

Counts = NDArray[np.intp]

NEVER = 1e-9
"""Stands for a chance of 0, which has no logarithm."""
SHARPNESS = 0.75
"""Below 1, as one lucky run beats several rivals at once. Fitted to games between bots."""


def chances(solution: Solution, view: View) -> Floats:
    """By seat, between two spins."""
    if len(view.pigs) == 2:
        first = solution.chance(duel_in(view, 0))
        return np.array([first, 1 - first])
    return estimate(solution, np.array([len(pig) for pig in view.pigs]))


class Prospects:
    """Everyone's chances after each way in which the coming spin can go."""

    def __init__(self, solution: Solution, view: View) -> None:
        self.solution, self.view = solution, view
        self._by_pay: dict[int, Floats] = {}

    def by_roles(self, pays: int) -> Floats:
        """By seat, with one axis before that for each seat's role in the landing."""
        if pays not in self._by_pay:
            self._by_pay[pays] = _by_roles(self.solution, self.view, pays)
        return self._by_pay[pays]

    def after(self, played: Sequence[Plan], colour: Colour, pays: int) -> Floats:
        after: Floats = self.by_roles(pays)[tuple(plan.role(colour) for plan in played)]
        return after

    def expected(self, played: Sequence[Plan]) -> Floats:
        """With these chips on the table, and the top still spinning."""
        arcs = outcomes(self.view.wheel)
        after = [self.after(played, arc.colour, arc.pays) for arc in arcs]
        expected: Floats = np.average(after, axis=0, weights=list(arcs.values()))
        return expected


def _by_roles(solution: Solution, view: View, pays: int) -> Floats:
    if len(view.pigs) == 2:
        duel = duel_in(view, 0)
        first = np.array([[solution.chance(duel.landed(pays, a, b)) for b in Role] for a in Role])
        return np.stack([first, 1 - first], axis=-1)
    roles = _all_roles(len(view.pigs))
    pieces = _after_raids(view, roles == Role.RAIDS) + pays * (roles == Role.PAID)
    return estimate(solution, pieces)


def estimate(solution: Solution, pieces: Counts) -> Floats:
    """From each seat's pieces, on the last axis.

    A seat's chance grows with the product of its chances against each rival alone.
    """
    parts = pieces.clip(max=WHOLE - 1)
    duels = np.log(solution.by_counts.clip(min=NEVER))[parts[..., :, None], parts[..., None, :]]
    strength = np.exp(SHARPNESS * duels.sum(axis=-1))
    most = pieces.max(axis=-1, keepdims=True)
    strength = np.where(most >= WHOLE, pieces == most, strength)
    shares: Floats = strength / strength.sum(axis=-1, keepdims=True)
    return shares


@cache
def _all_roles(seats: int) -> Counts:
    return np.array(list(product(Role, repeat=seats))).reshape(*(len(Role),) * seats, seats)


def _after_raids(view: View, raids: NDArray[np.bool_]) -> Counts:
    """Every raid is made. Whether its loot fits is judged on the pigs before the first one."""
    seats = len(view.pigs)
    parts = np.broadcast_to([len(pig) for pig in view.pigs], raids.shape).copy()
    for turn in range(view.spinner, view.spinner + seats):
        raider, neighbour = turn % seats, (turn + 1) % seats
        made = raids[..., raider] & (parts[..., neighbour] > 1)
        parts[..., neighbour] -= made
        if set(view.pigs[neighbour]) - set(view.pigs[raider]):
            parts[..., raider] += made
    return parts
