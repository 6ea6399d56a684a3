"""Illusion together at a table: it goes on by itself, at the host's word, or by a countdown."""

from collections.abc import Hashable
from random import Random

from spillebord.games.illusion.events import Arrow, Draw
from spillebord.games.illusion_together import rules, sets
from spillebord.games.illusion_together.events import Measure, TogetherEvent
from spillebord.games.illusion_together.settings import Settings
from spillebord.games.illusion_together.state import State
from spillebord.games.pacing import Classroom, Conditions, Pacing, Tempo

# A few seconds more than the page takes to load the first cards, and to show a measuring.
OPENING_HOLD = 5.0
MEASURING_HOLD = 14.0


def _phase(state: State) -> Hashable:
    return state.measured, state.card


def _tempo(state: State, at: Conditions[Settings]) -> Tempo:
    is_counted = at.settings.pace == "countdown" and state.card is not None
    return Tempo(
        scene=state.measured,
        hold=MEASURING_HOLD if state.last else OPENING_HOLD,
        thinking=2.0,
        stoppable=True,
        window=at.settings.seconds if is_counted else None,
        bots_at_once=True,
    )


def _due(state: State, at: Conditions[Settings], rng: Random) -> TogetherEvent | None:
    is_just_measured = state.card is None and len(state.row) > 1
    if is_just_measured and at.settings.pace == "host":
        return None
    return _next(state, at.settings, rng)


def _stop(state: State, at: Conditions[Settings], rng: Random) -> TogetherEvent:
    """Measures the card that is out, or else brings the next."""
    return _next(state, at.settings, rng) or Measure()


def _next(state: State, settings: Settings, rng: Random) -> TogetherEvent | None:
    event = rules.chance(state, rng)
    if isinstance(event, Arrow) and settings.set:
        return Arrow(sets.arrow(settings.set, state.round))
    # A table's deck is shuffled, and has the cards that are newest to the table on top.
    return Draw(state.pile[0]) if isinstance(event, Draw) else event


PACING = Pacing(
    _phase,
    _tempo,
    due=_due,
    stop=_stop,
    is_led_by_host=True,
    classroom=Classroom(lambda settings: settings.classroom, rules.with_another_seat),
)
