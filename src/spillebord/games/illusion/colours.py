"""The four colours, and the back of a card."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Colour = Literal["red", "yellow", "green", "blue"]
COLOURS: tuple[Colour, ...] = ("red", "yellow", "green", "blue")

# With white, no pair is nearer than 20 CIEDE2000 under protan, deutan or tritan vision.
PALETTE: dict[Colour, str] = {
    "red": "#C62F1E",
    "yellow": "#F5D000",
    "green": "#2FBF8F",
    "blue": "#1B3F9E",
}

Share = Annotated[int, Meta(ge=0, le=100)]


class Back(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """Each colour's share of everything inside the frame, in whole percent."""

    red: Share
    yellow: Share
    green: Share
    blue: Share

    def share(self, colour: Colour) -> int:
        share: int = getattr(self, colour)
        return share
