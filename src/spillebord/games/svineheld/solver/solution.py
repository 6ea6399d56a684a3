"""The two-seat game's solution on one wheel, as a few arrays that pickle quickly."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from spillebord.games.svineheld.solver.duel import Duel
from spillebord.games.svineheld.solver.plans import Floats


@dataclass(frozen=True, eq=False)
class Solution:
    keys: NDArray[np.int64]
    """The positions' keys, ascending. The next three arrays are in the same order."""
    chances: Floats
    first_choices: Floats
    """The chance with which to raid, or to take a part that the rival has."""
    rows: NDArray[np.int16]
    """For a position before a spin, its row in `mixes`."""
    mixes: Floats
    by_counts: Floats
    """By my parts and theirs: my chance before a spin, whichever parts those are."""
    gap: float
    """The most that any rival can win beyond its due chance, from any position."""

    def chance(self, duel: Duel) -> float:
        """My chance to win when both play perfectly. A shared win counts as half."""
        if (outcome := duel.outcome) is not None:
            return (1 + outcome) / 2
        return float(self.chances[self._find(duel)])

    def mix(self, duel: Duel) -> Floats:
        """Before a spin: the chance with which to follow each of the act's plans."""
        mix: Floats = self.mixes[self.rows[self._find(duel)]]
        return mix

    def first_choice(self, duel: Duel) -> float:
        return float(self.first_choices[self._find(duel)])

    def _find(self, duel: Duel) -> int:
        at = int(self.keys.searchsorted(duel.key))
        if at == len(self.keys) or self.keys[at] != duel.key:
            raise KeyError(duel)
        return at
