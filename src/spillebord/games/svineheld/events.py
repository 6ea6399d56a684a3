"""What can happen in Svineheld, and each way in which it can be refused."""

from spillebord.games.contract import Begin, Event, IllegalEvent, Seat
from spillebord.games.svineheld.pieces import Colour, Part


class Take(Event, frozen=True):
    seat: Seat
    part: Part


class Hide(Event, frozen=True):
    seat: Seat
    colour: Colour | None
    """`None` lays no chip."""


class Spin(Event, frozen=True):
    seat: Seat


class Bet(Event, frozen=True):
    seat: Seat
    colour: Colour


class Land(Event, frozen=True):
    arc: int | None
    """`None` is no clear arc."""


class Raid(Event, frozen=True):
    seat: Seat
    part: Part | None
    """`None` declines."""


SvineheldEvent = Begin | Take | Hide | Spin | Bet | Land | Raid


class PartDoesNotFit(IllegalEvent):
    code = "part-does-not-fit"


class ChipIsHidden(IllegalEvent):
    code = "chip-is-hidden"


class NoSuchArc(IllegalEvent):
    code = "no-such-arc"


class NeighbourLacksPart(IllegalEvent):
    code = "neighbour-lacks-part"
