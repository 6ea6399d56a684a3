"""Svineheld in numbers."""

from spillebord.games.contract import Decision, Seat
from spillebord.games.lab_parts import Encoding
from spillebord.games.svineheld.events import Bet, Hide, Raid, Spin, SvineheldEvent, Take
from spillebord.games.svineheld.pieces import COLOURS, PARTS
from spillebord.games.svineheld.view import View

_PHASES = ("take", "hide", "spin", "bet", "raid")


def actions(seat: Seat) -> list[SvineheldEvent]:
    return [
        Spin(seat),
        *(Bet(seat, colour) for colour in COLOURS),
        *(Hide(seat, colour) for colour in (*COLOURS, None)),
        *(Take(seat, part) for part in PARTS),
        *(Raid(seat, part) for part in (*PARTS, None)),
    ]


def observe(decision: Decision[SvineheldEvent, View]) -> list[float]:
    view, me = decision.view, decision.seat
    hidden = view.landing.hidden if view.landing else view.hidden
    numbers: list[float] = [view.phase == phase for phase in _PHASES]
    numbers += [view.landing is not None and view.landing.colour == colour for colour in COLOURS]
    for seat in (*range(me, len(view.pigs)), *range(me)):
        numbers += [part in view.pigs[seat] for part in PARTS]
        numbers += [view.bets[seat] == colour for colour in COLOURS]
        numbers += [hidden[seat] == colour for colour in COLOURS]
        numbers += [view.face_down[seat], view.spinner == seat, view.owed[seat] / len(PARTS)]
    return numbers


ENCODING = Encoding(actions, observe, rendering="spillebord.games.svineheld.rendering")
