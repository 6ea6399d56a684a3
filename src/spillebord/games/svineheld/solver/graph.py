"""Every position of the two-seat game as a small matrix game that leads to other positions."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import NDArray

from spillebord.games.svineheld.pieces import COLOURS
from spillebord.games.svineheld.rules import OPENING_PARTS
from spillebord.games.svineheld.solver.duel import WHOLE, Duel, duels
from spillebord.games.svineheld.solver.plans import Floats, Role, roles
from spillebord.games.svineheld.state import Act
from spillebord.games.svineheld.wheel import NO_CLEAR_ARC, Wheel, outcomes

Nodes = NDArray[np.intp]
Odds = list[list[list[float]]]

ENDINGS = (-1, 0, 1)
"""The outcomes of a finished game, which are the first nodes."""

MY_RAID: Odds = [[[1, 0, 0], [1, 0, 0]], [[0, 1, 0], [0, 1, 0]]]
THEIR_RAID: Odds = [[[1, 0, 0], [0, 1, 0]], [[1, 0, 0], [0, 1, 0]]]


@dataclass(frozen=True)
class Layer:
    """Positions of which none leads straight to another, so that they can be valued at once."""

    nodes: Nodes
    to: Nodes
    """By position and outcome: the node that comes next."""
    odds: Floats
    """By position, my choice, their choice and outcome: its chance."""

    def payoffs(self, values: Floats) -> Floats:
        """By position, my choice and their choice: what I can expect."""
        payoffs: Floats = np.einsum("nijk,nk->nij", self.odds, values[self.to])
        return payoffs


class Graph:
    """`spins` are the positions before a spin; `steps`, the raids and takes, last ones first."""

    def __init__(self, act: Act, wheel: Wheel) -> None:
        before_spins = list(duels(fewest_parts=1))
        self.nodes = {duel: len(ENDINGS) + at for at, duel in enumerate(before_spins)}
        self._depths = [0] * self.size
        self._steps: dict[int, list[tuple[int, list[int], Odds]]] = defaultdict(list)

        self.mirrors = np.array([self.nodes[duel.mirrored()] for duel in before_spins])
        self.spins = self._spins(before_spins, act, wheel)
        self._add_takes(most_due=max(OPENING_PARTS, *(arc.pays for arc in wheel.arcs)))
        self.steps = [
            Layer(*map(np.array, zip(*self._steps[depth], strict=True)))
            for depth in sorted(self._steps)
        ]
        self.layers = (*self.steps, self.spins)

    @property
    def size(self) -> int:
        return len(ENDINGS) + len(self.nodes)

    def _spins(self, before_spins: list[Duel], act: Act, wheel: Wheel) -> Layer:
        payouts = sorted({arc.pays for arc in (*wheel.arcs, NO_CLEAR_ARC)})
        chances = np.zeros((len(payouts), len(COLOURS)))
        for arc, chance in outcomes(wheel).items():
            chances[payouts.index(arc.pays), COLOURS.index(arc.colour)] = chance
        odds = np.einsum("pc,icm,jct->ijpmt", chances, roles(act), roles(act))
        odds = odds.reshape(*odds.shape[:2], -1)
        landings = list(product(payouts, Role, Role))
        to = [[self._node(duel.landed(*each)) for each in landings] for duel in before_spins]
        nodes = np.array([self.nodes[duel] for duel in before_spins])
        return Layer(nodes, np.array(to), np.broadcast_to(odds, (len(nodes), *odds.shape)))

    def _add_takes(self, most_due: int) -> None:
        """People take their parts in any order, so any two dues can meet."""
        for duel in duels(fewest_parts=0):
            for my_due, their_due in product(
                range(duel.mine == 0, min(most_due + 1, WHOLE - duel.mine)),
                range(duel.theirs == 0, min(most_due + 1, WHOLE - duel.theirs)),
            ):
                self._node(Duel(*duel[:4], my_due, their_due))

    def _node(self, duel: Duel) -> int:
        if (known := self.nodes.get(duel)) is not None:
            return known
        if (outcome := duel.outcome) is not None:
            return ENDINGS.index(outcome)
        following, odds = _raid(duel) if duel.raiding else _takes(duel)
        to = [self._node(each) for each in following]
        node = self.nodes[duel] = self.size
        self._depths.append(1 + max(self._depths[each] for each in to))
        self._steps[self._depths[node]].append((node, to, odds))
        return node


def _raid(duel: Duel) -> tuple[list[Duel], Odds]:
    """The first choice is to raid, the second to decline."""
    made, declined = duel.after_raid()
    return [made, declined, declined], MY_RAID if duel.my_raid_is_next else THEIR_RAID


def _takes(duel: Duel) -> tuple[list[Duel], Odds]:
    """The first choice is a part that the rival has, the second one that neither has."""
    odds = [
        [_more_in_common(duel, i_copy, they_copy) for they_copy in _copies(duel.mirrored())]
        for i_copy in _copies(duel)
    ]
    possible = [more for more in range(3) if any(each[more] for row in odds for each in row)]
    return [duel.after_takes(more if more in possible else possible[0]) for more in range(3)], odds


def _copies(duel: Duel) -> tuple[bool, bool]:
    """Whether each of my choices copies the rival. One that is not open stands for the other."""
    takes = duel.my_due > 0
    return takes and duel.theirs > duel.common, takes and not duel.fresh


def _more_in_common(duel: Duel, i_copy: bool, they_copy: bool) -> list[float]:
    """The chances of 0, 1 and 2 more parts in common."""
    if duel.my_due and duel.their_due and not (i_copy or they_copy):
        same_part = 1 / duel.fresh
        return [1 - same_part, same_part, 0]
    return [float(more == i_copy + they_copy) for more in range(3)]
