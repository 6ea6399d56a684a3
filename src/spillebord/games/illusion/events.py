"""What can happen in Illusion, and each way in which it can be refused."""

from spillebord.games.contract import Begin, Event, IllegalEvent, Seat
from spillebord.games.illusion.colours import Colour

Card = int
"""A card's place in the game's deck."""


class Arrow(Event, frozen=True):
    colour: Colour


class Draw(Event, frozen=True):
    card: Card


class Place(Event, frozen=True):
    seat: Seat
    at: int
    """How many cards are left between this one and the arrow."""


class Doubt(Event, frozen=True):
    seat: Seat


IllusionEvent = Begin | Arrow | Draw | Place | Doubt


class NoArrowLeft(IllegalEvent):
    code = "no-arrow-left"


class NotInPile(IllegalEvent):
    code = "not-in-pile"


class NoSuchGap(IllegalEvent):
    code = "no-such-gap"


class MustPlace(IllegalEvent):
    code = "must-place"


class MustDoubt(IllegalEvent):
    code = "must-doubt"
