"""Pick for me: lots that favour good moves.

Always taking the best would give a face-down chip away, since that chip cannot be thrown.
"""

from math import inf
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from spillebord.games.svineheld.events import Bet, Hide, Raid, Take
from spillebord.games.svineheld.pieces import PARTS, Pig
from spillebord.games.svineheld.wheel import Wheel, chances, expected_parts

KEENNESS = 4
"""How strongly a better move is preferred."""

Move = Take | Hide | Bet | Raid


class Choice(Struct, frozen=True, forbid_unknown_fields=True):
    """One seat's decision, from its own view. Nothing that another seat hides has a place here."""

    wheel: Wheel
    pig: Pig
    owed: Annotated[int, Meta(ge=0, le=len(PARTS))]
    moves: Annotated[tuple[Move, ...], Meta(min_length=1, max_length=len(PARTS) + 1)]


def pick(choice: Choice, rng: Random) -> list[Move]:
    """One of the moves, or as many parts as the seat is owed."""

    def lot(move: Move) -> tuple[float, float]:
        # Of exponential draws, each is the least in proportion to its weight.
        draw, weight = rng.expovariate(1), _worth(choice, move) ** KEENNESS
        return draw / weight if weight else inf, draw

    wanted = choice.owed if isinstance(choice.moves[0], Take) else 1
    return sorted(choice.moves, key=lot)[:wanted]


def _worth(choice: Choice, move: Move) -> float:
    """The parts that a move brings on average."""
    match move:
        case Bet():
            return expected_parts(choice.wheel, move.colour, len(PARTS) - len(choice.pig))
        case Hide():
            return chances(choice.wheel)[move.colour] if move.colour else 0
        case Take() | Raid():
            return 1 if move.part else 0
