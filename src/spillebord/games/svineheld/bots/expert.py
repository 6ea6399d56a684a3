"""The bot that plays the two-seat solution, and looks one spin ahead at a larger table."""

from collections.abc import Sequence
from dataclasses import dataclass

from spillebord.games.contract import Seat
from spillebord.games.svineheld.bots.habits import Choice, normal
from spillebord.games.svineheld.events import Bet, Hide, Raid, SvineheldEvent, Take
from spillebord.games.svineheld.pieces import PARTS, Part
from spillebord.games.svineheld.solver.advice import best_mixes
from spillebord.games.svineheld.solver.duel import duel_in
from spillebord.games.svineheld.solver.outlook import Prospects
from spillebord.games.svineheld.solver.plans import plans
from spillebord.games.svineheld.solver.solution import Solution
from spillebord.games.svineheld.view import View

Weights = dict[SvineheldEvent, float]

PATIENCE = 50
"""Spins after which it plays as `normal`. On some wheels perfect play is to raid for ever."""


@dataclass(frozen=True, eq=False)
class Expert:
    solution: Solution

    def __call__(self, decision: Choice) -> SvineheldEvent:
        if decision.view.spin <= PATIENCE:
            weights = self.weights(decision.view, decision.seat, decision.moves)
            if any(weights.values()):
                return decision.rng.choices(list(weights), list(weights.values()))[0]
        return normal(decision)

    def weights(self, view: View, seat: Seat, moves: Sequence[SvineheldEvent]) -> Weights:
        """How likely each move is. All are 0 if it minds a seat whose chip it would not hide."""
        match view.phase:
            case "hide" | "bet":
                return self._chips(view, seat)
            case "take":
                return self._takes(view, seat)
            case "raid":
                return self._raids(view, seat, moves)
        return {moves[0]: 1.0}

    def _chips(self, view: View, seat: Seat) -> Weights:
        """It keeps no plan: the bet is drawn from those plans that hide the chip that it hid."""
        weights: Weights = {}
        mix = best_mixes(Prospects(self.solution, view))[seat].tolist()
        for plan, weight in zip(plans(view.act), mix, strict=True):
            if view.phase == "hide":
                hide = Hide(seat, plan.hidden)
                weights[hide] = weights.get(hide, 0) + weight
            elif plan.bet and plan.hidden == view.hidden[seat]:
                weights[Bet(seat, plan.bet)] = weight
        return weights

    def _takes(self, view: View, seat: Seat) -> Weights:
        lacking = [part for part in PARTS if part not in view.pigs[seat]]
        if len(view.pigs) > 2:
            return {Take(seat, part): 1.0 for part in _shrewdest(lacking, view, seat)}
        copies = [part for part in lacking if part in view.pigs[1 - seat]]
        fresh = [part for part in lacking if part not in copies]
        duel = duel_in(view, seat)
        if duel.outcome is not None or not (copies and fresh):
            return {Take(seat, part): 1.0 for part in lacking}
        copying = self.solution.first_choice(duel)
        return {
            Take(seat, part): chance / len(parts)
            for parts, chance in ((copies, copying), (fresh, 1 - copying))
            for part in parts
        }

    def _raids(self, view: View, seat: Seat, moves: Sequence[SvineheldEvent]) -> Weights:
        loot = [move.part for move in moves if isinstance(move, Raid) and move.part]
        if len(view.pigs) > 2:
            return {Raid(seat, part): 1.0 for part in _shrewdest(loot, view, seat)}
        raiding = self.solution.first_choice(duel_in(view, seat))
        weights: Weights = {Raid(seat, part): raiding / len(loot) for part in loot}
        weights[Raid(seat, None)] = 1 - raiding
        return weights


def _shrewdest(parts: Sequence[Part], view: View, seat: Seat) -> list[Part]:
    """Those that my neighbour lacks, so that my raids still fit, and that my raider cannot use."""
    neighbour, raider = view.pigs[(seat + 1) % len(view.pigs)], view.pigs[seat - 1]
    merit = {part: 2 * (part not in neighbour) + (part in raider) for part in parts}
    return [part for part in parts if merit[part] == max(merit.values())]
