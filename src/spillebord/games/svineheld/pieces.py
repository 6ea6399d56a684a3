"""The chips and the parts of a pig."""

from functools import cache
from typing import Literal

Colour = Literal["red", "yellow", "blue", "purple"]
COLOURS: tuple[Colour, ...] = ("red", "yellow", "blue", "purple")

Part = Literal["head", "jowl", "shoulder", "chop", "belly", "trotter", "ham", "tail"]
PARTS: tuple[Part, ...] = ("head", "jowl", "shoulder", "chop", "belly", "trotter", "ham", "tail")

Pig = frozenset[Part]
WHOLE_PIG: Pig = frozenset(PARTS)


@cache
def in_order(parts: Pig) -> tuple[Part, ...]:
    """From snout to tail. A set's own order differs from one run to the next."""
    return tuple(part for part in PARTS if part in parts)
