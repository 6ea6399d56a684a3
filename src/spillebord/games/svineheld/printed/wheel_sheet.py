"""The wheel to spin on, and the top that does the choosing."""

from spillebord.games.paper import SHEET_HEIGHT, SHEET_WIDTH
from spillebord.games.paper.marks import (
    CREAM,
    SOFT_INK,
    WHITE,
    Group,
    Label,
    Mark,
    Shape,
)
from spillebord.games.paper.paths import box, circle, sector
from spillebord.games.svineheld.printed import chips, pigs
from spillebord.games.svineheld.printed.art import art
from spillebord.games.svineheld.printed.top_sheet import making
from spillebord.games.svineheld.printed.tops import RADIUS, tops_for
from spillebord.games.svineheld.wheel import ARCS, Wheel, chances, pay_ranges
from spillebord.texts import Texts

_MAT_HEIGHT = 166
_RIM, _ARC_OUT, _ARC_IN = 79, 76, 50


def wheel_sheet(wheel: Wheel, texts: Texts) -> list[Mark]:
    return [
        Shape(box(0, 0, SHEET_WIDTH, _MAT_HEIGHT), stroke=SOFT_INK, width=0.15),
        Group(wheel_face(wheel), SHEET_WIDTH / 2, _MAT_HEIGHT / 2),
        *_odds(wheel, texts),
        Group(making(tops_for(wheel).main, wheel, texts), 0, SHEET_HEIGHT - 2 * RADIUS - 1),
    ]


def wheel_face(wheel: Wheel) -> list[Mark]:
    """Purple shows between the arcs, though only the top is drawn to the odds."""
    span, gap = 360 / ARCS, 1.2
    marks: list[Mark] = [Shape(circle(0, 0, _RIM), art().chips["purple"].fill)]
    for number, arc in enumerate(wheel.arcs):
        chip = art().chips[arc.colour]
        face: list[Mark] = [
            Shape(sector(_ARC_IN, _ARC_OUT, gap - span / 2, span / 2 - gap), chip.fill, WHITE, 0.7),
            Label(0, 8.5 - _ARC_OUT, str(arc.pays), 34, chip.ink, bold=True),
            chips.symbol(arc.colour, 0, -_ARC_IN - 6.5, 8),
        ]
        marks.append(Group(face, turn=number * span))
    return [*marks, Shape(circle(0, 0, _ARC_IN - 3), CREAM), pigs.pig(-35, -25, 70)]


def _odds(wheel: Wheel, texts: Texts) -> list[Mark]:
    corners = [(x, y) for y in (12, _MAT_HEIGHT - 22) for x in (15, SHEET_WIDTH - 15)]
    marks: list[Mark] = []
    for (x, y), (colour, chance) in zip(corners, chances(wheel).items(), strict=True):
        pays = "–".join(map(str, dict.fromkeys(pay_ranges(wheel)[colour])))
        marks += [
            chips.disc(colour, x, y, 8),
            Label(x, y + 12, texts.percent(chance), 11, bold=True),
            Label(x, y + 16.5, texts.t("pays {pays}", pays=pays), 9),
        ]
    return marks
