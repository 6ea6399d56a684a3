"""What someone who knows that their eye errs may conclude about a row."""

from collections.abc import Sequence
from itertools import accumulate
from math import exp, log
from operator import mul

Belief = Sequence[float]
"""The chance of each of `SHARES`."""

SHARES = range(101)
# Before a look, a share is taken to be about this, give or take so much in its logarithm.
USUAL_SHARE = 14
USUAL_SPREAD = 0.5

# A share of 0 stands for anything under a half.
_LEAST = 0.25
_LOGS = [log(share or _LEAST) for share in SHARES]
_ANY = [1.0] * len(SHARES)


def believe(seen: float, error: float) -> Belief:
    """What a card's share may be, if it looks like `seen` to an eye with this error."""
    weight = USUAL_SPREAD**2 / (USUAL_SPREAD**2 + error**2)
    seen = min(max(seen, _LEAST), SHARES[-1])
    # A card that is plainly unlike the usual ones, as a painted one may be, is taken as it looks.
    usual = USUAL_SHARE if 1 <= seen <= 50 else seen
    middle = weight * log(seen) + (1 - weight) * log(usual)
    odds = [exp(-((x - middle) ** 2) / (2 * weight * error**2) - x) for x in _LOGS]
    total = sum(odds)
    return [chance / total for chance in odds]


def chance_sound(row: Sequence[Belief]) -> float:
    return _rising(row)[-1][-1]


def chances_sound_with(row: Sequence[Belief], card: Belief) -> list[float]:
    """For each gap, the chance that the row is sound once the card lies there."""
    before = _rising(row)
    after = _rising([belief[::-1] for belief in reversed(row)])
    return [
        sum(map(mul, map(mul, below, card), reversed(above)))
        for below, above in zip(before, reversed(after), strict=True)
    ]


def _rising(row: Sequence[Belief]) -> list[Sequence[float]]:
    """For each gap and share, the chance that the cards before it rise to at most that share."""
    reached: list[Sequence[float]] = [_ANY]
    for card in row:
        reached.append(list(accumulate(map(mul, reached[-1], card))))
    return reached
