"""Illusion together as a spectator sees it, for an environment's `render()`."""

from spillebord.games.frame import MARGIN, Frame, agent, heading
from spillebord.games.illusion.rendering import laid_out
from spillebord.games.illusion_together.view import View
from spillebord.games.paper.marks import Label

_SEATS_IN_A_LINE = 8


def text(view: View) -> str:
    row = ", ".join(f"#{shown.card} {shown.share} %" for shown in view.row)
    lines = [_title(view), f"Row: {row or 'empty'}"]
    if view.card is not None:
        lines.append(f"To {'place' if view.question == 'gap' else 'guess'}: #{view.card}")
    lines += [f"  {agent(seat)}  points: {score}" for seat, score in enumerate(view.scores)]
    return "\n".join(lines)


def frame(view: View) -> Frame:
    table = laid_out(view.arrow, view.card, [shown.card for shown in view.row])
    marks = [heading(_title(view)), *table.marks]
    for shown, card in zip(view.row, table.pictures, strict=False):
        marks.append(
            Label(card.x + card.width / 2, card.y + card.height + 3.5, f"{shown.share} %", 9)
        )
    for seat, score in enumerate(view.scores):
        down, across = divmod(seat, _SEATS_IN_A_LINE)
        x, y = MARGIN + 19 * across, 82 + 3.7 * down
        marks.append(Label(x, y, f"{agent(seat)}: {score}", 7, align="left"))
    return Frame(marks, table.pictures)


def _title(view: View) -> str:
    if view.question is None:
        return f"Illusion together is over after round {view.round}"
    asked = "from least to most" if view.question == "gap" else "guess the share of"
    return f"Illusion together, round {view.round} of {view.rounds}: {asked} {view.arrow}"
