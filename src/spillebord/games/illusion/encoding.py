"""Illusion in numbers. A learner sees cards as a `normal` bot does, and never a back."""

from spillebord.games.contract import Decision, Seat
from spillebord.games.illusion import eye
from spillebord.games.illusion.events import Card, Doubt, IllusionEvent, Place
from spillebord.games.illusion.rules import ARROWS, DECK_SIZE
from spillebord.games.illusion.view import View


def actions(seat: Seat) -> list[IllusionEvent]:
    return [Doubt(seat), *(Place(seat, at) for at in range(DECK_SIZE))]


def observe(decision: Decision[IllusionEvent, View]) -> list[float]:
    view, seat = decision.view, decision.seat

    def seeming(card: Card | None) -> float:
        if card is None or view.arrow is None:
            return 0.0
        return eye.estimate(decision.look(card), view.arrow, eye.FAIR, decision.identity) / 100

    return [
        view.goal == "twelve-rounds",
        len(view.row) / DECK_SIZE,
        seeming(view.top),
        *(seeming(laid.card) for laid in view.row),
        *[0.0] * (DECK_SIZE - len(view.row)),
        *(len(held) / len(ARROWS) for held in view.arrows[seat:] + view.arrows[:seat]),
    ]
