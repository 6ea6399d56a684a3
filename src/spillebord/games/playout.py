"""A whole game between bots, with no table and no clock."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any

from spillebord.games.contract import Bot, Decision, Result
from spillebord.games.game import AnyGame


@dataclass(frozen=True, slots=True)
class Playout:
    result: Result
    """It has no winners if the game was cut off at `most_events`."""
    events: Sequence[Any]
    materials: Any


def make_stock(game: AnyGame, seed: int) -> list[Any]:
    """Enough stock for a game, made here and now."""
    if (plan := game.stock) is None:
        return []
    return [plan.read(plan.make(number, seed)) for number in range(plan.enough)]


def play(
    game: AnyGame,
    options: object,
    bots: Sequence[Bot],
    rng: Random,
    stock: Sequence[Any] = (),
    most_events: int = 100_000,
) -> Playout:
    """Play to the end. Seats that move at once all choose from the same position."""
    rules = game.rules
    materials = game.deal(stock, {}, rng)
    look = partial(game.look, materials, stock)
    identities = [rng.getrandbits(32) for _ in bots]
    state = rules.start(game.setup(len(bots), options, materials))
    events: list[Any] = []
    while len(events) < most_events:
        if waiting := rules.waiting(state):
            chosen = [
                bots[seat](
                    Decision(
                        rules.view(state, (seat,)),
                        seat,
                        rules.moves(state, seat),
                        rng,
                        identities[seat],
                        look,
                    )
                )
                for seat in waiting
            ]
        elif (event := rules.chance(state, rng)) is not None:
            chosen = [event]
        else:
            break
        for event in chosen:
            state = rules.apply(state, event)
        events += chosen
    return Playout(rules.result(state), events, materials)
