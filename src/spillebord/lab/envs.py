"""PettingZoo environments for every game. They need the `lab` extra."""

from collections.abc import Mapping
from typing import Any

from gymnasium.spaces import Space
from pettingzoo import AECEnv, ParallelEnv

from spillebord.lab.arena import Arena, Observation

__all__ = ["env", "parallel_env"]

_Infos = dict[str, dict[str, Any]]


def env(
    game: str, seats: int = 2, options: Mapping[str, object] | None = None, stock_seed: int = 0
) -> "InTurn":
    """Agents act one by one. Those that move at once do not see each other's choice."""
    return InTurn(game, Arena(game, seats, options, stock_seed))


def parallel_env(
    game: str, seats: int = 2, options: Mapping[str, object] | None = None, stock_seed: int = 0
) -> "AtOnce":
    """All agents act in every step; one that has no move waits."""
    return AtOnce(game, Arena(game, seats, options, stock_seed))


class _InArena:
    def __init__(self, game: str, arena: Arena) -> None:
        super().__init__()
        self.metadata: dict[str, Any] = {"name": f"{game}_v1", "render_modes": []}
        self.render_mode = None
        self.possible_agents = list(arena.agents)
        self._arena = arena

    def observation_space(self, agent: str) -> Space[Any]:
        return self._arena.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self._arena.action_spaces[agent]

    def close(self) -> None:
        """There is nothing to release."""

    def _each(self, value: Any) -> dict[str, Any]:
        return dict.fromkeys(self.possible_agents, value)

    def _infos(self, masked: set[str]) -> _Infos:
        return {agent: {"masked": agent in masked} for agent in self.possible_agents}


class AtOnce(_InArena, ParallelEnv[str, Observation, int]):
    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], _Infos]:
        self._arena.reset(seed)
        self.agents = list(self.possible_agents)
        return self._observations(), self._infos(set())

    def step(
        self, actions: dict[str, int]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], _Infos]:
        arena = self._arena
        infos = self._infos(arena.step(actions))
        if arena.is_over or arena.is_cut_off:
            self.agents = []
        over, cut_off = self._each(arena.is_over), self._each(arena.is_cut_off)
        return self._observations(), arena.rewards(), over, cut_off, infos

    def _observations(self) -> dict[str, Observation]:
        return {agent: self._arena.observe(agent) for agent in self.possible_agents}


class InTurn(_InArena, AECEnv[str, Observation, int]):
    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._arena.reset(seed)
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = self._each(0.0)
        self._begin_step(set())

    def observe(self, agent: str) -> Observation:
        return self._arena.observe(agent)

    def step(self, action: int) -> None:
        agent, arena = self.agent_selection, self._arena
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self._chosen[agent] = action
        if undecided := [other for other in arena.waiting if other not in self._chosen]:
            self.agent_selection = undecided[0]
            return
        self._begin_step(arena.step(self._chosen))
        self._accumulate_rewards()

    def _begin_step(self, masked: set[str]) -> None:
        arena = self._arena
        self._chosen: dict[str, int] = {}
        self.rewards = arena.rewards()
        self.terminations = self._each(arena.is_over)
        self.truncations = self._each(arena.is_cut_off)
        self.infos = self._infos(masked)
        self.agent_selection = (arena.waiting or self.agents)[0]
