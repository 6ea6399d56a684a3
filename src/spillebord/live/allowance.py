"""A limit on how often something may be done."""

from collections.abc import Hashable

from spillebord.live.world import Clock

HOUR = 3600


class Allowance:
    """So many in a period for each spender, all at once if they like, refilled evenly."""

    def __init__(self, amount: int, seconds: float, clock: Clock) -> None:
        self._now = clock.monotonic
        self._cost = seconds / amount
        self._most_owed = seconds - self._cost
        self._paid_off_at: dict[Hashable, float] = {}

    def is_spent(self, spender: Hashable) -> bool:
        return self._paid_off_at.get(spender, 0) - self._now() > self._most_owed

    def spend(self, spender: Hashable) -> bool:
        """Take one, or return `False` if none is left."""
        now = self._now()
        paid_off_at = max(now, self._paid_off_at.get(spender, now))
        if paid_off_at - now > self._most_owed:
            return False
        self._paid_off_at[spender] = paid_off_at + self._cost
        return True

    def forget_idle(self) -> None:
        now = self._now()
        self._paid_off_at = {who: at for who, at in self._paid_off_at.items() if at > now}
