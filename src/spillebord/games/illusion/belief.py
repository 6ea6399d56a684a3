"""What someone who knows that their eye errs may conclude about a row."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from math import exp, log
from operator import mul
from statistics import NormalDist

Belief = Sequence[float]
"""The chance of each of `SHARES`."""

SHARES = range(1, 51)
# Before a look, a share is taken to be about this, give or take so much in its logarithm.
USUAL_SHARE = 15
USUAL_SPREAD = 0.6
# A rival is taken to compare two cards with this error, and to be careless this often.
RIVAL_ERROR = 0.35
RIVAL_SLIPS = 0.1

_LOGS = [log(share) for share in SHARES]
_ANY = [1.0] * len(SHARES)


def believe(seen: float, error: float) -> Belief:
    """What a card's share may be, if it looks like `seen` to an eye with this error."""
    weight = USUAL_SPREAD**2 / (USUAL_SPREAD**2 + error**2)
    seen = min(max(seen, SHARES[0]), SHARES[-1])
    middle = weight * log(seen) + (1 - weight) * log(USUAL_SHARE)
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


def trust(row: Sequence[Belief], vouched: Sequence[bool]) -> float:
    """How many times likelier the row is to be sound, given what rivals thought of it.

    `vouched[i]` says that a rival chose the order of cards `i` and `i + 1`.
    """
    anyhow = sound = row[0]
    for card, by_rival in zip(row[1:], vouched, strict=True):
        anyhow = _followed(anyhow, card, _orderings(by_rival, rising=False))
        sound = _followed(sound, card, _orderings(by_rival, rising=True))
    return sum(sound) / sum(anyhow) / chance_sound(row)


def _rising(row: Sequence[Belief]) -> list[Sequence[float]]:
    """For each gap and share, the chance that the cards before it rise to at most that share."""
    reached: list[Sequence[float]] = [_ANY]
    for card in row:
        reached.append(list(accumulate(map(mul, reached[-1], card))))
    return reached


def _followed(before: Belief, card: Belief, orderings: Sequence[Sequence[float]]) -> Belief:
    return [
        chance * sum(map(mul, before, weights))
        for chance, weights in zip(card, orderings, strict=True)
    ]


@cache
def _orderings(by_rival: bool, *, rising: bool) -> list[list[float]]:
    """For each share, how plausible each share is as the one before it."""
    compare = NormalDist(0, RIVAL_ERROR).cdf

    def plausible(first: float, second: float) -> float:
        if rising and first > second:
            return 0.0
        return RIVAL_SLIPS + 2 * (1 - RIVAL_SLIPS) * compare(second - first) if by_rival else 1.0

    return [[plausible(first, second) for first in _LOGS] for second in _LOGS]
