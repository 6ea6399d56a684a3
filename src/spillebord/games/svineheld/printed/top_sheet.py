"""Tops, drawn to be cut out."""

from math import cos, radians

from spillebord.games.paper import SHEET_WIDTH
from spillebord.games.paper.marks import (
    CREAM,
    INK,
    SOFT_INK,
    WHITE,
    Group,
    Heading,
    Label,
    Mark,
    Paragraph,
    Prose,
    Shape,
    numbered,
)
from spillebord.games.paper.paths import box, circle, line, polygon
from spillebord.games.svineheld.printed import chips
from spillebord.games.svineheld.printed.art import art
from spillebord.games.svineheld.printed.tops import RADIUS, Edge, Top, Tops, tops_for
from spillebord.games.svineheld.wheel import Wheel
from spillebord.texts import Texts

_HUB = 8
_PENCIL = "#F2B632"
_BESIDE = 2 * RADIUS + 8


def gate_sheet(gate: Top, wheel: Wheel, texts: Texts) -> list[Mark]:
    """The second top, for the few wheels that need one."""
    advice: list[Heading | Paragraph] = [
        Heading(texts.t("The purple top")),
        Paragraph(texts.t("Make it in the same way as the other top.")),
        *map(Paragraph, two_tops(tops_for(wheel), texts)),
    ]
    return [
        Group(top_face(gate, wheel, texts), RADIUS, RADIUS),
        Prose(_BESIDE, 0, SHEET_WIDTH - _BESIDE, 2 * RADIUS, advice),
    ]


def two_tops(tops: Tops, texts: Texts) -> list[str]:
    """How to use the second top, if there is one."""
    order = texts.tn(
        "This wheel has two tops. Spin the purple one first. Purple wins if it "
        "lands on purple; otherwise spin the other.",
        "This wheel has two tops. Spin the purple one first. Purple wins if it "
        "lands on purple {n} times in a row; otherwise spin the other.",
        tops.in_a_row,
    )
    return [order] if tops.gate else []


def making(top: Top, wheel: Wheel, texts: Texts) -> list[Mark]:
    """The top to cut out, and how to make it."""
    t = texts.t
    steps = numbered(
        t("Glue it to flat card from a cereal box, and let it dry under a book."),
        t("Cut exactly along its edges: they set the chances."),
        t("Prick the very middle, and push a short, blunt pencil through."),
        t(
            "Set the pencil straight, and fix it with glue. If one side wins far too often, "
            "the pencil is off the middle."
        ),
    )
    return [
        Group(top_face(top, wheel, texts), RADIUS, RADIUS),
        Prose(_BESIDE, 0, 62, 2 * RADIUS, [Heading(t("The top")), *steps]),
        Group(_side_view(), SHEET_WIDTH - 18.5, 44),
    ]


def _side_view() -> list[Mark]:
    """From the side, with the card at the origin."""
    wood = polygon([(-2, 8), (2, 8), (0, 14)])
    card = "M-18 0C-18 -5 18 -5 18 0C18 5 -18 5 -18 0Z"
    measure = line((6, 4.5), (6, 14)) + line((4.8, 4.5), (7.2, 4.5)) + line((-12, 14), (12, 14))
    return [
        Shape(box(-2, 0, 4, 8), _PENCIL, INK),
        Shape(wood, CREAM, INK),
        Shape(polygon([(-0.7, 12), (0.7, 12), (0, 14)]), INK),
        Shape(card, art().chips["red"].fill, INK),
        Shape(box(-2, -30, 4, 30.5, 0.8), _PENCIL, INK),
        Shape(measure, stroke=SOFT_INK),
        Label(8, 9.5, "2 cm", 9, bold=True, align="left"),
    ]


def top_face(top: Top, wheel: Wheel, texts: Texts) -> list[Mark]:
    """Around the origin, where the pencil goes."""
    cross = line((-_HUB, 0), (_HUB, 0)) + line((0, -_HUB), (0, _HUB))
    return [
        *(mark for edge in top for mark in _edge(edge, wheel, texts)),
        Shape("".join(line((0, 0), edge.corners[0]) for edge in top), stroke=WHITE, width=0.5),
        Shape(polygon(edge.corners[0] for edge in top), stroke=INK, width=0.2),
        Shape(circle(0, 0, _HUB), WHITE),
        # The rings show whether a pencil, some 7 mm thick, sits in the middle.
        Shape(cross + circle(0, 0, 3.5) + circle(0, 0, 5) + circle(0, 0, _HUB), None, INK, 0.15),
    ]


def _edge(edge: Edge, wheel: Wheel, texts: Texts) -> list[Mark]:
    """Its writing is upright when the edge is lowest."""
    wedge, span = polygon([(0, 0), *edge.corners]), edge.end - edge.start
    reach, turn = RADIUS * cos(radians(span / 2)), edge.start + span / 2 + 180
    if edge.outcome == "onward":
        words = Group([Label(0, 0, texts.t("other top"), 9, bold=True)], 0, reach - 12, turn=90)
        return [Shape(wedge, WHITE, SOFT_INK, 0.8), Group([words], turn=turn)]
    arc = wheel.arc(None if edge.outcome == "purple" else edge.outcome)
    chip = art().chips[arc.colour]
    writing = [
        Label(0, reach - 5, str(arc.pays), 18, chip.ink, bold=True),
        chips.symbol(arc.colour, 0, reach - 13, min(6, span / 3.5)),
    ]
    return [Shape(wedge, chip.fill), Group(writing, turn=turn)]
