"""Illusion at a table."""

from collections.abc import Hashable
from random import Random

from msgspec import UNSET, Struct, UnsetType

from spillebord.games.illusion import dealing, rules
from spillebord.games.illusion.events import IllusionEvent
from spillebord.games.illusion.state import State
from spillebord.games.pacing import Conditions, Pacing, Tempo


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    close_calls: bool = False
    clear_differences: bool | UnsetType = UNSET
    """Left out until it is set, so that other tables' views and logs stay as they were."""
    own_cards: bool | UnsetType = UNSET
    clear_for_child: bool | UnsetType = UNSET
    """Clear differences while a young child plays, unless close calls are chosen."""

    def __post_init__(self) -> None:
        if self.close_calls and self.clear_differences is True:
            raise ValueError("close_calls and clear_differences cannot both be on")


def _phase(state: State) -> Hashable:
    return state.rounds_settled, len(state.row)


def _tempo(state: State, at: Conditions[Settings]) -> Tempo:
    reveal = 12.0 + len(state.last_round.row) if state.last_round else 0.0
    return Tempo(scene=state.rounds_settled, hold=reveal, thinking=1.5)


def _deals_clear(at: Conditions[Settings]) -> bool:
    settings = at.settings
    is_for_child = at.has_child and settings.clear_for_child is True and not settings.close_calls
    return is_for_child or settings.clear_differences is True


def _due(state: State, at: Conditions[Settings], rng: Random) -> IllusionEvent | None:
    if state.arrow and state.needs_card:
        if _deals_clear(at):
            return dealing.draw_clear(state, state.arrow, rng)
        return dealing.draw(state, state.arrow, rng, close=at.settings.close_calls)
    if at.settings.close_calls and not (state.arrow or state.winners) and state.top is not None:
        return dealing.close_arrow(state, state.top, rng)
    return rules.chance(state, rng)


PACING = Pacing(
    _phase,
    _tempo,
    due=_due,
    tries_are_public=True,
    is_easier=lambda settings: settings.clear_differences is True,
)
