"""Illusion in numbers. A learner sees cards as a `normal` bot does or as pixels, never a back."""

from spillebord.games.contract import Decision, Seat
from spillebord.games.illusion import eye
from spillebord.games.illusion.colours import PALETTE
from spillebord.games.illusion.events import Card, Doubt, IllusionEvent, Place
from spillebord.games.illusion.rules import ARROWS, DECK_SIZE
from spillebord.games.illusion.view import View
from spillebord.games.lab_parts import Encoding, Pixels


def actions(seat: Seat) -> list[IllusionEvent]:
    return [Doubt(seat), *(Place(seat, at) for at in range(DECK_SIZE))]


def observe(decision: Decision[IllusionEvent, View]) -> list[float]:
    view, (goal, length, *arrows) = decision.view, _numbers(decision)

    def seeming(card: Card | None) -> float:
        if card is None or view.arrow is None:
            return 0.0
        return eye.estimate(decision.look(card), view.arrow, eye.FAIR, decision.identity) / 100

    row = [seeming(laid.card) for laid in view.row]
    return [goal, length, seeming(view.top), *row, *[0.0] * (DECK_SIZE - len(row)), *arrows]


def _numbers(decision: Decision[IllusionEvent, View]) -> list[float]:
    view, seat = decision.view, decision.seat
    return [
        view.goal == "twelve-rounds",
        len(view.row) / DECK_SIZE,
        *(len(held) / len(ARROWS) for held in view.arrows[seat:] + view.arrows[:seat]),
    ]


PIXELS = Pixels(
    colour=lambda view: PALETTE.get(view.arrow),
    pictures=lambda view: [view.top, *(laid.card for laid in view.row)],
    numbers=_numbers,
)
ENCODING = Encoding(actions, observe, PIXELS, "spillebord.games.illusion.rendering")
