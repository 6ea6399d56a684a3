"""What a simulation found, with 95 % confidence intervals."""

from collections import Counter
from collections.abc import Sequence
from math import lcm, sqrt
from statistics import NormalDist, fmean, stdev

from msgspec import Struct, field

from spillebord.games.playout import Playout
from spillebord.games.registry import all_games

# The winners of any game can split this evenly, so sums are exact in any order.
WHOLE_WIN = lcm(*range(1, max(game.seats.stop for game in all_games())))
_ERROR = 0.05


class Share(Struct, frozen=True):
    name: str
    win_rate: float
    low: float
    high: float


class Length(Struct, frozen=True):
    unit: str
    mean: float
    low: float
    high: float
    usual: tuple[int, int]
    """Eight games in ten are within this range."""


class Report(Struct, frozen=True):
    games: int
    events: int
    seconds: float
    bots: list[Share]
    seats: list[Share]
    """Clockwise from whoever starts."""
    fair: bool
    """Whether chance alone can explain how the seats differ."""
    length: Length
    unfinished: int
    seed: int


class Tally(Struct):
    events: int = 0
    unfinished: int = 0
    by_bot: Counter[int] = field(default_factory=Counter)
    by_seat: Counter[int] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)

    def count(self, playout: Playout, bot_at: Sequence[int]) -> None:
        winners, starter = playout.result.winners, playout.events[0].seat
        self.events += len(playout.events)
        self.unfinished += not winners
        self.lengths[playout.length] += 1
        for seat in winners:
            self.by_bot[bot_at[seat]] += WHOLE_WIN // len(winners)
            self.by_seat[(seat - starter) % len(bot_at)] += WHOLE_WIN // len(winners)

    def add(self, other: "Tally") -> None:
        self.events += other.events
        self.unfinished += other.unfinished
        self.by_bot += other.by_bot
        self.by_seat += other.by_seat
        self.lengths += other.lengths

    def report(self, names: Sequence[str], unit: str, seconds: float, seed: int) -> Report:
        games, seats = self.lengths.total(), range(len(names))
        # Each seat is one more chance of a false alarm, so each gets a part of the error.
        strict = [share("", self.by_seat[s], games, _ERROR / len(seats)) for s in seats]
        even = (games - self.unfinished) / games / len(seats)
        return Report(
            games=games,
            events=self.events,
            seconds=round(seconds, 3),
            bots=[share(names[bot], self.by_bot[bot], games) for bot in seats],
            seats=[
                share(f"starter + {s}" if s else "starter", self.by_seat[s], games) for s in seats
            ],
            fair=all(seat.low <= even <= seat.high for seat in strict),
            length=_length(unit, sorted(self.lengths.elements())),
            unfinished=self.unfinished,
            seed=seed,
        )


def share(name: str, won: int, games: int, error: float = _ERROR) -> Share:
    """With Wilson's interval, which errs on the wide side when wins are split."""
    rate, z = won / WHOLE_WIN / games, _z(error)
    pull = z * z / games
    centre = (rate + pull / 2) / (1 + pull)
    margin = z * sqrt(rate * (1 - rate) / games + pull / (4 * games)) / (1 + pull)
    return Share(name, rate, min(rate, max(0, centre - margin)), max(rate, min(1, centre + margin)))


def _length(unit: str, lengths: list[int]) -> Length:
    games, mean = len(lengths), fmean(lengths)
    margin = _z(_ERROR) * stdev(lengths) / sqrt(games) if games > 1 else mean
    usual = (lengths[games // 10], lengths[-1 - games // 10])
    return Length(unit, mean, max(0, mean - margin), mean + margin, usual)


def _z(error: float) -> float:
    return NormalDist().inv_cdf(1 - error / 2)
