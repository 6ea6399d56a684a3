"""What a finished game of Svineheld bears out: the moment that decided it, and a word for all.

No award speaks of luck. The review does, and weighs each landing by what it did for a seat's
chance to win, which a count of parts would often contradict.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from spillebord.games.awards import Award, Ceremony, hand_out
from spillebord.games.contract import Seat
from spillebord.games.replay import Replay
from spillebord.games.svineheld.pieces import PARTS
from spillebord.games.svineheld.rules import tie_break
from spillebord.games.svineheld.state import Landing, State
from spillebord.games.svineheld.wheel import Wheel, chances

LONG_SHOT = 0.2
"""A chip with less chance than this is a daring one."""

Spin = tuple[Landing, State]
"""A spin, and the position once it is settled."""


def ceremony(replay: Replay) -> Ceremony:
    states: Sequence[State] = replay.states
    spins = [
        (after.last_spin, after)
        for before, after in pairwise(states)
        if after.last_spin and after.spins_settled > before.spins_settled
    ]
    landings, end = [landing for landing, _ in spins], states[-1]
    earned = [
        *(Award("whole-too", seat) for seat, pig in enumerate(end.pigs) if len(pig) == len(PARTS)),
        *_raids(states),
        *_standing(spins),
        *_throws(landings, end.setup.wheel),
        *(Award("builder", seat, {"parts": len(pig)}) for seat, pig in enumerate(end.pigs)),
    ]
    moment = _moment(spins)
    sharing = [Award("whole-too", seat) for seat in end.winners if seat != moment.seat]
    return Ceremony(moment, sharing + hand_out(a for a in earned if a.seat not in end.winners))


def _moment(spins: Sequence[Spin]) -> Award:
    last, end = spins[-1]
    winner = end.winners[0]
    if len(end.winners) == 1 and (pieces := tie_break(end)):
        return Award("tie-break", winner, {"pieces": pieces[0], "next": pieces[1]})
    if all(take.seat != winner for take in last.takes):
        return Award("winning-raid", winner, {"victim": end.neighbour(winner)})
    led_from = 1 + max((spin.number for spin, at in spins if _leader(at) != winner), default=0)
    if led_from < last.number:
        return Award("lasting-lead", winner, {"spin": led_from})
    facts: dict[str, int | float | str] = {"colour": last.colour, "pays": last.pays}
    return Award("winning-spin", winner, {"spin": last.number, **facts})


def _leader(state: State) -> Seat | None:
    """The one pig that has more parts than any other."""
    parts = [len(pig) for pig in state.pigs]
    return parts.index(max(parts)) if parts.count(max(parts)) == 1 else None


def _raids(states: Sequence[State]) -> Iterator[Award]:
    robberies, declined = [], []
    for before, after in pairwise(states):
        if before.phase == "raid":
            (thief,) = before.waiting
            victim = before.neighbour(thief)
            if after.pigs[victim] == before.pigs[victim]:
                declined.append(Award("peaceful", thief, {"victim": victim}))
            else:
                robberies.append((len(before.pigs[victim]), thief, victim))
    fullest = max((parts for parts, _, _ in robberies), default=0)
    for parts, thief, victim in robberies:
        if parts == fullest:
            yield Award("boldest-raid", thief, {"victim": victim, "parts": parts})
    yield from declined
    for victim, times in Counter(victim for _, _, victim in robberies).most_common():
        yield Award("robbed", victim, {"times": times})


def _standing(spins: Sequence[Spin]) -> Iterator[Award]:
    for seat, pig in enumerate(spins[-1][1].pigs):
        if len(pig) == len(PARTS) - 1:
            yield Award("so-close", seat)
    for leader, times in Counter(_leader(after) for _, after in spins).most_common():
        if leader is not None:
            yield Award("front-runner", leader, {"spins": times})


def _throws(landings: Sequence[Landing], wheel: Wheel) -> Iterator[Award]:
    for seat in range(len(landings[0].bets)):
        bets = [each.bets[seat] for each in landings]
        best = max((each.pays for each in landings if each.bets[seat] == each.colour), default=0)
        if best > 1:
            yield Award("good-throw", seat, {"pays": best})
        if len(thrown := [bet for bet in bets if bet]) > 1 and not best:
            yield Award("patient", seat, {"times": len(thrown)})
        if times := sum(0 < chances(wheel)[bet] < LONG_SHOT for bet in bets if bet):
            yield Award("daring", seat, {"times": times})
        if len(bets) > 1 and bets[0] and len(set(bets)) == 1:
            yield Award("faithful", seat, {"colour": bets[0]})
