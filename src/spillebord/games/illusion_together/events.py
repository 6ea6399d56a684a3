"""What can happen in Illusion together, and the refusal that Illusion does not have."""

from spillebord.games.contract import Begin, Event, IllegalEvent, Seat
from spillebord.games.illusion.events import Arrow, Draw, Place


class Guess(Event, frozen=True):
    seat: Seat
    share: int


class Measure(Event, frozen=True):
    pass


TogetherEvent = Begin | Arrow | Draw | Place | Guess | Measure


class NoSuchShare(IllegalEvent):
    code = "no-such-share"
