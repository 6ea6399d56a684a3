"""The pigs: to cut out, and in pictures."""

from collections.abc import Collection, Iterator

from spillebord.games.paper import SHEET_HEIGHT, SHEET_WIDTH
from spillebord.games.paper.marks import (
    INK,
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
from spillebord.games.paper.paths import box
from spillebord.games.svineheld.pieces import PARTS, Part
from spillebord.games.svineheld.printed.art import art
from spillebord.games.svineheld.printed.jigsaw import jigsaw, path
from spillebord.texts import Texts

_PER_SHEET = 3
_KEY_TOP = 48
_OUTLINE = 4
_SKY, _GRASS = "#EEF7FD", "#E2F2CF"
_HORIZON = 0.74


def pig(x: float, y: float, width: float, lacking: Collection[Part] = ()) -> Mark:
    gaps = (path(jigsaw().pieces[part] & jigsaw().body) for part in PARTS if part in lacking)
    marks = [*_whole_pig(), *(Shape(gap, WHITE, art().pig.ink, _OUTLINE / 2) for gap in gaps)]
    return Group(marks, x, y, width / art().pig.width)


def loose_part(part: Part, x: float, y: float, pig_width: float) -> Mark:
    """One part with its middle at (x, y), at the size that it has in a pig so wide."""
    shape = jigsaw().pieces[part] & jigsaw().body
    middle, outline = shape.centroid, path(shape)
    marks: list[Mark] = [
        Group(_whole_pig(), clip=outline),
        Shape(outline, None, art().pig.ink, _OUTLINE),
    ]
    return Group([Group(marks, -middle.x, -middle.y)], x, y, pig_width / art().pig.width)


def sheets(pigs: int, texts: Texts) -> Iterator[list[Mark]]:
    left, top, right, bottom = jigsaw().tile.bounds
    height = SHEET_HEIGHT / _PER_SHEET
    scale = height / (bottom - top)
    beside = (right - left) * scale + 8
    tile = Group(_tile(scale), -left * scale, -top * scale, scale)
    advice: list[Heading | Paragraph] = [
        Heading(texts.t("Pigs")),
        *numbered(
            texts.t("Cut out each picture along its frame."),
            texts.t("Cut along the dashed lines, into eight parts."),
        ),
        Paragraph(texts.t("The pigs are alike, so any head fits any pig.")),
    ]
    for first in range(0, pigs, _PER_SHEET):
        rows = range(min(_PER_SHEET, pigs - first))
        yield [
            *(Group([tile], 0, row * height) for row in rows),
            Prose(beside, 0, SHEET_WIDTH - beside, _KEY_TOP, advice),
            Group(_key(texts), beside, _KEY_TOP),
        ]


def _whole_pig() -> list[Mark]:
    pig, body = art().pig, path(jigsaw().body)
    hides = [Shape(path(jigsaw().pieces[part]), pig.parts[part].fill) for part in PARTS]
    details = (detail for part in pig.parts.values() for detail in part.details)
    return [
        Group(hides, clip=body),
        Shape(body, stroke=pig.ink, width=_OUTLINE),
        *(Shape(detail.d, detail.fill, detail.stroke, detail.width) for detail in details),
    ]


def _tile(scale: float) -> list[Mark]:
    left, top, right, bottom = jigsaw().tile.bounds
    horizon = top + _HORIZON * (bottom - top)
    frame, cuts = path(jigsaw().tile), path(jigsaw().cuts())
    return [
        Shape(frame, _SKY),
        Shape(box(left, horizon, right - left, bottom - horizon), _GRASS),
        *_whole_pig(),
        Shape(cuts, stroke=WHITE, width=0.7 / scale),
        Shape(cuts, stroke=INK, width=0.25 / scale, dash=(1.4 / scale, 1 / scale)),
        Shape(frame, stroke=INK, width=0.25 / scale),
    ]


def _key(texts: Texts) -> list[Mark]:
    """The eight parts with their names, in two columns."""
    marks: list[Mark] = []
    for number, (part, name) in enumerate(_names(texts).items()):
        x, y = 13 + 28 * (number % 2), 12 + 31 * (number // 2)
        marks += [loose_part(part, x, y, 42), Label(x, y + 14.5, name, 9, bold=True)]
    return marks


def _names(texts: Texts) -> dict[Part, str]:
    t = texts.t
    return {
        "head": t("head"),
        "jowl": t("jowl"),
        "shoulder": t("shoulder"),
        "chop": t("chop"),
        "belly": t("belly"),
        "trotter": t("trotter"),
        "ham": t("ham"),
        "tail": t("tail"),
    }
