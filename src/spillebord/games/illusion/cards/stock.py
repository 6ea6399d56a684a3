"""A drawing as the store keeps it: measured once, and packed until its picture is needed."""

import zlib
from itertools import accumulate
from operator import itemgetter

from msgspec import MsgspecError, Struct, msgpack

from spillebord.errors import BadFile
from spillebord.games.illusion.cards.drawing import (
    HEIGHT,
    SWAPS,
    WIDTH,
    Drawing,
    Patch,
    Ring,
    swap_of,
)
from spillebord.games.illusion.colours import COLOURS, Back, Colour

VERSION = 1
_AREA = WIDTH * HEIGHT
_UNSWAP = {swap: itemgetter(*map(swap.index, COLOURS)) for swap in SWAPS}


class StockCard(Struct, frozen=True, gc=False, array_like=True):
    """One stored drawing, with all its faces. The order of the fields is the stored format."""

    version: int
    style: str
    shares: tuple[int, int, int, int]
    # Doubled, the area of a polygon with whole corners is a whole number.
    doubled_areas: tuple[tuple[int, ...], ...]
    packed: bytes

    def back(self, face: int) -> Back:
        return Back(*_UNSWAP[swap_of(face)](self.shares))

    def patch_areas(self, face: int) -> dict[Colour, tuple[float, ...]]:
        """Each connected patch's fraction of the card, by colour."""
        areas = _UNSWAP[swap_of(face)](self.doubled_areas)
        return {
            colour: tuple([doubled / (2 * _AREA) for doubled in patches])
            for colour, patches in zip(COLOURS, areas, strict=True)
        }

    def drawing(self, face: int) -> Drawing:
        try:
            unpacked = msgpack.decode(zlib.decompress(self.packed))
        except zlib.error as error:
            raise BadFile(f"A stored card is damaged: {error}") from error
        patches = (
            Patch(COLOURS[colour], tuple(map(_from_steps, rings))) for colour, rings in unpacked
        )
        return Drawing(self.style, tuple(patches)).faced(face)


_decoder = msgpack.Decoder(StockCard)


def make(number: int, seed: int) -> bytes:
    """Draw the stock's item of that number. The same arguments give the same item."""
    from spillebord.games.illusion.cards.generate import draw

    return pack(draw(number, seed))


def pack(drawing: Drawing) -> bytes:
    doubled = tuple(
        tuple(round(2 * patch.area()) for patch in drawing.patches if patch.colour == colour)
        for colour in COLOURS
    )
    red, yellow, green, blue = (round(100 * sum(areas) / (2 * _AREA)) for areas in doubled)
    patches = [
        (COLOURS.index(patch.colour), list(map(_to_steps, patch.rings)))
        for patch in drawing.patches
    ]
    packed = zlib.compress(msgpack.encode(patches))
    return msgpack.encode(
        StockCard(VERSION, drawing.style, (red, yellow, green, blue), doubled, packed)
    )


def read(item: bytes) -> StockCard:
    try:
        card = _decoder.decode(item)
    except (MsgspecError, UnicodeDecodeError) as error:
        raise BadFile(f"A stored card is damaged: {error}") from error
    if card.version != VERSION:
        raise BadFile(f"A stored card has version {card.version}; only {VERSION} can be read.")
    return card


def is_whole(item: bytes) -> bool:
    """Whether the drawing unpacks, and measures what the item says."""
    from spillebord.games.illusion.cards.styles import STYLES

    try:
        card = read(item)
        measured = read(pack(card.drawing(0)))
    except (BadFile, MsgspecError, ValueError, TypeError, LookupError):
        return False
    is_as_said = (card.shares, card.doubled_areas) == (measured.shares, measured.doubled_areas)
    return is_as_said and card.style in STYLES


def _to_steps(ring: Ring) -> list[int]:
    return [now - before for before, now in zip((0, 0, *ring), ring, strict=False)]


def _from_steps(steps: list[int]) -> Ring:
    ring = steps.copy()
    ring[::2] = accumulate(steps[::2])
    ring[1::2] = accumulate(steps[1::2])
    return tuple(ring)
