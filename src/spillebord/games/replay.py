"""A game that has been played, position by position."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from spillebord.games.contract import Result, Rules, Seat


@dataclass(frozen=True)
class Replay:
    """Events that the rules accept. `states[i]` is the state before `events[i]`."""

    rules: Rules[Any, Any, Any, Any]
    names: tuple[str, ...]
    options: Any
    setup: Any
    events: Sequence[Any]
    states: Sequence[Any]

    @property
    def result(self) -> Result:
        return self.rules.result(self.states[-1])

    @property
    def waiting(self) -> Sequence[Seat]:
        return self.rules.waiting(self.states[-1])
