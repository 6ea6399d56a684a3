"""A game as agents, numbered actions and arrays: what every kind of environment shares."""

import copyreg
from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from random import Random
from typing import Any

import numpy as np
from gymnasium import logger, spaces

from spillebord.errors import BadRequest
from spillebord.games.contract import Bot, Decision, Seat
from spillebord.games.frame import agent as agent_at
from spillebord.games.game import AnyGame, Game
from spillebord.games.playout import MOST_EVENTS, Simulation, make_stock
from spillebord.games.record import read_options
from spillebord.games.registry import game_named
from spillebord.lab.numbering import WAIT, Numbering, Observation, plain

RENDER_MODES = ["human", "ansi", "rgb_array"]
OBS_TYPES = ("numbers", "pixels")
METADATA: dict[str, Any] = {"render_modes": RENDER_MODES, "render_fps": 2}


def _game_under(name: str, rules_version: int) -> Any:
    return game_named(name).under(rules_version)


# Trainers pickle an environment to send it to a worker, and a game is full of lambdas.
copyreg.pickle(Game, lambda game: (_game_under, (game.name, game.rules_version)))


class Arena:
    def __init__(
        self,
        game: str,
        seats: int,
        options: Mapping[str, object] | None,
        stock_seed: int,
        render_mode: str | None,
        obs_type: str,
        max_cycles: int | None,
    ) -> None:
        self.game = game_named(game)
        self.game.check_seat_count(seats, BadRequest)
        _check_choice("render_mode", render_mode, [None, *RENDER_MODES])
        _check_choice("obs_type", obs_type, OBS_TYPES)
        if max_cycles is not None and max_cycles < 1:
            raise BadRequest("max_cycles should be at least 1, or None.")
        self.render_mode, self._max_cycles = render_mode, max_cycles
        self.options = read_options(self.game, plain(options or {}))
        self.agents = [agent_at(seat) for seat in range(seats)]
        self._numbering = Numbering(self.game)
        self._has_pixels = obs_type == "pixels"
        if self._has_pixels:
            self.game.require(self._numbering.encoding.pixels, "pictures to observe as pixels")
        self._stock = _stock(self.game, plain(stock_seed))
        self._rng = Random()
        self.reset(None)
        seen = self.observe(self.agents[0])
        actions = len(seen["action_mask"])
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.agents}
        self.observation_spaces = {
            agent: spaces.Dict({name: _box(array) for name, array in seen.items()})
            for agent in self.agents
        }
        self.state_space = _box(self.state())

    @property
    def waiting(self) -> list[str]:
        return [self.agents[seat] for seat in self._simulation.waiting]

    @property
    def is_over(self) -> bool:
        return not self._simulation.waiting

    @property
    def is_cut_off(self) -> bool:
        is_long = self._cycles == self._max_cycles or len(self._simulation.events) >= MOST_EVENTS
        return is_long and not self.is_over

    def reset(self, seed: int | None) -> None:
        if seed is not None:
            self._rng = Random(plain(seed))
        self._simulation = Simulation(
            self.game, self.options, len(self.agents), self._rng, self._stock
        )
        self._cycles = 0
        self._svgs: dict[int, str] = {}

    def observe(self, agent: str) -> Observation:
        decision = self._decision(agent)
        if not (self._has_pixels and (pixels := self._numbering.encoding.pixels)):
            return self._numbering.observe(decision)
        from spillebord.lab import raster

        view = decision.view
        return {
            "observation": raster.sheet(pixels.colour(view), pixels.pictures(view), self._svg),
            "numbers": np.array(pixels.numbers(decision), np.float32),
            "action_mask": self._numbering.mask(decision),
        }

    def state(self) -> Any:
        """Every agent's observation in numbers, end to end."""
        observe = self._numbering.encoding.observe
        return np.array([observe(self._decision(a)) for a in self.agents], np.float32).ravel()

    def action_of(self, agent: str, bot: Bot) -> int:
        decision = self._decision(agent)
        return self._numbering.numbers(decision.seat)[bot(decision)]

    def step(self, actions: Mapping[str, int]) -> set[str]:
        """Move for every waiting agent. Those whose action was masked make their first move."""
        moves, masked = [], set()
        for seat, agent in enumerate(self.agents):
            legal = self.game.rules.moves(self._simulation.state, seat)
            by_number = self._numbering.by_number(seat, legal)
            action = int(actions.get(agent, WAIT))
            if action not in (by_number or (WAIT,)):
                masked.add(agent)
            if legal:
                moves.append(by_number.get(action, legal[0]))
        self._simulation.advance(moves)
        self._cycles += 1
        return masked

    def rewards(self) -> dict[str, float]:
        """At the end, the winners split 1."""
        winners = self._winners()
        return {
            agent: 1 / len(winners) if seat in winners else 0.0
            for seat, agent in enumerate(self.agents)
        }

    def render(self) -> Any:
        """What a spectator sees."""
        if self.render_mode is None:
            logger.warn("render() draws nothing, since the environment has no render_mode.")
            return None
        drawn = import_module(self.game.require(self._numbering.encoding.rendering, "rendering"))
        view = self.game.rules.view(self._simulation.state, ())
        if self.render_mode == "rgb_array":
            from spillebord.lab import raster

            return raster.frame_pixels(drawn.frame(view), self._svg)
        text = drawn.text(view)
        if winners := self._winners():
            text += f"\nWon by {' and '.join(map(agent_at, winners))}."
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def show_if_human(self) -> None:
        if self.render_mode == "human":
            self.render()

    def _winners(self) -> Sequence[Seat]:
        return self.game.rules.result(self._simulation.state).winners

    def _decision(self, agent: str) -> Decision[Any, Any]:
        return self._simulation.decision(self.agents.index(agent))

    def _svg(self, number: int) -> str:
        if number not in self._svgs:
            picture, now = self.game.require(self.game.stock, "pictures").picture, self._simulation
            self._svgs[number] = picture(now.materials, now.state, self._stock, number, {})
        return self._svgs[number]


def _check_choice(name: str, given: object, choices: Sequence[object]) -> None:
    if given not in choices:
        raise BadRequest(
            f"{name} is {given!r}; it should be one of {', '.join(map(repr, choices))}."
        )


def _box(like: Any) -> spaces.Box:
    return spaces.Box(0, 255 if like.dtype == np.uint8 else 1, like.shape, like.dtype)


@cache
def _stock(game: AnyGame, seed: int) -> list[Any]:
    return make_stock(game, seed)
