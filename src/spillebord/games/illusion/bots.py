"""Illusion's bots."""

from itertools import pairwise

from spillebord.games.contract import Bot, Decision, random_bot
from spillebord.games.illusion import eye
from spillebord.games.illusion.events import Doubt, IllusionEvent, Place
from spillebord.games.illusion.eye import Picture
from spillebord.games.illusion.view import View

__all__ = ["Picture", "looks_right", "make"]


def make(level: str) -> Bot:
    return random_bot if level == "random" else _choose


def looks_right(decision: Decision[IllusionEvent, View], at: int) -> bool:
    return _choose(decision) == Place(decision.seat, at)


def _choose(decision: Decision[IllusionEvent, View]) -> IllusionEvent:
    view = decision.view
    assert view.arrow is not None
    row = [eye.estimate(decision.look(laid.card), view.arrow) for laid in view.row]
    if view.top is None or any(a > b for a, b in pairwise(row)):
        return Doubt(decision.seat)
    top = eye.estimate(decision.look(view.top), view.arrow)
    return Place(decision.seat, sum(seen < top for seen in row))
