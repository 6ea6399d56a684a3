"""A whole set, page by page: the guide, the cards, and the game's own sheets."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from msgspec.json import decode

from spillebord.games.paper import SHEET_HEIGHT, SHEET_WIDTH, Order, PrintSet
from spillebord.games.paper.marks import SOFT_INK, Group, Label, Mark
from spillebord.games.registry import game_named
from spillebord.printing import guide, offset_check
from spillebord.printing.imposition import duplex_sheets, fold_sheets
from spillebord.printing.request import Flip, Printer, Request
from spillebord.texts import Language, Texts

_FOOTER_ABOVE_EDGE = 8.5

_NamedPage = tuple[str, Sequence[Mark]]


@dataclass(frozen=True, slots=True)
class Booklet:
    title: str
    subject: str
    language: Language
    size: tuple[float, float]
    flip: Flip | None
    """`None` if it is printed on one side."""
    pages: Sequence[Sequence[Mark]]


def booklet(request: Request) -> Booklet:
    texts, printer = Texts(request.game, request.language), request.printer
    game = game_named(request.game)
    printed = game.require(game.printed, "set to print")
    deck = request.deck and decode(request.deck)
    game_set = printed(Order(request.seed, texts, request.options, deck, request.card_size))
    duplex = (request.layout or game_set.layout) == "duplex"
    named = (_duplex_pages if duplex else _fold_pages)(game_set, printer, texts)
    title = f"{game_set.title} · {game_set.edition}"
    pages = [
        [*marks, *_footer(title, f"{name} · {number}/{len(named)}", printer)] if marks else []
        for number, (name, marks) in enumerate(named, start=1)
    ]
    flip = printer.flip if duplex else None
    return Booklet(title, game_set.contents, request.language, printer.size, flip, pages)


def _duplex_pages(game_set: PrintSet, printer: Printer, texts: Texts) -> list[_NamedPage]:
    name = game_set.cards.name
    pages: list[_NamedPage] = []
    for fronts, backs in duplex_sheets(game_set.cards, printer):
        pages.append((texts.t("{pieces}: fronts", pieces=name), fronts))
        pages.append((texts.t("{pieces}: backs", pieces=name), backs))
    # An empty page behind each sheet lets the whole file be printed in one go.
    for sheet in _sheets(game_set, printer):
        pages += [sheet, ("", [])]
    first = guide.duplex_guide(game_set, printer, len(pages) // 2, texts)
    return [
        (texts.t("Start here"), [_centred(first, printer), *offset_check.front(printer, texts)]),
        (texts.t("Test page"), offset_check.back(printer, texts)),
        *(pages[:-1] if game_set.sheets else pages),
    ]


def _fold_pages(game_set: PrintSet, printer: Printer, texts: Texts) -> list[_NamedPage]:
    folded = fold_sheets(game_set.cards, printer, texts.t("Fold here"))
    pages = [*((game_set.cards.name, marks) for marks in folded), *_sheets(game_set, printer)]
    first = guide.fold_guide(game_set, len(pages), texts)
    return [(texts.t("Start here"), [_centred(first, printer)]), *pages]


def _sheets(game_set: PrintSet, printer: Printer) -> Iterator[_NamedPage]:
    return ((sheet.name, [_centred(sheet.marks, printer)]) for sheet in game_set.sheets)


def _centred(marks: Sequence[Mark], printer: Printer) -> Mark:
    width, height = printer.size
    return Group(marks, (width - SHEET_WIDTH) / 2, (height - SHEET_HEIGHT) / 2)


def _footer(left: str, right: str, printer: Printer) -> list[Mark]:
    width, height = printer.size
    margin, y = (width - SHEET_WIDTH) / 2, height - _FOOTER_ABOVE_EDGE
    return [
        Label(margin, y, f"Spillebord · {left}", 7, SOFT_INK, align="left"),
        Label(width - margin, y, right, 7, SOFT_INK, align="right"),
    ]
