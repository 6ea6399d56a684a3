"""Illusion on paper: a fresh deck, the arrows and the rules."""

from collections.abc import Sequence

from spillebord.games.illusion.cards.deck import fresh_deck
from spillebord.games.illusion.printed import faces
from spillebord.games.illusion.printed.rules_sheet import rules_sheet
from spillebord.games.illusion.rules import ARROWS
from spillebord.games.paper import COVER_HEIGHT, SHEET_WIDTH, Card, Cards, Order, PrintSet, Sheet
from spillebord.games.paper.marks import Group, Mark

_FANNED = 7


def print_set(order: Order) -> PrintSet:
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
        cover=_fan(cards[:_FANNED]),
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


def _fan(cards: Sequence[Card]) -> list[Mark]:
    return [
        Group(
            [Group(faces.cut_out(card.front), -faces.WIDTH / 2, -faces.HEIGHT / 2)],
            SHEET_WIDTH / 2 + 24 * place,
            COVER_HEIGHT / 2 - 3 + 0.6 * place**2,
            scale=0.64,
            turn=3.5 * place,
        )
        for place, card in enumerate(cards, start=-(len(cards) // 2))
    ]
