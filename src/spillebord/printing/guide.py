"""The first page: what the set holds, and how to make it."""

from collections.abc import Sequence

from spillebord.games.paper import COVER_HEIGHT, SHEET_HEIGHT, SHEET_WIDTH, PrintSet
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
from spillebord.printing.request import Printer
from spillebord.texts import Texts

RULER = 100
_COVER_TOP = 27
_STEPS_TOP = _COVER_TOP + COVER_HEIGHT + 10
_RULER_TOP = SHEET_HEIGHT - 15
_FOLD_PICTURE_TOP = 186


def duplex_guide(game_set: PrintSet, printer: Printer, sheets: int, texts: Texts) -> list[Mark]:
    """It leaves room for the offset test. `sheets` does not count the guide's own."""
    t = texts.t
    edge = t("flip on the long edge") if printer.flip == "long" else t("flip on the short edge")
    steps = [
        t(
            "Print pages 1 and 2 on one sheet: two-sided, {edge}, at actual size (100 %). "
            "Do the two checks below.",
            edge=edge,
        ),
        texts.tn(
            "Print the rest in the same way, on {n} sheet of white card (160 g or more).",
            "Print the rest in the same way, on {n} sheets of white card (160 g or more).",
            sheets,
        ),
        t(
            "{pieces}: cut along the thin lines on the front, first into strips and then across.",
            pieces=game_set.cards.name,
        ),
    ]
    return _guide(game_set, steps, 95, texts)


def fold_guide(game_set: PrintSet, sheets: int, texts: Texts) -> list[Mark]:
    t = texts.t
    steps = [
        texts.tn(
            "Print on one side, at actual size (100 %), and check the ruler below. The rest "
            "takes {n} sheet of thick white paper (120 g or more).",
            "Print on one side, at actual size (100 %), and check the ruler below. The pages after "
            "this one take {n} sheets of thick white paper (120 g or more).",
            sheets,
        ),
        t(
            "{pieces}: where a sheet says “Fold here”, fold it with the print outside. "
            "Glue it shut all over with a glue stick, and let it dry under a book.",
            pieces=game_set.cards.name,
        ),
        t("Cut through both layers along the thin lines, first into strips and then across."),
    ]
    picture = Group(_folding(texts), (SHEET_WIDTH - 130) / 2, _FOLD_PICTURE_TOP)
    return [*_guide(game_set, steps, _FOLD_PICTURE_TOP - _STEPS_TOP - 4, texts), picture]


def _guide(game_set: PrintSet, steps: Sequence[str], room: float, texts: Texts) -> list[Mark]:
    blocks: list[Heading | Paragraph] = [Heading(texts.t("Make the set"))]
    blocks += numbered(*steps, *game_set.steps)
    middle = SHEET_WIDTH / 2
    return [
        Label(middle, 7, game_set.title, 44, bold=True),
        Label(middle, 20, game_set.contents, 12, SOFT_INK),
        Group(game_set.cover, 0, _COVER_TOP),
        Prose(0, _STEPS_TOP, SHEET_WIDTH, room, blocks, 12),
        Group(_ruler(texts), 0, _RULER_TOP),
    ]


def _ruler(texts: Texts) -> list[Mark]:
    ticks = [
        line((at, 0), (at, 1.5 if at % 5 else 2.5 if at % 10 else 4)) for at in range(RULER + 1)
    ]
    ruler: list[Mark] = [
        Shape(line((0, 0), (RULER, 0)) + "".join(ticks), stroke=INK, width=0.15),
        *(Label(at, 6.5, str(at // 10), 8) for at in range(0, RULER + 1, 10)),
    ]
    check = Paragraph(
        texts.t("This ruler must be 10 cm long. If it is not, turn off “fit to page”."),
        lead=texts.t("Check the size."),
    )
    return [Group(ruler, 2, 3), Prose(RULER + 12, 1, SHEET_WIDTH - RULER - 12, 14, [check], 10)]


def _folding(texts: Texts) -> list[Mark]:
    """Three small pictures: fold, glue, cut."""

    def sheet(path: str, fill: str = WHITE) -> Shape:
        return Shape(path, fill, INK, 0.35)

    def fronts(left: float) -> Shape:
        cards = (box(left + 1 + 5 * x, 2 + 6.2 * y, 4, 5.2) for x in range(2) for y in range(4))
        return Shape("".join(cards), "#E9B44C")

    cuts = [line((x, -1.5), (x, 29.5)) for x in (109.5, 114.5, 119.5)]
    cuts += [line((107, 1.5 + 6.2 * y), (122, 1.5 + 6.2 * y)) for y in range(5)]
    dots = (circle(17.5 + 5 * x, 4.6 + 6.2 * y, 1) for x in range(2) for y in range(4))
    arrows = (polygon([(x, 11.5), (x + 4, 14), (x, 16.5)]) for x in (38, 88))
    return [
        sheet(box(2, 0, 25, 28)),
        fronts(3),
        Shape("".join(dots), "#B9B2AA"),
        Shape(line((14.5, -2), (14.5, 30)), stroke=INK, dash=(1.5, 1)),
        sheet(polygon([(71, 0), (61, -3), (61, 25), (71, 28)]), CREAM),
        sheet(box(58.5, 0, 12.5, 28)),
        fronts(59),
        sheet(box(108.5, 0, 12, 28)),
        fronts(109),
        Shape("".join(cuts), stroke=INK, width=0.2, dash=(0.8, 0.8)),
        Shape("".join(arrows), SOFT_INK),
        Label(14.5, 34, texts.t("Fold"), 9, bold=True),
        Label(64.5, 34, texts.t("Glue"), 9, bold=True),
        Label(114.5, 34, texts.t("Cut"), 9, bold=True),
    ]
