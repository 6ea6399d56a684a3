"""What a seat does with its chips in one spin, and what a landing makes of that."""

from enum import IntEnum
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spillebord.games.svineheld.pieces import COLOURS, Colour
from spillebord.games.svineheld.state import Act

Floats = NDArray[np.float64]


class Role(IntEnum):
    """A seat's part in a landing. It cannot both be paid and raid, having one chip a colour."""

    IDLE = 0
    PAID = 1
    RAIDS = 2


class Plan(NamedTuple):
    hidden: Colour | None
    bet: Colour | None

    def role(self, winning: Colour) -> Role:
        if self.bet == winning:
            return Role.PAID
        return Role.RAIDS if self.hidden == winning else Role.IDLE


@cache
def plans(act: Act) -> tuple[Plan, ...]:
    """Those worth weighing. A raid can be declined, so laying no chip is never better."""
    hides = COLOURS if act == 2 else (None,)
    return tuple(Plan(hidden, bet) for hidden in hides for bet in COLOURS if bet != hidden)


@cache
def roles(act: Act) -> Floats:
    """By plan, winning colour and role: 1 if the plan gives that role, otherwise 0."""
    return np.eye(len(Role))[[[plan.role(colour) for colour in COLOURS] for plan in plans(act)]]
