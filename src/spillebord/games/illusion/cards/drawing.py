"""The front of a card, as data: polygons of one colour each that do not overlap."""

from itertools import permutations
from typing import Annotated

from msgspec import Meta, Struct

from spillebord.games.illusion.colours import COLOURS, Colour

WIDTH = 1000
HEIGHT = 1400
MAX_PATCHES = 1000
MAX_POINTS = 10_000

# Stored games name faces by number, so this order is fixed for ever.
SWAPS = tuple(permutations(COLOURS))
FACES = 4 * len(SWAPS)

Coordinate = Annotated[int, Meta(ge=0, le=HEIGHT)]
Ring = Annotated[tuple[Coordinate, ...], Meta(min_length=6, max_length=2 * MAX_POINTS)]


class Patch(Struct, frozen=True, gc=False, array_like=True, forbid_unknown_fields=True):
    """One connected polygon. Each ring is x, y, x, y…; the outline comes first, then holes."""

    colour: Colour
    rings: Annotated[tuple[Ring, ...], Meta(min_length=1, max_length=MAX_PATCHES)]

    def __post_init__(self) -> None:
        for ring in self.rings:
            if len(ring) % 2:
                raise ValueError("a ring needs as many y as x")
            if max(ring[::2]) > WIDTH:
                raise ValueError(f"a ring's x may be at most {WIDTH}")

    def area(self) -> float:
        """The exact area, in the card's square units."""
        outline, *holes = map(_enclosed, self.rings)
        return outline - sum(holes)


class Drawing(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """Everything inside the frame. What no patch covers is white."""

    style: Annotated[str, Meta(pattern=r"^[a-z-]{1,32}\Z")]
    patches: Annotated[tuple[Patch, ...], Meta(max_length=MAX_PATCHES)]

    def __post_init__(self) -> None:
        if sum(len(ring) for patch in self.patches for ring in patch.rings) > 2 * MAX_POINTS:
            raise ValueError(f"a drawing may have at most {MAX_POINTS} points")

    def faced(self, face: int) -> "Drawing":
        """This drawing with its colours swapped and mirrored. Face 0 is the drawing itself."""
        becomes = dict(zip(COLOURS, swap_of(face), strict=True))
        down, across = divmod(face // len(SWAPS), 2)
        patches = (
            Patch(becomes[patch.colour], tuple(_mirrored(r, across, down) for r in patch.rings))
            for patch in self.patches
        )
        return Drawing(self.style, tuple(patches))


def swap_of(face: int) -> tuple[Colour, ...]:
    """What red, yellow, green and blue become on a face."""
    if not 0 <= face < FACES:
        raise ValueError(f"a face is a number from 0 to {FACES - 1}, not {face}")
    return SWAPS[face % len(SWAPS)]


def _mirrored(ring: Ring, across: int, down: int) -> Ring:
    flipped = list(ring)
    if across:
        flipped[::2] = [WIDTH - x for x in ring[::2]]
    if down:
        flipped[1::2] = [HEIGHT - y for y in ring[1::2]]
    return tuple(flipped)


def _enclosed(ring: Ring) -> float:
    twice = sum(ring[i - 2] * ring[i + 1] - ring[i] * ring[i - 1] for i in range(0, len(ring), 2))
    return abs(twice) / 2
