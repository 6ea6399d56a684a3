"""Illusion's rules on one page."""

from collections.abc import Sequence
from itertools import count

from spillebord.games.illusion.cards import stock
from spillebord.games.illusion.colours import PALETTE, Colour
from spillebord.games.illusion.printed import faces
from spillebord.games.illusion.rules import DECK_SIZE
from spillebord.games.paper.leaflet import PICTURE_WIDTH, Passage, leaflet, notes
from spillebord.games.paper.marks import INK, SOFT_INK, Group, Label, Mark, Shape
from spillebord.games.paper.paths import circle, line, polygon
from spillebord.texts import Texts

_SCALE = 0.26
_PITCH = 13.5
_CARD_WIDTH = faces.WIDTH * _SCALE

_Example = tuple[int, list[Mark]]
"""A card's share of red, and its front."""


def rules_sheet(seed: int, texts: Texts) -> list[Mark]:
    t = texts.t
    aim = t(
        "How much of a picture is red? Lay the cards in a row from less to more of one colour, "
        "by eye alone, and speak up when you think that the row has gone wrong."
    )
    readings = notes(
        t("Readings, where the original is silent"),
        t("You may doubt only on your turn, and never a row of one card."),
        t("The printed numbers count, not the exact areas."),
        t("The card on top of the pile after a doubt opens the next row."),
        t(
            "When the pile runs out, the discards become a new pile. If there are none, "
            "you must doubt."
        ),
    )
    backs = notes(
        t("The numbers on the back"),
        t("Each number is that colour’s share, in percent, of everything inside the grey frame."),
        t("White takes the rest, so the four add up to less than 100."),
        t("Only the arrow’s colour matters in a round. Ignore the other three."),
    )
    facts = t("2–5 players · age 8 and up · after the game by Wolfgang Warsch")
    return leaflet("Illusion", facts, aim, _passages(_examples(seed), texts), (readings, backs))


def _passages(examples: Sequence[_Example], texts: Texts) -> list[Passage]:
    t = texts.t
    setting_up = [
        t(
            "Shuffle the arrows and pile them face down. Shuffle the cards and pile them with "
            "the pictures up. Nobody may see a back."
        ),
        t(
            "Turn up an arrow: its colour counts in this round. Lay the top card where the arrow "
            "points. That opens the row."
        ),
        t("The most colourful player starts, and must place a card."),
    ]
    placing = [
        t(
            "Take turns clockwise. Look at the row and at the top card, and then either place "
            "or doubt."
        ),
        t(
            "To place, put the top card in any gap or at either end, so that the colour’s share "
            "grows away from the arrow. The cards that lie there keep their order."
        ),
    ]
    doubting = [
        t(
            "To doubt, say “I don’t believe it!” and turn the whole row over. Equal numbers side "
            "by side are fine."
        ),
        t(
            "If a number falls anywhere, the doubter takes the arrow, whoever made the mistake. "
            "If none does, whoever placed last takes it."
        ),
        t("Discard the row. Whoever took the arrow starts the next round."),
    ]
    winning = [
        t("The first player with three arrows wins."),
        t(
            "Or agree beforehand to play all twelve rounds. Then the most arrows win, and a tie "
            "is shared."
        ),
    ]
    return [
        Passage(t("Open a round"), _opening(examples, texts), setting_up),
        Passage(t("Place a card …"), _placing(examples, texts), placing),
        Passage(t("… or doubt the row"), _doubting(examples, texts), doubting),
        Passage(t("Who wins"), _three_arrows(texts), winning),
    ]


def _examples(seed: int) -> list[_Example]:
    """Four cards with ever more red. None is in the deck, as their numbers are given away."""
    fronts: dict[int, list[Mark]] = {}
    for number in count(DECK_SIZE):
        card = stock.read(stock.make(number, seed))
        fronts[card.back(0).red] = faces.front(card.drawing(0))
        if len(fronts) == 4:
            break
    return sorted(fronts.items())


def _opening(examples: Sequence[_Example], texts: Texts) -> list[Mark]:
    def pile(x: float, top: Sequence[Mark]) -> list[Mark]:
        return [_card(top, x + step, 9 + step) for step in (1, 0.5, 0)]

    return [
        *pile(4, faces.arrow_back()),
        *pile(18.5, examples[0][1]),
        _card(faces.arrow_front("red", texts), 42, 9),
        _card(examples[2][1], 42 + _PITCH, 9),
        Label(17.5, 31, texts.t("the two piles"), 8, SOFT_INK),
        Label(55, 31, texts.t("the row"), 8, SOFT_INK),
    ]


def _placing(examples: Sequence[_Example], texts: Texts) -> list[Mark]:
    (_, least), (_, new), (_, more), _ = examples
    gaps = (19.25, 36.75, 54.25)
    pointers = (polygon([(x - 1.5, 24), (x + 1.5, 24), (x, 27)]) for x in gaps)
    return [
        _card(faces.arrow_front("red", texts), 4.5, 19.5),
        _card(least, 22, 19.5),
        _card(more, 39.5, 19.5),
        Shape("".join(line((x, 24), (x, 10), (58, 10)) for x in gaps), stroke=INK, dash=(0.6, 0.8)),
        Shape("".join(pointers), INK),
        _card(new, 57, 3, turn=6),
        Label(63.5, 26, "?", 20, SOFT_INK, bold=True),
    ]


def _doubting(examples: Sequence[_Example], texts: Texts) -> list[Mark]:
    row = [examples[place] for place in (0, 2, 1, 3)]
    marks: list[Mark] = [_card(faces.arrow_front("red", texts), 3, 4)]
    for place, (share, front) in enumerate(row, start=1):
        x = 3 + place * _PITCH
        marks += [
            _card(front, x, 4),
            Label(x + _CARD_WIDTH / 2, 25, str(share), 12, PALETTE["red"], bold=True),
        ]
    fault = 3 + 3 * _PITCH + _CARD_WIDTH / 2
    caption = texts.t("{less} after {more}: the doubter is right", less=row[2][0], more=row[1][0])
    return [
        *marks,
        Shape(circle(fault, 25, 3.8), stroke=INK, width=0.4),
        Label(PICTURE_WIDTH / 2, 33, caption, 8, SOFT_INK),
    ]


def _three_arrows(texts: Texts) -> list[Mark]:
    won: tuple[tuple[Colour, float, float, float], ...] = (
        ("green", 6, 9, -10),
        ("yellow", 27, 5.5, 0),
        ("blue", 48, 6, 10),
    )
    return [
        Group(faces.cut_out(faces.arrow_front(colour, texts)), x, y, 0.4, turn)
        for colour, x, y, turn in won
    ]


def _card(side: Sequence[Mark], x: float, y: float, turn: float = 0) -> Mark:
    return Group(faces.cut_out(side), x, y, _SCALE, turn)
