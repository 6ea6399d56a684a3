"""Svineheld's rules on one page."""

from spillebord.games.paper.leaflet import Passage, leaflet, notes
from spillebord.games.paper.marks import (
    INK,
    SOFT_INK,
    Group,
    Heading,
    Label,
    Mark,
    Paragraph,
    Shape,
)
from spillebord.games.paper.paths import line, polygon
from spillebord.games.svineheld.pieces import COLOURS, PARTS
from spillebord.games.svineheld.printed import chips, pigs
from spillebord.games.svineheld.printed.top_sheet import top_face, two_tops
from spillebord.games.svineheld.printed.tops import tops_for
from spillebord.games.svineheld.wheel import Wheel
from spillebord.texts import Texts


def rules_sheet(wheel: Wheel, texts: Texts) -> list[Mark]:
    t = texts.t
    aim = t(
        "Bet on the colour where the top will stop, and win a pig, part by part. "
        "Begin with act 1, and add act 2 when you feel like teasing your neighbour."
    )
    facts = t("2–5 players · age 10 and up · after the game by Wolfgang Riedesser")
    return leaflet("Svineheld", facts, aim, _passages(wheel, texts), _small_print(wheel, texts))


def _passages(wheel: Wheel, texts: Texts) -> list[Passage]:
    t = texts.t
    setting_up = [
        t(
            "Everyone takes four chips, one of each colour. Mix the parts of one pig for each "
            "player into a pile, and take two parts each."
        ),
        t(
            "The player with the smallest ears spins first. After each spin, the top passes "
            "clockwise."
        ),
    ]
    spinning = [
        t(
            "Spin the top on the wheel. While it spins, everyone throws one chip face up, the "
            "spinner too."
        ),
        t(
            "The edge that comes to rest on the table wins. If your chip has its colour, choose as "
            "many parts from the pile as its number says."
        ),
        t("It does not matter where on the wheel the top lies. The spinner settles any doubt."),
    ]
    raiding = [
        t(
            "Before a spin you may lay one chip face down, and then bet with one of the other "
            "three. If the hidden colour wins, you may raid your left neighbour: take one part "
            "that you lack."
        ),
        t(
            "Only if there is none may you put one of the neighbour’s parts back in the pile. "
            "Nobody ever loses their last part."
        ),
    ]
    winning = [
        t("The first player with a whole pig of eight different parts wins."),
        t("If several finish in the same spin, the one with the most pieces in all wins."),
    ]
    return [
        Passage(t("Get ready"), _opening(), setting_up),
        Passage(t("Act 1: spin and bet"), _payout(wheel, texts), spinning),
        Passage(t("Act 2: raid your neighbour"), _raid(texts), raiding),
        Passage(t("Who wins"), [pigs.pig(12.5, 2.5, 47)], winning),
    ]


def _small_print(
    wheel: Wheel, texts: Texts
) -> tuple[list[Heading | Paragraph], list[Heading | Paragraph]]:
    t = texts.t
    readings = notes(
        t("Readings, where the original is silent"),
        t("A thrown chip stays. If the top stops before you throw, you have no bet."),
        t(
            "Any colour may lie face down, and is shown when the top stops. A raid takes one "
            "part, whatever the number."
        ),
        t(
            "Raids come before the pile, one at a time, clockwise from the spinner. Look for a "
            "winner only when all is settled."
        ),
        t(
            "Pieces in all are your parts after the raids plus your whole payout, needed or not. "
            "A tie on that is shared."
        ),
    )
    house_rules = notes(
        t("House rules, which are our own"),
        t("Take only parts that your pig lacks, the first two as well."),
        t(
            "The wheel’s colours and numbers are our own, as are the red and blue chips and "
            "four of the parts."
        ),
        t(
            "In the original, purple wins and pays 1 when the top stops clearly in no arc. "
            "Here purple edges stand for that."
        ),
        *two_tops(tops_for(wheel), texts),
    )
    return readings, house_rules


def _opening() -> list[Mark]:
    places = ((9, 13), (21, 13), (9, 25), (21, 25))
    return [
        *(chips.disc(colour, x, y, 5.3) for colour, (x, y) in zip(COLOURS, places, strict=True)),
        pigs.pig(30, 5.5, 39, lacking=set(PARTS) - {"head", "ham"}),
    ]


def _payout(wheel: Wheel, texts: Texts) -> list[Mark]:
    """The top at rest on an arc of this very wheel, and what that pays."""
    top = tops_for(wheel).main
    edges = {edge.outcome: edge for edge in top}
    number = min(range(len(wheel.arcs)), key=lambda number: abs(wheel.arcs[number].pays - 2))
    arc, edge = wheel.arcs[number], edges[number]
    columns = min(arc.pays, 3 if arc.pays < 7 else 4)
    rows, pitch = -(-arc.pays // columns), min(13, 25 / columns)
    parts = [
        pigs.loose_part(
            part,
            58 + (n % columns - (columns - 1) / 2) * pitch,
            18 + (n // columns - (rows - 1) / 2) * pitch,
            pitch * 1.9,
        )
        for n, part in enumerate(PARTS[: arc.pays])
    ]
    return [
        Group(top_face(top, wheel, texts), 17, 17, 0.37, 180 - (edge.start + edge.end) / 2),
        Shape(line((4, 31.2), (30, 31.2)), stroke=INK, width=0.7),
        Shape(polygon([(17, 32.3), (19, 35.3), (15, 35.3)]), INK),
        chips.disc(arc.colour, 38.5, 18, 5),
        *parts,
    ]


def _raid(texts: Texts) -> list[Mark]:
    return [
        pigs.pig(3, 10, 27, lacking={"jowl", "chop", "tail"}),
        pigs.pig(42, 10, 27, lacking={"shoulder", "belly", "trotter", "tail"}),
        Shape("M27 9Q36 2 45 8", stroke=INK, width=0.4),
        Shape(polygon([(47, 9.6), (43.4, 9), (45.2, 6.4)]), INK),
        pigs.loose_part("tail", 36, 12, 27),
        chips.face_down(36, 29, 8),
        Label(16, 33.5, texts.t("left neighbour"), 8, SOFT_INK),
        Label(56, 33.5, texts.t("you"), 8, SOFT_INK),
    ]
