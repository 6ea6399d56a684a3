"""The round that decided a game of Illusion, and what each of the others did well."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from spillebord.games.awards import Award, Ceremony, hand_out
from spillebord.games.contract import Result, Seat
from spillebord.games.illusion.events import Card
from spillebord.games.illusion.gaps import best_gaps
from spillebord.games.illusion.own.award import most_fooling
from spillebord.games.illusion.rules import breaks
from spillebord.games.illusion.state import Round
from spillebord.games.replay import Replay

CLOSE = 5
"""Shares that differ by no more than this are hard to tell apart."""


class _Placement(NamedTuple):
    seat: Seat
    colour: str
    share: int
    is_right: bool
    neighbour: int
    """The share that is nearest to its own, of the cards that it was laid between."""
    is_bluff: bool
    """It broke the row, and the next player placed a card all the same."""

    @property
    def margin(self) -> int:
        return abs(self.share - self.neighbour)


def ceremony(replay: Replay) -> Ceremony:
    settled = {state.rounds_settled: state.last_round for state in replay.states}
    rounds = [each for each in settled.values() if each]
    result = replay.result
    moment = _moment(rounds, result)
    earned = _earned(rounds, len(replay.names))
    awards = hand_out(each for each in earned if each.seat != moment.seat)
    return Ceremony(moment, awards, most_fooling(_fooled(rounds), replay.setup.deck))


def _fooled(rounds: Sequence[Round]) -> dict[Card, set[Seat]]:
    """Two cards that lie the wrong way round have both fooled whoever placed the later one."""
    fooled: dict[Card, set[Seat]] = {}
    for played in rounds:
        for (one, share), (other, after) in combinations(
            zip(played.row, played.shares, strict=True), 2
        ):
            later, earlier = sorted((one, other), key=lambda laid: -laid.order)
            if share > after and later.by is not None:
                for laid in (later, earlier):
                    fooled.setdefault(laid.card, set()).add(later.by)
    return fooled


def _moment(rounds: Sequence[Round], result: Result) -> Award:
    """The last arrow that a winner took."""
    last = [each for each in rounds if each.taker in result.winners][-1]
    if last.breaks:
        return Award("winning-doubt", last.taker, _fall(last))
    return Award("winning-row", last.taker, {"cards": len(last.row), "doubter": last.doubter})


def _earned(rounds: Sequence[Round], seats: int) -> Iterator[Award]:
    placements = [each for played in rounds for each in _placements(played)]
    right = [each for each in placements if each.is_right]
    placed_well = Counter(each.seat for each in right)
    caught = [each for each in rounds if each.breaks]

    for played in caught:
        if _depth(played) == min(map(_depth, caught)):
            yield Award("boldest-doubt", played.doubter, _fall(played))
    close = [each for each in right if 0 < each.margin <= CLOSE]
    for each in close:
        if each.margin == min(other.margin for other in close):
            yield Award("closest-call", each.seat, _pair(each))
    for seat, count in placed_well.items():
        if 1 < count == max(placed_well.values()):
            yield Award("steadiest-hand", seat, {"cards": count})
    for each in placements:
        if each.is_bluff:
            yield Award("poker-face", each.seat)
    for played in caught:
        yield Award("good-doubt", played.doubter, _fall(played))
    for seat, count in placed_well.most_common():
        yield Award("well-placed", seat, {"cards": count})
    for played in rounds:
        if not played.breaks:
            yield Award("brave-doubt", played.doubter, {"cards": len(played.row)})
    for seat in range(seats):
        yield Award("good-company", seat)


def _placements(played: Round) -> Iterator[_Placement]:
    for at, laid in enumerate(played.row):
        if laid.by is None:
            continue
        earlier = [n for n, other in enumerate(played.row) if other.order < laid.order]
        row, share = [played.shares[n] for n in earlier], played.shares[at]
        gap = sum(n < at for n in earlier)
        is_right = gap in best_gaps(row, share)
        neighbour = min(row[max(gap - 1, 0) : gap + 1], key=lambda other: abs(other - share))
        is_bluff = not is_right and not breaks(row) and laid.order < len(played.row) - 1
        yield _Placement(laid.by, played.arrow, share, is_right, neighbour, is_bluff)


def _deepest(played: Round) -> tuple[int, int]:
    falls = [(played.shares[at - 1], played.shares[at]) for at in played.breaks]
    return max(falls, key=lambda fall: fall[0] - fall[1])


def _depth(played: Round) -> int:
    more, less = _deepest(played)
    return more - less


def _fall(played: Round) -> dict[str, int | float | str]:
    more, less = _deepest(played)
    return {"colour": played.arrow, "more": more, "less": less}


def _pair(placement: _Placement) -> dict[str, int | float | str]:
    less, more = sorted((placement.share, placement.neighbour))
    return {"colour": placement.colour, "more": more, "less": less}
