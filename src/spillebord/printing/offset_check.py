"""The two sides of the test sheet, on which a pin shows how far a printer shifts its backs.

The grid is never moved by the offset, and its numbers run as the offset does. So the hole
lies at the very offset to ask for, on either flip edge and whatever was asked for before.
"""

from dataclasses import replace

from spillebord.games.paper import SHEET_WIDTH
from spillebord.games.paper.marks import (
    ACCENT,
    INK,
    SOFT_INK,
    Group,
    Heading,
    Label,
    Mark,
    Paragraph,
    Prose,
    Shape,
)
from spillebord.games.paper.paths import Point, box, circle, line
from spillebord.printing.imposition import behind
from spillebord.printing.request import MOST_OFFSET, Printer
from spillebord.texts import Texts

# Off the middle, so that the wrong flip edge puts the hole somewhere else.
_BELOW_MIDDLE = 72
_GOOD_ENOUGH = 1
_FAN = 5
"""How many times further apart the numbers stand than their lines."""
_FAINT = "#C9C2BB"


def front(printer: Printer, texts: Texts) -> list[Mark]:
    cross = line((-9, 0), (9, 0)) + line((0, -9), (0, 9)) + circle(0, 0, 6)
    check = Paragraph(
        texts.t("Push a pin through the middle of this cross. Then turn the sheet over."),
        lead=texts.t("Check the backs."),
    )
    marks: list[Mark] = [
        Shape(cross, stroke=INK, width=0.2),
        Prose(21, -6, SHEET_WIDTH / 2 - 21, 19, [check]),
    ]
    return [Group(marks, *_pin(printer))]


def back(printer: Printer, texts: Texts) -> list[Mark]:
    t = texts.t
    x, y = map(texts.number, printer.offset)
    width, height = printer.size
    wrong = replace(printer, flip="short" if printer.flip == "long" else "long")
    advice: list[Heading | Paragraph] = [
        Heading(t("Where is the hole?")),
        Paragraph(t("The backs will line up. Print the rest."), t("In the red ring:")),
        Paragraph(
            t(
                "Follow the nearest lines out to their numbers; halves count too. Make the set "
                "again with those two numbers as offset x and offset y. If it has a seed, give "
                "that too, to get the same cards."
            ),
            t("Elsewhere on the grid:"),
        ),
        Paragraph(t("Make the set again with the fold-over layout."), t("Outside the grid:")),
        Paragraph(t("This set was made with offset x {x} mm and offset y {y} mm.", x=x, y=y)),
    ]
    other_edge = t(
        "A hole here means that the printer flips on the other edge. Change the flip edge."
    )
    elsewhere: list[Mark] = [
        Shape(box(-8, -8, 16, 16, 2), stroke=SOFT_INK, dash=(1, 1)),
        Prose(12, -7, 68, 19, [Paragraph(other_edge)]),
    ]
    return [
        Group(_grid(printer.offset, texts), *behind(_pin(printer), printer)),
        Group(elsewhere, *behind(_pin(printer), wrong)),
        Prose(width / 2 - 80, height / 2 - 27, 160, 58, advice, 12),
    ]


def _pin(printer: Printer) -> Point:
    width, height = printer.size
    return width / 2, height / 2 + _BELOW_MIDDLE


def _grid(offset: Point, texts: Texts) -> list[Mark]:
    edge, far = MOST_OFFSET, MOST_OFFSET * _FAN + 5
    marks: list[Mark] = []
    for at in range(-edge, edge + 1):
        colour = INK if at == 0 else SOFT_INK if at % 2 == 0 else _FAINT
        down = line((at, edge), (at, -edge - 2), (at * _FAN, 3 - far), (at * _FAN, -far))
        across = line((-edge, at), (edge + 2, at), (far - 3, at * _FAN), (far, at * _FAN))
        marks += [
            Shape(down + across, stroke=colour, width=0.12),
            Label(at * _FAN, -far - 2.5, str(at), 8),
            Label(far + 4.5, at * _FAN, str(at), 8, align="right"),
        ]
    return [
        *marks,
        Shape(circle(*offset, _GOOD_ENOUGH), stroke=ACCENT, width=0.3),
        Label(0, -far - 8, texts.t("Offset x (mm)"), 9, bold=True),
        Label(far + 8, 0, texts.t("Offset y (mm)"), 9, bold=True, align="left"),
    ]
