"""A teacher's set: a number that gives the same cards and arrows for ever.

A longer game with a set begins as a shorter one does.
"""

from collections import Counter

from spillebord.games.illusion.cards import common
from spillebord.games.illusion.cards.drawing import FACES
from spillebord.games.illusion.colours import COLOURS, Colour
from spillebord.games.illusion.dealing import Dealt, Deck
from spillebord.games.illusion_together.state import CARDS_IN_A_ROUND, MOST_ROUNDS


def deck(number: int) -> Deck:
    """Each style comes once before any comes again."""
    styles = Counter[str]()
    ranked = []
    for place, drawing in enumerate(common.shuffled(common.NUMBERS, "set", number)):
        style = common.card(drawing).style
        styles[style] += 1
        ranked.append((styles[style], place, drawing))
    return tuple(
        Dealt.of(common.card(n), n, common.lot("set", number, "face", n) % FACES, seen=False)
        for _, _, n in sorted(ranked)[: MOST_ROUNDS * CARDS_IN_A_ROUND]
    )


def arrow(number: int, rounds_played: int) -> Colour:
    """Each colour comes once before any comes again."""
    lap, place = divmod(rounds_played, len(COLOURS))
    return COLOURS[common.shuffled(range(len(COLOURS)), "set", number, "arrows", lap)[place]]
