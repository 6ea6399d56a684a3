"""Illusion together in numbers. A learner sees the card as a `normal` bot does, or as pixels."""

from spillebord.games.contract import Seat
from spillebord.games.illusion import eye
from spillebord.games.illusion.colours import PALETTE
from spillebord.games.illusion.events import Place
from spillebord.games.illusion_together.bots import Turn, seeming_share
from spillebord.games.illusion_together.events import Guess, TogetherEvent
from spillebord.games.illusion_together.rules import EXACT_GUESS, SHARES
from spillebord.games.illusion_together.state import MOST_ROUNDS, PLACED_IN_A_ROUND
from spillebord.games.lab_parts import Encoding, Pixels

LONGEST_ROW = PLACED_IN_A_ROUND + 1
MOST_POINTS = MOST_ROUNDS * (sum(range(LONGEST_ROW)) + EXACT_GUESS)


def actions(seat: Seat) -> list[TogetherEvent]:
    return [
        *(Place(seat, at) for at in range(LONGEST_ROW)),
        *(Guess(seat, share) for share in SHARES),
    ]


def observe(decision: Turn) -> list[float]:
    rounds, length, *known = _numbers(decision)
    return [rounds, length, seeming_share(decision, eye.FAIR) / 100, *known]


def _numbers(decision: Turn) -> list[float]:
    view, seat = decision.view, decision.seat
    return [
        (view.rounds - view.round) / MOST_ROUNDS,
        len(view.row) / LONGEST_ROW,
        *(shown.share / 100 for shown in view.row),
        *[0.0] * (LONGEST_ROW - len(view.row)),
        *(score / MOST_POINTS for score in view.scores[seat:] + view.scores[:seat]),
    ]


PIXELS = Pixels(
    colour=lambda view: PALETTE.get(view.arrow),
    pictures=lambda view: [view.card, *(shown.card for shown in view.row)],
    numbers=_numbers,
)
ENCODING = Encoding(actions, observe, PIXELS, "spillebord.games.illusion_together.rendering")
