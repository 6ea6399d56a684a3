"""The two-seat game as one seat sees it, with the parts counted rather than named."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from spillebord.games.contract import Seat
from spillebord.games.svineheld.pieces import PARTS
from spillebord.games.svineheld.solver.plans import Role
from spillebord.games.svineheld.view import View

WHOLE = len(PARTS)


class Duel(NamedTuple):
    """A position. Raids come first, then what is due from the pile, then the next spin."""

    mine: int
    theirs: int
    common: int
    """How many of the eight parts both pigs have."""
    i_spin_next: bool
    my_due: int = 0
    their_due: int = 0
    i_raid: bool = False
    they_raid: bool = False

    @property
    def key(self) -> int:
        return int.from_bytes(bytes(self))

    @property
    def raiding(self) -> bool:
        return self.i_raid or self.they_raid

    @property
    def my_raid_is_next(self) -> bool:
        """The spinner raids first, and the other seat spins next."""
        return self.i_raid and not (self.they_raid and self.i_spin_next)

    @property
    def fresh(self) -> int:
        """How many parts neither pig has."""
        return WHOLE - self.mine - self.theirs + self.common

    @property
    def outcome(self) -> int | None:
        """1 if I win, -1 if they do, 0 for a shared win; `None` while that is open."""
        mine, theirs = self.mine + self.my_due, self.theirs + self.their_due
        if self.raiding or max(mine, theirs) < WHOLE:
            return None
        return (mine > theirs) - (mine < theirs)

    def mirrored(self) -> "Duel":
        mine, theirs, common, i_spin_next, my_due, their_due, i_raid, they_raid = self
        return Duel(theirs, mine, common, not i_spin_next, their_due, my_due, they_raid, i_raid)

    def landed(self, pays: int, me: Role, them: Role) -> "Duel":
        dues = pays * (me == Role.PAID), pays * (them == Role.PAID)
        raids = me == Role.RAIDS, them == Role.RAIDS
        return Duel(self.mine, self.theirs, self.common, not self.i_spin_next, *dues, *raids)

    def after_raid(self) -> tuple["Duel", "Duel"]:
        """Where the next raid leads if it is made, and if it is declined."""
        if not self.my_raid_is_next:
            made, declined = self.mirrored().after_raid()
            return made.mirrored(), declined.mirrored()
        declined = self._replace(i_raid=False)
        if self.theirs == 1:
            return declined, declined
        if self.theirs > self.common:
            return declined._replace(mine=self.mine + 1, theirs=self.theirs - 1), declined
        return declined._replace(theirs=self.theirs - 1, common=self.common - 1), declined

    def after_takes(self, more_in_common: int) -> "Duel":
        """Each seat that is due a part has taken one."""
        i_take, they_take = self.my_due > 0, self.their_due > 0
        return Duel(
            self.mine + i_take,
            self.theirs + they_take,
            self.common + more_in_common,
            self.i_spin_next,
            self.my_due - i_take,
            self.their_due - they_take,
        )


def duels(fewest_parts: int) -> Iterator[Duel]:
    """Every pair of unfinished pigs, with either seat to spin."""
    for mine, theirs in product(range(fewest_parts, WHOLE), repeat=2):
        for common in range(max(0, mine + theirs - WHOLE), min(mine, theirs) + 1):
            yield Duel(mine, theirs, common, True)
            yield Duel(mine, theirs, common, False)


def duel_in(view: View, seat: Seat) -> Duel:
    rival = 1 - seat
    mine, theirs = view.pigs[seat], view.pigs[rival]
    return Duel(
        len(mine),
        len(theirs),
        len(set(mine) & set(theirs)),
        i_spin_next=(view.spinner == seat) == (view.landing is None),
        my_due=_due(view, seat),
        their_due=_due(view, rival),
        i_raid=_will_raid(view, seat),
        they_raid=_will_raid(view, rival),
    )


def _due(view: View, seat: Seat) -> int:
    """Unlike what is owed, this counts the spare pieces, which break a tie."""
    if (landing := view.landing) is None:
        return view.owed[seat]
    taken = sum(take.seat == seat for take in landing.takes)
    return landing.pays - taken if landing.bets[seat] == landing.colour else 0


def _will_raid(view: View, seat: Seat) -> bool:
    if view.landing is None or view.phase != "raid":
        return False
    had_its_turn = seat == view.spinner and seat not in view.waiting
    return view.landing.hidden[seat] == view.landing.colour and not had_its_turn
