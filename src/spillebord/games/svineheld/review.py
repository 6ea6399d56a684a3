"""A game spin by spin: each seat's chance to win, and how much of each change was luck.

Luck is what the landing gave, less what all landings would have given on average with the chips as
they lay. So it averages zero however people play. The rest of each change is choice.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

import numpy as np
from msgspec import Struct

from spillebord.games.contract import Seat
from spillebord.games.replay import Replay
from spillebord.games.svineheld.pieces import Colour, Part, in_order
from spillebord.games.svineheld.rules import tie_break
from spillebord.games.svineheld.solver import outlook
from spillebord.games.svineheld.solver.advice import best_mixes
from spillebord.games.svineheld.solver.plans import Floats, Plan, plans
from spillebord.games.svineheld.solver.prepared import solution_for
from spillebord.games.svineheld.solver.solution import Solution
from spillebord.games.svineheld.state import Act, Landing, State, neighbours
from spillebord.games.svineheld.view import view
from spillebord.games.svineheld.wheel import Wheel

MOST_SPINS = 200
"""Of a longer game, only the last so many are reviewed."""
FEWEST_SPINS = 3
LEAST_SWING = 0.1
"""With fewer spins, or with less movement in all, there is too little to tell luck from choice."""
LEAST_TIP = 0.03
UNSOUND = 0.01
"""A plan that the expert follows less often than this may earn a tip."""

BySeat = list[float]


class Tip(Struct):
    """The expert's chips, and what they would have gained against the others' chips."""

    seat: Seat
    hidden: Colour | None
    bet: Colour | None
    gain: float


class Standing(Struct):
    pigs: list[tuple[Part, ...]]
    chances: BySeat


class ReviewedSpin(Struct):
    landing: Landing
    after: Standing
    luck: BySeat
    choice: BySeat
    tip: Tip | None


class Review(Struct):
    """A seat's chance at the `start`, plus its `luck` and `choice`, is its chance at the end."""

    act: Act
    wheel: Wheel
    neighbours: tuple[Seat, ...]
    basis: Literal["solved", "estimated"]
    start: Standing
    spins: list[ReviewedSpin]
    luck: BySeat
    choice: BySeat
    luck_share: float | None
    """How much of all the ups and downs was luck; `None` if there is too little to tell."""
    turning_point: int | None
    """Which of `spins` moved the chances most, from 0; `None` if there are not two to compare."""
    tie_break: tuple[int, ...]


def review(replay: Replay) -> Review:
    """A spin that the record leaves unsettled is left out."""
    setup = replay.setup
    solution = solution_for(setup.act, setup.wheel)
    stops = _between_spins(replay.states)[-1 - MOST_SPINS :]
    spins = [_spin(solution, *pair) for pair in pairwise(stops)]
    if stops:
        start = _standing(stops[0], _chances(solution, stops[0]))
    else:
        start = _standing(replay.states[-1], np.full(setup.seats, 1 / setup.seats))
    luck = np.reshape([spin.luck for spin in spins], (-1, setup.seats))
    choice = np.reshape([spin.choice for spin in spins], (-1, setup.seats))
    return Review(
        setup.act,
        setup.wheel,
        neighbours(setup.seats),
        basis="solved" if setup.seats == 2 else "estimated",
        start=start,
        spins=spins,
        luck=_rounded(luck.sum(axis=0)),
        choice=_rounded(choice.sum(axis=0)),
        luck_share=_luck_share(luck, choice),
        turning_point=int(np.abs(luck + choice).sum(axis=1).argmax()) if len(spins) > 1 else None,
        tie_break=tie_break(replay.states[-1]),
    )


def _between_spins(states: Sequence[State]) -> list[State]:
    """The position after the opening, and after each spin."""
    resting = (state for state in states if state.phase in ("hide", "spin", "over"))
    return list({state.spins_settled: state for state in resting}.values())


def _spin(solution: Solution, before: State, after: State) -> ReviewedSpin:
    landing, seen = after.last_spin, view(before, ())
    assert landing is not None
    played = [Plan(*chips) for chips in zip(landing.hidden, landing.bets, strict=True)]
    prospects = outlook.Prospects(solution, seen)
    luck = prospects.after(played, landing.colour, landing.pays) - prospects.expected(played)
    chances = _chances(solution, after)
    choice = chances - _chances(solution, before) - luck
    tip = _tip(prospects, played)
    return ReviewedSpin(landing, _standing(after, chances), _rounded(luck), _rounded(choice), tip)


def _tip(prospects: outlook.Prospects, played: list[Plan]) -> Tip | None:
    """The greatest gain that was there to be had without knowing the others' chips."""
    tips, worth_weighing = [], plans(prospects.view.act)
    for seat, mix in enumerate(best_mixes(prospects)):
        if dict(zip(worth_weighing, mix, strict=True)).get(played[seat], 0) < UNSOUND:
            better = worth_weighing[mix.argmax()]
            instead = [*played[:seat], better, *played[seat + 1 :]]
            gain = prospects.expected(instead)[seat] - prospects.expected(played)[seat]
            tips.append(Tip(seat, better.hidden, better.bet, round(float(gain), 4)))
    best = max(tips, key=lambda tip: tip.gain, default=None)
    return best if best and best.gain >= LEAST_TIP else None


def _chances(solution: Solution, state: State) -> Floats:
    if state.winners:
        return np.isin(range(state.setup.seats), state.winners) / len(state.winners)
    return outlook.chances(solution, view(state, ()))


def _luck_share(luck: Floats, choice: Floats) -> float | None:
    swing = np.abs(luck).sum() + np.abs(choice).sum()
    if len(luck) < FEWEST_SPINS or swing < LEAST_SWING:
        return None
    return round(float(np.abs(luck).sum() / swing), 4)


def _standing(state: State, chances: Floats) -> Standing:
    return Standing([in_order(pig) for pig in state.pigs], _rounded(chances))


def _rounded(each: Floats) -> BySeat:
    return [round(float(value), 4) for value in each]
