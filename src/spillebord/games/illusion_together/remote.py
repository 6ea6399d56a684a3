"""Illusion together for a bot in another program."""

from msgspec.structs import replace

from spillebord.games.contract import Seat
from spillebord.games.illusion.remote import look
from spillebord.games.illusion_together.view import View
from spillebord.games.parts import Remote


def _before_any_answer(view: View, seat: Seat) -> View:
    return replace(view, answered=[], own=[])


REMOTE = Remote(view=_before_any_answer, look=look)
