"""Svineheld as a spectator sees it, for an environment's `render()`."""

from spillebord.games.contract import Seat
from spillebord.games.frame import MARGIN, Frame, agent, heading
from spillebord.games.paper.marks import ACCENT, INK, SOFT_INK, WHITE, Group, Label, Mark, Shape
from spillebord.games.paper.paths import polygon
from spillebord.games.svineheld.pieces import PARTS, Colour
from spillebord.games.svineheld.printed import chips, pigs
from spillebord.games.svineheld.printed.wheel_sheet import wheel_face
from spillebord.games.svineheld.state import Landing
from spillebord.games.svineheld.view import View
from spillebord.games.svineheld.wheel import ARCS

_POINTER = Shape(polygon([(0, -52), (-7, -36), (7, -36)]), INK, WHITE, 1)


def text(view: View) -> str:
    lines = [_title(view)]
    if landing := view.landing or view.last_spin:
        lines.append(_landed(landing))
    for seat, pig in enumerate(view.pigs):
        facts = [f"{len(pig)} of {len(PARTS)}: {', '.join(pig) or 'no parts'}"]
        if bet := view.bets[seat]:
            facts.append(f"bet on {bet}")
        if view.face_down[seat]:
            facts.append(f"{_turned_up(view, seat) or 'a chip'} face down")
        if seat == view.spinner:
            facts.append("spinner")
        lines.append(f"{'>' if seat in view.waiting else ' '} {agent(seat)}  {'; '.join(facts)}")
    return "\n".join(lines)


def frame(view: View) -> Frame:
    wheel = wheel_face(view.wheel)
    marks: list[Mark] = [heading(_title(view))]
    if landing := view.landing or view.last_spin:
        marks.append(Label(MARGIN, 94, _landed(landing), 8, SOFT_INK, align="left"))
        between_two_arcs = 0.5
        arc = between_two_arcs if landing.arc is None else landing.arc
        wheel.append(Group([_POINTER], turn=arc * 360 / ARCS))
    marks.append(Group(wheel, MARGIN + 31, 50, 0.4))
    for seat in range(len(view.pigs)):
        down, across = divmod(seat, 2)
        marks.append(Group(_seat(view, seat), 74 + 43 * across, 14 + 28 * down))
    return Frame(marks)


def _seat(view: View, seat: Seat) -> list[Mark]:
    pig, is_up = view.pigs[seat], seat in view.waiting
    name = f"{agent(seat)}: {len(pig)} of {len(PARTS)}"
    marks: list[Mark] = [
        Label(0, 2, name, 8, ACCENT if is_up else INK, is_up, "left"),
        pigs.pig(0, 5, 29, lacking=set(PARTS).difference(pig)),
    ]
    if bet := view.bets[seat]:
        marks.append(chips.disc(bet, 34, 10, 4))
    if hidden := _turned_up(view, seat):
        marks.append(chips.disc(hidden, 34, 20, 3))
    elif view.face_down[seat]:
        marks.append(chips.face_down(34, 20, 7))
    return marks


def _turned_up(view: View, seat: Seat) -> Colour | None:
    return view.landing.hidden[seat] if view.landing else None


def _title(view: View) -> str:
    if view.phase == "over":
        return f"Svineheld is over after spin {view.spin}"
    return f"Svineheld, act {view.act}, spin {view.spin}: {view.phase}"


def _landed(landing: Landing) -> str:
    return f"Spin {landing.number}: {landing.colour} won, and paid {landing.pays}."
