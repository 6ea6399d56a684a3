"""One learner among bots, as a Gymnasium environment."""

from collections.abc import Mapping, Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from spillebord.games.contract import Bot
from spillebord.games.registry import NAMES
from spillebord.lab.arena import METADATA, Arena
from spillebord.lab.entrants import bot_for
from spillebord.lab.numbering import Observation, plain


class AmongBots(gymnasium.Env[Observation, Any]):
    """The learner has seat 0. Lots pick the starter, so that seat is as good as any."""

    metadata = METADATA

    def __init__(
        self,
        game: str,
        opponents: str | Bot | Sequence[str | Bot] = "random",
        options: Mapping[str, object] | None = None,
        stock_seed: int = 0,
        *,
        render_mode: str | None = None,
        obs_type: str = "numbers",
    ) -> None:
        entrants = [opponents] if isinstance(opponents, str) or callable(opponents) else opponents
        seats = len(entrants) + 1
        self._arena = arena = Arena(game, seats, options, stock_seed, render_mode, obs_type, None)
        self._learner, *others = arena.agents
        bots = [bot_for(each, arena.game, arena.options) for each in entrants]
        self._bots = dict(zip(others, bots, strict=True))
        self._needs_reset = True
        self.render_mode = render_mode
        self.action_space = arena.action_spaces[self._learner]
        self.observation_space = arena.observation_spaces[self._learner]

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """If the bots end the game before the learner's turn, its one step is to wait."""
        super().reset(seed=plain(seed))
        self._arena.reset(int(self.np_random.integers(2**63)))
        self._needs_reset = False
        self._play_until_learners_turn()
        return self._arena.observe(self._learner), {"masked": False}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self._needs_reset:
            raise ResetNeeded("Call reset() before the first step, and after a game's last.")
        arena, learner = self._arena, self._learner
        masked = learner in arena.step({**self._bots_actions(), learner: action})
        self._play_until_learners_turn()
        self._needs_reset = arena.is_over or arena.is_cut_off
        seen, reward = arena.observe(learner), arena.rewards()[learner]
        return seen, reward, arena.is_over, arena.is_cut_off, {"masked": masked}

    def action_masks(self) -> NDArray[np.bool_]:
        """Under the name that sb3-contrib's `MaskablePPO` looks for."""
        return np.array(self._arena.observe(self._learner)["action_mask"], bool)

    def render(self) -> Any:
        return self._arena.render()

    def _play_until_learners_turn(self) -> None:
        arena = self._arena
        while not (self._learner in arena.waiting or arena.is_over or arena.is_cut_off):
            arena.step(self._bots_actions())
        arena.show_if_human()

    def _bots_actions(self) -> dict[str, int]:
        arena, bots = self._arena, self._bots
        return {each: arena.action_of(each, bots[each]) for each in arena.waiting if each in bots}


def register() -> None:
    for game in NAMES:
        gymnasium.register(f"spillebord/{game}-v1", f"{__name__}:AmongBots", kwargs={"game": game})
