"""A learner in every seat, as PettingZoo's two kinds of environment."""

from typing import Any

from gymnasium.spaces import Space
from pettingzoo import AECEnv, ParallelEnv
from pettingzoo.utils.env_logger import EnvLogger

from spillebord.errors import BadRequest
from spillebord.lab.arena import METADATA, Arena
from spillebord.lab.numbering import Observation

_Infos = dict[str, dict[str, Any]]


class _InArena:
    agents: list[str]

    def __init__(self, arena: Arena) -> None:
        super().__init__()
        self.metadata = {**METADATA, "name": f"{arena.game.name}_v1", "is_parallelizable": False}
        self.render_mode = arena.render_mode
        self.possible_agents = list(arena.agents)
        self.observation_spaces: dict[str, Space[Any]] = dict(arena.observation_spaces)
        self.action_spaces: dict[str, Space[Any]] = dict(arena.action_spaces)
        self.state_space = arena.state_space
        self._arena = arena

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def state(self) -> Any:
        return self._arena.state()

    def render(self) -> Any:
        return self._arena.render()

    def close(self) -> None:
        """There is nothing to release."""

    def _begin_game(self, seed: int | None) -> None:
        self._arena.reset(seed)
        self._arena.show_if_human()
        self.agents = list(self.possible_agents)

    def _may_step(self) -> bool:
        if not hasattr(self, "agents"):
            EnvLogger.error_step_before_reset()
        if not self.agents:
            EnvLogger.warn_step_after_terminated_truncated()
        return bool(self.agents)

    def _each(self, value: Any) -> dict[str, Any]:
        return dict.fromkeys(self.possible_agents, value)

    def _infos(self, masked: set[str]) -> _Infos:
        return {agent: {"masked": agent in masked} for agent in self.possible_agents}


class AtOnce(_InArena, ParallelEnv[str, Observation, int]):
    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], _Infos]:
        self._begin_game(seed)
        return self._observations(), self._infos(set())

    def step(
        self, actions: dict[str, int]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], _Infos]:
        if not self._may_step():
            return {}, {}, {}, {}, {}
        arena = self._arena
        infos = self._infos(arena.step(actions))
        arena.show_if_human()
        if arena.is_over or arena.is_cut_off:
            self.agents = []
        over, cut_off = self._each(arena.is_over), self._each(arena.is_cut_off)
        return self._observations(), arena.rewards(), over, cut_off, infos

    def _observations(self) -> dict[str, Observation]:
        return {agent: self._arena.observe(agent) for agent in self.possible_agents}


class InTurn(_InArena, AECEnv[str, Observation, int]):
    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._begin_game(seed)
        self._cumulative_rewards = self._each(0.0)
        self._begin_step(set())

    def observe(self, agent: str) -> Observation:
        return self._arena.observe(agent)

    def step(self, action: int) -> None:
        if not self._may_step():
            return
        agent, arena = self.agent_selection, self._arena
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise BadRequest(f"{agent} is still in the game, so its action cannot be None.")
        self._chosen[agent] = int(action)
        if undecided := [other for other in arena.waiting if other not in self._chosen]:
            self.agent_selection = undecided[0]
            return
        self._begin_step(arena.step(self._chosen))
        self._accumulate_rewards()
        arena.show_if_human()

    def _begin_step(self, masked: set[str]) -> None:
        arena = self._arena
        self._chosen: dict[str, int] = {}
        self.rewards = arena.rewards()
        self.terminations = self._each(arena.is_over)
        self.truncations = self._each(arena.is_cut_off)
        self.infos = self._infos(masked)
        self.agent_selection = (arena.waiting or self.agents)[0]
