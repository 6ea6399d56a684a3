"""Svineheld at a table: the countdown, the real top, and parts that need no choosing."""

from collections.abc import Hashable, Sequence
from random import Random
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from spillebord.games.contract import Seat
from spillebord.games.pacing import Conditions, Pacing, Tempo
from spillebord.games.svineheld import rules
from spillebord.games.svineheld.events import Land, SvineheldEvent
from spillebord.games.svineheld.state import State
from spillebord.games.svineheld.wheel import ARCS

LIVELY_SECONDS = 6.0
LANDINGS = tuple(Land(arc) for arc in (*range(ARCS), None))


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    pace: Literal["relaxed", "lively", "auto"] = "relaxed"
    """`auto` is quick for two or more people, and relaxed for one, or with a young child."""
    real_top: bool = False
    deal_parts: bool = False
    """Ours: in act 1, where one part is as good as another, the table hands them out."""
    blind_bots: bool = False
    """Ours: bots throw after the people, without seeing any thrown chip."""


def _phase(state: State) -> Hashable:
    return state.spins_settled, state.phase, state.waiting if state.phase == "raid" else None


def _is_quick(at: Conditions[Settings]) -> bool:
    """Lively, with little between two throws: bots are quick, and act 1 hands out the parts."""
    is_chosen = at.settings.pace == "auto" and not at.settings.real_top
    return is_chosen and at.people > 1 and not at.has_child


def _tempo(state: State, at: Conditions[Settings]) -> Tempo:
    landings = state.spins_settled + (state.landing is not None)
    # Until the next spin begins, the top lies as the last spinner left it.
    lying = None if state.phase == "bet" else state.landing or state.last_spin
    by_hand = _has_real_top((lying or state).spinner, at)
    stoppable = state.phase == "bet" and not by_hand
    if stoppable and (at.settings.pace == "lively" or _is_quick(at)):
        scene = (landings, "countdown")
        tempo = Tempo(scene, hold=5.0, thinking=0.5, stoppable=True, window=LIVELY_SECONDS)
    else:
        hold = 10.0 if landings else 0.0
        tempo = Tempo(landings, hold, thinking=0.8, stoppable=stoppable, by_hand=by_hand)
    if _is_quick(at):
        tempo = replace(tempo, thinking=0.1 if stoppable else 0.3, bots_at_once=True)
    if state.phase == "bet" and at.settings.blind_bots:
        return replace(tempo, bots_last=True, bots_at_once=True)
    return tempo


def _known_to_bots(state: State, at: Conditions[Settings]) -> State:
    if state.phase == "bet" and at.settings.blind_bots:
        return replace(state, bets=(None,) * state.setup.seats)
    return state


def _moves(state: State, seat: Seat, at: Conditions[Settings]) -> Sequence[SvineheldEvent]:
    moves = rules.moves(state, seat)
    if state.phase == "bet" and seat == state.spinner and _has_real_top(seat, at):
        return (*moves, *LANDINGS)
    return moves


def _due(state: State, at: Conditions[Settings], rng: Random) -> SvineheldEvent | None:
    if state.phase == "take":
        is_dealt = at.settings.deal_parts or (state.landing is not None and _is_quick(at))
        for seat in state.waiting:
            if len(takes := rules.moves(state, seat)) == state.owed[seat]:
                return takes[0]
            if is_dealt and state.setup.act == 1:
                return rng.choice(takes)
    if state.phase == "bet" and _has_real_top(state.spinner, at):
        return None
    return rules.chance(state, rng)


def _stop(state: State, at: Conditions[Settings], rng: Random) -> SvineheldEvent:
    return Land(state.setup.wheel.land(rng))


def _has_real_top(spinner: Seat, at: Conditions[Settings]) -> bool:
    """A bot has no hands, so it spins the top on the screen."""
    return at.settings.real_top and spinner not in at.bots


PACING = Pacing(
    _phase,
    _tempo,
    _moves,
    _due,
    _stop,
    is_easier=lambda settings: settings.real_top,
    known_to_bots=_known_to_bots,
)
