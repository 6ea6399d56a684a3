"""Illusion's bots. They differ in eyesight, and in their judgement of when to doubt."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from spillebord.games.contract import Bot, Decision, random_bot
from spillebord.games.illusion import belief, eye
from spillebord.games.illusion.events import Doubt, IllusionEvent, Place
from spillebord.games.illusion.eye import Eyesight
from spillebord.games.illusion.gaps import best_gaps
from spillebord.games.illusion.view import View

Turn = Decision[IllusionEvent, View]

# The helper accepts either side of a card that looks this nearly the same.
HELPER_SLACK = 0.05


@dataclass(frozen=True, slots=True)
class Glancer:
    """Takes what it sees for true, and doubts a row that seems to fall."""

    eyesight: Eyesight
    tolerance: float
    """How many times its neighbour a card must seem before the fall is noticed."""

    def __call__(self, turn: Turn) -> IllusionEvent:
        row, top = _glance(turn, self.eyesight)
        if top is None or any(a > b * self.tolerance for a, b in pairwise(row)):
            return Doubt(turn.seat)
        return Place(turn.seat, best_gaps(row, top)[0])


@dataclass(frozen=True, slots=True)
class Reckoner:
    """Knows that it errs, and weighs a doubt against its best gap."""

    eyesight: Eyesight
    error: float
    """What it takes its own error to be: the blur, and the patches' trickery too."""
    patience: float
    """What playing on is worth beyond a sound row: a rival may be the next to go wrong."""

    def __call__(self, turn: Turn) -> IllusionEvent:
        seen, top = _glance(turn, self.eyesight)
        if top is None:
            return Doubt(turn.seat)
        row = [belief.believe(share, self.error) for share in seen]
        gaps = belief.chances_sound_with(row, belief.believe(top, self.error))
        if 1 - belief.chance_sound(row) > max(gaps) + self.patience:
            return Doubt(turn.seat)
        return Place(turn.seat, gaps.index(max(gaps)))


_LEVELS: dict[str, Bot] = {
    "random": random_bot,
    "easy": Glancer(eye.POOR, tolerance=1.8),
    "normal": Glancer(eye.FAIR, tolerance=1.0),
    "expert": Reckoner(eye.SHARP, error=0.12, patience=0.3),
}


def make(level: str) -> Bot:
    return _LEVELS[level]


def looks_right(turn: Turn, at: int) -> bool:
    """Whether the face-up card belongs in this gap, to the expert's eye. Some gap always does."""
    row, top = _glance(turn, eye.SHARP)
    return top is not None and at in best_gaps(row, top, HELPER_SLACK)


def _glance(turn: Turn, eyesight: Eyesight) -> tuple[Sequence[float], float | None]:
    """The shares that the row and the face-up card seem to have."""
    view = turn.view

    def seen(card: int) -> float:
        assert view.arrow is not None
        return eye.estimate(turn.look(card), view.arrow, eyesight, turn.identity)

    return [seen(laid.card) for laid in view.row], None if view.top is None else seen(view.top)
