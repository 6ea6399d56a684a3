"""A game with no table and no clock, for bots and for programs that learn."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any

from spillebord.games.contract import Bot, Decision, Result, Seat
from spillebord.games.game import AnyGame

MOST_EVENTS = 100_000


@dataclass(frozen=True, slots=True)
class Playout:
    result: Result
    """It has no winners if the game was cut off at `MOST_EVENTS`."""
    events: Sequence[Any]
    length: int
    materials: object


class Simulation:
    """A game in which chance plays itself, so that it is always over or waiting for seats."""

    def __init__(
        self, game: AnyGame, options: object, seats: int, rng: Random, stock: Sequence[Any]
    ) -> None:
        self.materials = materials = game.deal(stock, {}, rng)
        self._game = game
        self._rng = rng
        self._look = partial(game.look, materials, stock)
        self._identities = [rng.getrandbits(32) for _ in range(seats)]
        self.state = game.rules.start(game.setup(seats, options, materials))
        self.events: list[Any] = []
        self.waiting: Sequence[Seat] = ()
        self.advance(())

    def decision(self, seat: Seat) -> Decision[Any, Any]:
        rules = self._game.rules
        view, moves = rules.view(self.state, (seat,)), rules.moves(self.state, seat)
        return Decision(view, seat, moves, self._rng, self._identities[seat], self._look)

    def advance(self, moves: Sequence[Any]) -> None:
        rules, state = self._game.rules, self.state
        for move in moves:
            state = rules.apply(state, move)
        self.events += moves
        while (event := rules.chance(state, self._rng)) is not None:
            state = rules.apply(state, event)
            self.events.append(event)
        self.state, self.waiting = state, rules.waiting(state)


def make_stock(game: AnyGame, seed: int, each: Callable[..., Iterable[Any]] = map) -> list[Any]:
    """Enough stock for a game, made now. `each` may be a pool's `map`."""
    if (plan := game.stock) is None:
        return []
    return [plan.read(item) for item in each(plan.make, range(plan.enough), [seed] * plan.enough)]


def play(
    game: AnyGame,
    options: object,
    bots: Sequence[Bot],
    rng: Random,
    stock: Sequence[Any] = (),
) -> Playout:
    """Play to the end. Seats that move at once all choose from the same position."""
    simulation = Simulation(game, options, len(bots), rng, stock)
    while simulation.waiting and len(simulation.events) < MOST_EVENTS:
        simulation.advance([bots[seat](simulation.decision(seat)) for seat in simulation.waiting])
    measure = game.lab.length
    length = measure.of(simulation.state) if measure else len(simulation.events)
    result = game.rules.result(simulation.state)
    return Playout(result, simulation.events, length, simulation.materials)
