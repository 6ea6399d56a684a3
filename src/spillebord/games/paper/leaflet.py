"""The layout of a rules sheet: four illustrated passages, and the small print."""

from collections.abc import Sequence
from dataclasses import dataclass

from spillebord.games.paper import SHEET_HEIGHT, SHEET_WIDTH
from spillebord.games.paper.marks import (
    ACCENT,
    CREAM,
    SOFT_INK,
    Group,
    Heading,
    Label,
    Mark,
    Paragraph,
    Prose,
    Shape,
)
from spillebord.games.paper.paths import box, line

PICTURE_WIDTH = 72
PICTURE_HEIGHT = 38

_HEAD = 30
_ROW = PICTURE_HEIGHT + 3.5
_GAP = 6


@dataclass(frozen=True, slots=True)
class Passage:
    heading: str
    picture: Sequence[Mark]
    paragraphs: Sequence[str]


def notes(heading: str, *points: str) -> list[Heading | Paragraph]:
    return [Heading(heading), *(Paragraph(point, bullet="•") for point in points)]


def leaflet(
    title: str,
    facts: str,
    aim: str,
    passages: Sequence[Passage],
    small_print: tuple[Sequence[Heading | Paragraph], Sequence[Heading | Paragraph]],
) -> list[Mark]:
    marks: list[Mark] = [
        Label(0, 5.5, title, 34, bold=True, align="left"),
        Label(SHEET_WIDTH, 8.5, facts, 9, SOFT_INK, align="right"),
        Shape(line((0, 13.5), (SHEET_WIDTH, 13.5)), stroke=ACCENT, width=0.6),
        Prose(0, 16, SHEET_WIDTH, _HEAD - 17, [Paragraph(aim)], 11.5),
    ]
    for row, passage in enumerate(passages):
        top, left = _HEAD + row * _ROW, PICTURE_WIDTH + _GAP
        blocks: list[Heading | Paragraph] = [
            Heading(passage.heading),
            *map(Paragraph, passage.paragraphs),
        ]
        marks += [
            Shape(box(0, top, PICTURE_WIDTH, PICTURE_HEIGHT, 3), CREAM),
            Group(passage.picture, 0, top),
            Prose(left, top, SHEET_WIDTH - left, _ROW - 1, blocks, 10.5),
        ]
    top, width = _HEAD + len(passages) * _ROW, (SHEET_WIDTH - _GAP) / 2
    marks.append(Shape(line((0, top), (SHEET_WIDTH, top)), stroke=ACCENT, width=0.2))
    for column, points in enumerate(small_print):
        marks.append(
            Prose(column * (width + _GAP), top + 3, width, SHEET_HEIGHT - top - 3, points, 9)
        )
    return marks
