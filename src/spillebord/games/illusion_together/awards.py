"""The card that decided a game of Illusion together, and what each of the others did well."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from spillebord.games.awards import Award, Ceremony, hand_out
from spillebord.games.contract import Seat
from spillebord.games.illusion.own.award import most_fooling
from spillebord.games.illusion_together.events import Measure
from spillebord.games.illusion_together.state import Measuring, State
from spillebord.games.replay import Replay

NEAR = 3
"""A guess that is off by no more than this is worth a word."""
SHORTEST_RUN = 3


def ceremony(replay: Replay) -> Ceremony:
    steps = zip(replay.events, replay.states[1:], strict=True)
    states: list[State] = [after for event, after in steps if isinstance(event, Measure)]
    moment = _moment(states)
    measurings = [state.last for state in states if state.last]
    earned = _earned(measurings, len(replay.names))
    others = (each for each in earned if not moment or each.seat != moment.seat)
    fooled = {
        each.card: [
            s for s, answer in enumerate(each.answers) if answer is not None and not each.points[s]
        ]
        for each in measurings
    }
    return Ceremony(moment, hand_out(others), most_fooling(fooled, replay.setup.deck))


def _moment(states: Sequence[State]) -> Award | None:
    """The card from which the winner led alone to the end. A shared win has none."""
    moment = None
    winner = states[-1].winners[0]
    for state in reversed(states):
        if sum(score >= state.scores[winner] for score in state.scores) > 1 or not state.last:
            break
        card = {"round": state.last.round, "card": len(state.last.row)}
        moment = Award("took-the-lead", winner, {**card})
    return moment


def _earned(measurings: Sequence[Measuring], seats: int) -> Iterator[Award]:
    gaps = [each for each in measurings if each.question == "gap"]
    guesses = sorted(
        (abs(guess - each.share), seat, guess, each.share, each.arrow)
        for each in measurings
        if each.question == "share"
        for seat, guess in enumerate(each.answers)
        if guess is not None
    )
    runs = [_longest_run(gaps, seat) for seat in range(seats)]

    for each in sorted(gaps, key=lambda each: len(_right(each))):
        right, answered = _right(each), seats - each.answers.count(None)
        if 3 * len(right) <= answered:
            facts: dict[str, int | float | str] = {"right": len(right), "of": answered}
            yield from (Award("not-fooled", seat, facts) for seat in right)
    for seat, run in enumerate(runs):
        if SHORTEST_RUN <= run == max(runs):
            yield Award("longest-run", seat, {"cards": run})
    for off, seat, guess, share, colour in guesses:
        if off <= NEAR:
            kind = "near-guess" if off else "exact-guess"
            yield Award(kind, seat, {"guess": guess, "share": share, "colour": colour})
    for seat, run in enumerate(runs):
        if run >= SHORTEST_RUN:
            yield Award("good-run", seat, {"cards": run})
    for seat in range(seats):
        if cards := sum(each.answers[seat] in each.right for each in gaps):
            yield Award("well-placed", seat, {"cards": cards})
    for seat in range(seats):
        yield Award("good-company", seat)


def _right(measuring: Measuring) -> list[Seat]:
    return [seat for seat, gap in enumerate(measuring.answers) if gap in measuring.right]


def _longest_run(gaps: Sequence[Measuring], seat: Seat) -> int:
    runs = groupby(each.answers[seat] in each.right for each in gaps)
    return max((len(list(run)) for is_right, run in runs if is_right), default=0)
