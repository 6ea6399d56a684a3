"""What is said of a finished game besides who won."""

from collections.abc import Iterable

from msgspec import Struct

from spillebord.games.contract import Seat


class Award(Struct, frozen=True):
    """Something true of one seat. The game's page words it."""

    kind: str
    seat: Seat
    facts: dict[str, int | float | str] = {}


class FoolingCard(Struct, frozen=True):
    card: int
    seats: int
    """How many it fooled."""


class Ceremony(Struct, frozen=True, omit_defaults=True):
    moment: Award | None
    """What decided the game."""
    awards: list[Award]
    """At most one for each seat, the most remarkable first."""
    own_card: FoolingCard | None = None
    """Of the table's own cards, the one that fooled most seats."""


def hand_out(earned: Iterable[Award]) -> list[Award]:
    """Gives each seat the first that it has earned, preferring a kind that nobody has yet.

    A seat's last is its humblest, and is given only if it has no other.
    """
    left = list(earned)
    last = {award.seat: award for award in left}
    given: list[Award] = []
    kinds: set[str] = set()
    while left:
        award = min(left, key=lambda each: (each is last[each.seat], each.kind in kinds))
        given.append(award)
        kinds.add(award.kind)
        left = [each for each in left if each.seat != award.seat]
    return given
