"""Drawings that the tests share."""

from spillebord.games.illusion.cards.deck import fresh_deck
from spillebord.games.illusion.cards.drawing import Drawing, Patch
from tests.once import once_per_run

SEED = 7

# Four upright bands of 1, 2, 3 and 4 tenths of the width; red has a hole.
BANDS = Drawing(
    "bands",
    (
        Patch("red", ((0, 0, 100, 0, 100, 700, 0, 700), (10, 10, 80, 10, 80, 210, 10, 210))),
        Patch("yellow", ((100, 0, 300, 0, 300, 700, 100, 700),)),
        Patch("green", ((300, 0, 600, 0, 600, 700, 300, 700),)),
        Patch("blue", ((600, 0, 1000, 0, 1000, 700, 600, 700),)),
    ),
)


deck_of = once_per_run(fresh_deck)


def deck():
    return deck_of(SEED)
