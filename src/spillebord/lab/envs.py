"""PettingZoo and Gymnasium environments for every game. They need the `lab` extra."""

from collections.abc import Callable, Mapping
from typing import Any

from spillebord.games.contract import Bot
from spillebord.games.registry import game_named
from spillebord.lab import gym_env
from spillebord.lab.arena import Arena
from spillebord.lab.numbering import Numbering, Observation, PolicyBot
from spillebord.lab.pettingzoo_envs import AtOnce, InTurn

__all__ = ["as_bot", "env", "parallel_env"]

gym_env.register()


def env(
    game: str,
    seats: int = 2,
    options: Mapping[str, object] | None = None,
    stock_seed: int = 0,
    *,
    render_mode: str | None = None,
    obs_type: str = "numbers",
    max_cycles: int | None = None,
) -> InTurn:
    """Agents act one by one. Those that move at once do not see each other's choice."""
    return InTurn(Arena(game, seats, options, stock_seed, render_mode, obs_type, max_cycles))


def parallel_env(
    game: str,
    seats: int = 2,
    options: Mapping[str, object] | None = None,
    stock_seed: int = 0,
    *,
    render_mode: str | None = None,
    obs_type: str = "numbers",
    max_cycles: int | None = None,
) -> AtOnce:
    """All agents act in every step; one that has no move waits."""
    return AtOnce(Arena(game, seats, options, stock_seed, render_mode, obs_type, max_cycles))


def as_bot(game: str, policy: Callable[[Observation], Any]) -> Bot:
    """A policy, from an observation in numbers to an action, as a bot for the lab or a table."""
    return PolicyBot(Numbering(game_named(game)), policy)
