"""Illusion together in numbers. A learner sees the card as a `normal` bot does, or as pixels."""

from spillebord.games.contract import Seat
from spillebord.games.illusion import eye
from spillebord.games.illusion.colours import PALETTE
from spillebord.games.illusion.events import Place
from spillebord.games.illusion_together.bots import Turn, seeming_share
from spillebord.games.illusion_together.events import Guess, TogetherEvent
from spillebord.games.illusion_together.rules import EXACT_GUESS, SHARES
from spillebord.games.illusion_together.state import (
    MEASURED_IN_A_ROUND,
    MOST_ROUNDS,
    PLACED_IN_A_ROUND,
)
from spillebord.games.lab_parts import Encoding, Pixels

LONGEST_ROW = PLACED_IN_A_ROUND + 1
"""While a card is asked about. With `estimates`, a finished game has one more."""
MOST_POINTS = {
    "mixed": MOST_ROUNDS * (sum(range(LONGEST_ROW)) + EXACT_GUESS),
    "estimates": MOST_ROUNDS * MEASURED_IN_A_ROUND * EXACT_GUESS,
}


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
    row, most = view.row[:LONGEST_ROW], MOST_POINTS[view.questions]
    return [
        (view.rounds - view.round) / MOST_ROUNDS,
        len(row) / LONGEST_ROW,
        *(shown.share / 100 for shown in row),
        *[0.0] * (LONGEST_ROW - len(row)),
        *(score / most for score in view.scores[seat:] + view.scores[:seat]),
    ]


PIXELS = Pixels(
    colour=lambda view: PALETTE.get(view.arrow),
    pictures=lambda view: [view.card, *(shown.card for shown in view.row[:LONGEST_ROW])],
    numbers=_numbers,
)
ENCODING = Encoding(actions, observe, PIXELS, "spillebord.games.illusion_together.rendering")
