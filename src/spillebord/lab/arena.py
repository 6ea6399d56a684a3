"""A game as agents, numbered actions and arrays: what both kinds of environment share."""

from collections.abc import Mapping
from functools import cache
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces

from spillebord.errors import BadRequest
from spillebord.games.game import AnyGame
from spillebord.games.playout import MOST_EVENTS, Simulation, make_stock
from spillebord.games.record import read_options
from spillebord.games.registry import game_named

WAIT = 0
"""The only action of a seat that has no move."""

Observation = dict[str, Any]


class Arena:
    def __init__(
        self, game: str, seats: int, options: Mapping[str, object] | None, stock_seed: int
    ) -> None:
        self._game = game_named(game)
        self._game.check_seat_count(seats, BadRequest)
        self._options = read_options(self._game, options or {})
        self._stock = _stock(self._game, stock_seed)
        self._encoding = self._game.require(self._game.encoding, "encoding for programs that learn")
        self._rng = Random()
        self.agents = [f"seat_{seat}" for seat in range(seats)]
        self._numbers = [
            {move: number for number, move in enumerate(self._encoding.actions(seat), WAIT + 1)}
            for seat in range(seats)
        ]
        self.reset(None)
        size = len(self.observe(self.agents[0])["observation"])
        actions = len(self._numbers[0]) + 1
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.agents
        }

    @property
    def waiting(self) -> list[str]:
        return [self.agents[seat] for seat in self._simulation.waiting]

    @property
    def is_over(self) -> bool:
        return not self._simulation.waiting

    @property
    def is_cut_off(self) -> bool:
        return not self.is_over and len(self._simulation.events) >= MOST_EVENTS

    def reset(self, seed: int | None) -> None:
        if seed is not None:
            self._rng = Random(seed)
        self._simulation = Simulation(
            self._game, self._options, len(self.agents), self._rng, self._stock
        )

    def observe(self, agent: str) -> Observation:
        seat = self.agents.index(agent)
        decision, numbers = self._simulation.decision(seat), self._numbers[seat]
        mask = np.zeros(len(numbers) + 1, np.int8)
        mask[[numbers[move] for move in decision.moves] or WAIT] = 1
        seen = np.array(self._encoding.observe(decision), np.float32)
        return {"observation": seen, "action_mask": mask}

    def step(self, actions: Mapping[str, int]) -> set[str]:
        """Move for every waiting agent. Those whose action was masked make their first move."""
        moves, masked = [], set()
        for seat, agent in enumerate(self.agents):
            legal = self._game.rules.moves(self._simulation.state, seat)
            by_number = {self._numbers[seat][move]: move for move in legal}
            action = int(actions.get(agent, WAIT))
            if action not in (by_number or (WAIT,)):
                masked.add(agent)
            if legal:
                moves.append(by_number.get(action, legal[0]))
        self._simulation.advance(moves)
        return masked

    def rewards(self) -> dict[str, float]:
        """At the end, the winners split 1."""
        winners = self._game.rules.result(self._simulation.state).winners
        return {
            agent: 1 / len(winners) if seat in winners else 0.0
            for seat, agent in enumerate(self.agents)
        }


@cache
def _stock(game: AnyGame, seed: int) -> list[Any]:
    return make_stock(game, seed)
