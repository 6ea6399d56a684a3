"""Between a bot's terms and a learner's: moves as numbered actions, and a decision as arrays."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from spillebord.games.contract import Decision, Seat
from spillebord.games.game import AnyGame
from spillebord.games.lab_parts import Encoding

WAIT = 0
"""The only action of a seat that has no move."""

Observation = dict[str, Any]


class Numbering:
    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self._numbers: dict[Seat, dict[Any, int]] = {}

    @property
    def encoding(self) -> Encoding:
        return self._game.require(self._game.lab.encoding, "encoding for programs that learn")

    def numbers(self, seat: Seat) -> dict[Any, int]:
        if seat not in self._numbers:
            moves = enumerate(self.encoding.actions(seat), WAIT + 1)
            self._numbers[seat] = {move: number for number, move in moves}
        return self._numbers[seat]

    def by_number(self, seat: Seat, moves: Iterable[Any]) -> dict[int, Any]:
        numbers = self.numbers(seat)
        return {numbers[move]: move for move in moves}

    def mask(self, decision: Decision[Any, Any]) -> NDArray[np.int8]:
        mask = np.zeros(len(self.numbers(decision.seat)) + 1, np.int8)
        mask[list(self.by_number(decision.seat, decision.moves)) or WAIT] = 1
        return mask

    def observe(self, decision: Decision[Any, Any]) -> Observation:
        seen = np.array(self.encoding.observe(decision), np.float32)
        return {"observation": seen, "action_mask": self.mask(decision)}


@dataclass(frozen=True, eq=False)
class PolicyBot:
    numbering: Numbering
    policy: Callable[[Observation], Any]
    __name__ = "policy"

    def __call__(self, decision: Decision[Any, Any]) -> Any:
        action = int(self.policy(self.numbering.observe(decision)))
        return self.numbering.by_number(decision.seat, decision.moves).get(
            action, decision.moves[0]
        )


def plain(value: Any) -> Any:
    """With NumPy's numbers, which trainers pass for seeds and options, as Python's own."""
    if isinstance(value, Mapping):
        return {key: plain(each) for key, each in value.items()}
    return value.item() if isinstance(value, np.generic) else value
