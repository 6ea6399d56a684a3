"""The award for the own card that fooled most."""

from collections.abc import Collection, Mapping, Sequence

from spillebord.games.awards import FoolingCard
from spillebord.games.contract import Seat
from spillebord.games.illusion.colours import Back
from spillebord.games.illusion.dealing import Dealt
from spillebord.games.illusion.events import Card


def most_fooling(
    fooled: Mapping[Card, Collection[Seat]], deck: Sequence[Back]
) -> FoolingCard | None:
    """Of equals, the first that fooled anyone."""
    own = [
        FoolingCard(card, len(seats))
        for card, seats in fooled.items()
        if seats and isinstance(dealt := deck[card], Dealt) and dealt.is_own
    ]
    return max(own, key=lambda found: found.seats, default=None)
