"""An eye that judges how much of a colour a picture holds, and errs as people do."""

from collections.abc import Mapping, Sequence

from spillebord.games.illusion.colours import Colour

Picture = Mapping[Colour, Sequence[float]]
"""Each colour's connected patches, as fractions of the card."""


def estimate(picture: Picture, colour: Colour) -> float:
    """How many percent of the picture seem to have this colour."""
    return 100 * sum(area**0.9 * 0.02**0.1 for area in picture[colour])
