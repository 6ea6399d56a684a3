"""Illusion as a spectator sees it, for an environment's `render()`."""

from collections.abc import Sequence

from spillebord.games.frame import MARGIN, WIDTH, Frame, Picture, agent, heading
from spillebord.games.illusion.cards import drawing
from spillebord.games.illusion.colours import PALETTE, Colour
from spillebord.games.illusion.events import Card
from spillebord.games.illusion.state import Round
from spillebord.games.illusion.view import View
from spillebord.games.paper.marks import ACCENT, INK, SOFT_INK, Group, Label, Mark, Shape
from spillebord.games.paper.paths import box, polygon

_TALL = drawing.HEIGHT / drawing.WIDTH
_ROW_LEFT, _ROW_TOP = 20, 48
_IN_A_LINE = 7
_ARROW = polygon([(0, -2), (6, -2), (6, -5), (12, 0), (6, 5), (6, 2), (0, 2)])


def text(view: View) -> str:
    lines = [_title(view), f"Row: {' '.join(f'#{laid.card}' for laid in view.row) or 'empty'}"]
    if view.top is not None:
        lines.append(f"Face up: #{view.top}")
    if view.last_round:
        lines.append(_settled(view.last_round))
    for seat, held in enumerate(view.arrows):
        mark = ">" if seat == view.on_turn else " "
        lines.append(f"{mark} {agent(seat)}  arrows: {', '.join(held) or 'none'}")
    return "\n".join(lines)


def frame(view: View) -> Frame:
    table = laid_out(view.arrow, view.top, [laid.card for laid in view.row])
    marks = [heading(_title(view)), *table.marks]
    if view.last_round:
        marks.append(Label(MARGIN, 84, _settled(view.last_round), 8, SOFT_INK, align="left"))
    for seat, held in enumerate(view.arrows):
        x, on_turn = MARGIN + 30 * seat, seat == view.on_turn
        marks.append(Label(x, 91, agent(seat), 9, ACCENT if on_turn else INK, on_turn, "left"))
        marks += [_arrow(colour, x + 2.4 * n, 96, 0.18) for n, colour in enumerate(held)]
    return Frame(marks, table.pictures)


def laid_out(arrow: Colour | None, top: Card | None, row: Sequence[Card]) -> Frame:
    """The row from its arrow, in as many lines as it needs, and the face-up card above it."""
    lines = next(n for n in range(1, len(row) + 2) if len(row) <= _IN_A_LINE * n * n)
    pitch = (WIDTH - _ROW_LEFT - MARGIN) / (_IN_A_LINE * lines)
    width = 0.9 * pitch
    places = [divmod(place, _IN_A_LINE * lines) for place in range(len(row))]
    pictures = [
        Picture(
            card, _ROW_LEFT + across * pitch, _ROW_TOP + down * pitch * _TALL, width, width * _TALL
        )
        for card, (down, across) in zip(row, places, strict=True)
    ]
    if top is not None:
        pictures.append(Picture(top, WIDTH / 2 - 11, 13, 22, 22 * _TALL))
    marks: list[Mark] = [Shape(box(p.x, p.y, p.width, p.height), None, INK, 0.6) for p in pictures]
    if arrow:
        marks.append(_arrow(arrow, MARGIN, _ROW_TOP + 12, 1))
    return Frame(marks, pictures)


def _arrow(colour: Colour, x: float, y: float, scale: float) -> Mark:
    return Group([Shape(_ARROW, PALETTE[colour], INK, 0.3)], x, y, scale)


def _title(view: View) -> str:
    if view.on_turn is None:
        return f"Illusion is over after round {view.round}"
    return f"Illusion, round {view.round}: from least to most {view.arrow}"


def _settled(last: Round) -> str:
    return (
        f"Round {last.number}: {agent(last.doubter)} doubted a "
        f"{'faulty' if last.breaks else 'sound'} row, and {agent(last.taker)} took the arrow."
    )
