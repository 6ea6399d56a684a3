"""Wakes a table when its schedule has something due."""

from collections.abc import Callable, Collection

from spillebord.games.contract import Seat
from spillebord.live.presence import Presence
from spillebord.live.world import Clock, Timer
from spillebord.table.schedule import NOTHING, Schedule
from spillebord.table.state import Table

_OVERSLEPT = 2.0
"""A timer this late means that the computer slept."""
_MARGIN = 0.002
"""An event loop may round a timer down."""


class Timers:
    def __init__(self, clock: Clock, bot_pace: float, ring: Callable[[bool], None]) -> None:
        """`ring` is told whether the computer has slept."""
        self.schedule = Schedule(bot_pace)
        self.plan = NOTHING
        self._clock = clock
        self._ring = ring
        self._timer: Timer | None = None
        self._set_for: float | None = None

    @property
    def is_set(self) -> bool:
        return self._timer is not None

    def replan(self, table: Table, presence: Presence, away: Collection[Seat], now: float) -> None:
        if (running := table.running) is None:
            self.plan = NOTHING
        else:
            held, seen, wall = table.seating.held, presence.everywhere, self._clock.wall()
            self.plan = self.schedule.plan(running, held, seen, presence.screens, away, now, wall)
        if (at := self.plan.next_at(now)) != self._set_for:
            self.cancel()
            if at is not None:
                self._set(at, now)

    def cancel(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = self._set_for = None

    def _set(self, at: float, now: float) -> None:
        clock, wall = self._clock, self._clock.wall()
        delay = max(at - now, 0) + _MARGIN

        def ring() -> None:
            self._timer = self._set_for = None
            # On some systems, monotonic time stands still during sleep.
            passed = max(clock.monotonic() - now, clock.wall() - wall)
            self._ring(passed - delay > _OVERSLEPT)

        self._timer, self._set_for = clock.call_later(delay, ring), at
