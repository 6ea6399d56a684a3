"""Illusion together for a bot in another program."""

from msgspec.structs import replace

from spillebord.games.contract import Seat
from spillebord.games.illusion.network_play import look
from spillebord.games.illusion_together.view import View
from spillebord.games.lab_parts import NetworkPlay


def _before_any_answer(view: View, seat: Seat) -> View:
    return replace(view, answered=[], own=[])


NETWORK_PLAY = NetworkPlay(view=_before_any_answer, look=look)
