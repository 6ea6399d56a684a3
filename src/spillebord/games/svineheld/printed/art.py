"""The pig and the chips, as the page draws them."""

from functools import cache

import msgspec
from msgspec import Struct

from spillebord.games.svineheld.pieces import Colour, Part
from spillebord.texts import DATA


class Detail(Struct, frozen=True):
    d: str
    fill: str | None = None
    stroke: str | None = None
    width: float = 1


class PartArt(Struct, frozen=True):
    outline: str
    fill: str
    details: tuple[Detail, ...]


class PigArt(Struct, frozen=True):
    width: float
    height: float
    ink: str
    parts: dict[Part, PartArt]


class ChipArt(Struct, frozen=True):
    fill: str
    ink: str
    symbol: str
    """A path in a box of 100 by 100."""


class Art(Struct, frozen=True):
    pig: PigArt
    chips: dict[Colour, ChipArt]


@cache
def art() -> Art:
    return msgspec.json.decode((DATA / "svineheld" / "art.json").read_bytes(), type=Art)
