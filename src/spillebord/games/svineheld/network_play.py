"""Svineheld for a bot in another program."""

from random import Random

from msgspec.structs import replace

from spillebord.games.contract import Seat
from spillebord.games.lab_parts import NetworkPlay
from spillebord.games.svineheld.events import Land
from spillebord.games.svineheld.view import View


def _before_any_chip(view: View, seat: Seat) -> View:
    seats = tuple(range(len(view.pigs)))
    own = tuple(chip if other == seat else None for other, chip in enumerate(view.hidden))
    if view.phase == "hide":
        return replace(view, hidden=own, waiting=seats, face_down=(False,) * len(seats))
    if view.phase == "bet":
        return replace(view, hidden=own, waiting=seats, bets=(None,) * len(seats))
    return replace(view, hidden=own)


def _landing(view: View, rng: Random) -> Land | None:
    """A bot has no hands for a real top, so it draws the landing once all have bet."""
    return None if view.waiting else Land(view.wheel.land(rng))


NETWORK_PLAY = NetworkPlay(view=_before_any_chip, chance=_landing)
