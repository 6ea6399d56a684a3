"""An eye that judges how much of a colour a picture holds, and errs as people do."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from math import exp
from statistics import NormalDist

from spillebord.games.illusion.colours import Colour

Picture = Mapping[Colour, Sequence[float]]
"""Each colour's connected patches, as fractions of the card."""

# A patch of this size looks as large as it is. Smaller ones look larger, and larger ones smaller.
TRUE_TO_SIZE = 0.04

_NORMAL = NormalDist()


@dataclass(frozen=True, slots=True)
class Eyesight:
    power: float
    """A patch counts as its area to this power: below 1, many specks outweigh one patch."""
    blur: float
    """The standard deviation of the error in a share's logarithm."""


POOR = Eyesight(power=0.8, blur=0.5)
FAIR = Eyesight(power=0.88, blur=0.2)
SHARP = Eyesight(power=0.95, blur=0.1)


def estimate(
    picture: Picture, colour: Colour, eyesight: Eyesight = FAIR, identity: int = 0
) -> float:
    """How many percent of the picture seem to have this colour.

    The error belongs to the picture and the onlooker's `identity`, so a second look adds nothing.
    """
    patches = picture[colour]
    quirk = _quirk(f"{identity} {colour} {len(patches)} {max(patches, default=0)}")
    if (rest := 1 - sum(patches)) < 0.5:
        # Of a card that is mostly one colour, the eye judges what is left.
        return max(0.0, 100 - 100 * max(rest, 0) * exp(eyesight.blur * quirk))
    seeming: float = sum([(area / TRUE_TO_SIZE) ** eyesight.power for area in patches])
    return min(100.0, 100 * TRUE_TO_SIZE * seeming * exp(eyesight.blur * quirk))


def _quirk(sight: str) -> float:
    """A standard normal number that depends on nothing but `sight`."""
    bits = int.from_bytes(blake2b(sight.encode(), digest_size=4).digest())
    return _NORMAL.inv_cdf((bits + 0.5) / 2**32)
