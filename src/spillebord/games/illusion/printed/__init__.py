"""Illusion on paper: a fresh deck, the arrows and the rules."""

from collections.abc import Sequence

from spillebord.games.illusion.cards import stock
from spillebord.games.illusion.cards.deck import fresh_deck
from spillebord.games.illusion.own.deck_file import drawings_in
from spillebord.games.illusion.printed import faces
from spillebord.games.illusion.printed.rules_sheet import rules_sheet
from spillebord.games.illusion.rules import ARROWS
from spillebord.games.paper import COVER_HEIGHT, SHEET_WIDTH, Card, Cards, Order, PrintSet, Sheet
from spillebord.games.paper.marks import Group, Mark

_FANNED = 7


def print_set(order: Order) -> PrintSet:
    if order.deck is not None:
        return _own_cards(order)
    texts, t = order.texts, order.texts.t
    cards = [
        Card(faces.front(drawing), faces.back(back, texts))
        for drawing, back in fresh_deck(order.seed)
    ]
    arrows = [
        Card(faces.arrow_front(colour, texts), faces.arrow_back()) for colour in sorted(ARROWS)
    ]
    return PrintSet(
        title="Illusion",
        edition=t("Seed {seed}", seed=order.seed),
        contents=t("98 new cards, 12 arrows and the rules"),
        cover=_fan([card.front for card in cards[:_FANNED]]),
        steps=[
            t("Look at the backs as little as you can: they hold the answers."),
            t(
                "Keep the rules with the cards. To replace a lost card, make the set again "
                "with seed {seed}.",
                seed=order.seed,
            ),
        ],
        cards=Cards(t("Cards"), faces.WIDTH, faces.HEIGHT, [*cards, *arrows]),
        layout="duplex",
        sheets=[Sheet(t("Rules"), rules_sheet(order.seed, texts))],
    )


def _own_cards(order: Order) -> PrintSet:
    texts, t = order.texts, order.texts.t
    drawings, size = drawings_in(order.deck), order.card_size or (faces.WIDTH, faces.HEIGHT)
    backs = [stock.read(stock.pack(drawing)).back(0) for drawing in drawings]
    cards = [
        Card(faces.front(drawing, size), faces.back(back, texts, size))
        for drawing, back in zip(drawings, backs, strict=True)
    ]
    in_words = " × ".join(map(texts.number, size))
    return PrintSet(
        title="Illusion",
        edition=t("Own cards"),
        contents=texts.tn(
            "{n} card of {size} mm",
            "{n} cards of {size} mm",
            len(cards),
            size=in_words,
        ),
        cover=_fan([faces.front(drawing) for drawing in drawings[:_FANNED]]),
        steps=[
            t("Look at the backs as little as you can: they hold the answers."),
            t("Shuffle the cards into a set that you have. They are no part of the printed game."),
        ],
        cards=Cards(t("Cards"), size[0], size[1], cards),
        layout="duplex",
        sheets=[],
    )


def _fan(fronts: Sequence[Sequence[Mark]]) -> list[Mark]:
    return [
        Group(
            [Group(faces.cut_out(front), -faces.WIDTH / 2, -faces.HEIGHT / 2)],
            SHEET_WIDTH / 2 + 24 * place,
            COVER_HEIGHT / 2 - 3 + 0.6 * place**2,
            scale=0.64,
            turn=3.5 * place,
        )
        for place, front in enumerate(fronts, start=-(len(fronts) // 2))
    ]
