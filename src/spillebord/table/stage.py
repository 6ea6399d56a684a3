"""What a table does between writes: it shows views, notes who has seen them, and keeps time."""

import asyncio
import time
from collections.abc import Callable

from spillebord.errors import Refusal
from spillebord.table.audience import Audience, Watcher
from spillebord.table.clock import NOTHING, Clock
from spillebord.table.commands import Device
from spillebord.table.house import House
from spillebord.table.presence import Report
from spillebord.table.table import Table
from spillebord.table.views import Absence, Views

_OVERSLEPT = 2.0
"""A timer this late means that the computer slept, which is an outage like any other."""


class Stage:
    def __init__(self, table: Table, house: House, act: Callable[[], None]) -> None:
        """`act` is called when a bot's move or a countdown's end is due."""
        self.audience = Audience(table.code, house, time.time())
        self.clock = Clock(house.bot_pace)
        self.plan = NOTHING
        self._table = table
        self._act = act
        self._views = Views()
        self._shown: tuple[Absence, object] = (Absence(), None)
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at: float | None = None

    @property
    def is_idle(self) -> bool:
        return not self.audience.watchers and self._timer is None

    def present(self, table: Table) -> None:
        before, self._table = self._table, table
        if table.revision != before.revision:
            self.audience.report(table)
        self.review(publish=table is not before)

    def view(self, device: Device) -> bytes:
        self.review()
        return self._view_now(device)

    def admit(self, watcher: Watcher, device: Device) -> None:
        self.audience.admit(watcher, device, self._table)
        self.audience.report(self._table)
        if not self.review():
            watcher.show(self._view_now(device))

    def release(self, watcher: Watcher) -> None:
        if self.audience.release(watcher, time.time()):
            self.audience.report(self._table)
            self.review()

    def see(self, device: Device, turn: int | None) -> None:
        table, presence = self._table, self.audience.presence
        had_seen = presence.local.get(device, 0)
        presence.see(device, table.turn if turn is None else min(turn, table.turn))
        self.clock.wake(device)
        if table.play and had_seen < table.play.scene_turn <= presence.local[device]:
            self.audience.report(table)
            self.review()

    def hear(self, report: Report) -> None:
        now = time.time()
        self.audience.presence.report(report, now)
        if report.arrived:
            self.clock.reopen(now)
            self.audience.report(self._table)
        self.review()

    def reopen(self, table: Table) -> None:
        """The table is back from the store, after a time in which nobody could play here."""
        self.clock.reopen(time.time())
        self.audience.report(table, arrived=True)

    def tick(self, now: float) -> None:
        if self.audience.watchers and self.audience.tick(self._table, now):
            self.review()

    def close(self, why: Refusal) -> None:
        self._table = Table(self._table.code)
        self._arm(None, 0)
        self.audience.dismiss(why)

    def review(self, *, publish: bool = False) -> bool:
        """Plan anew, and publish if anything that the devices show has changed."""
        table, now = self._table, time.time()
        seen = self.audience.presence.everywhere
        self.plan = self.clock.plan(table.play, table.held, seen, now) if table.play else NOTHING
        self._arm(self.plan.next_at(now), now)
        countdown = self.plan.countdown
        running = countdown.opens_at if countdown and now >= countdown.opens_at else None
        shown = (self.audience.absence(table, now), running)
        if not publish and shown == self._shown:
            return False
        self._shown = shown
        if self.audience.watchers:
            self._update_views(now)
            for watcher, device in self.audience.watchers.items():
                watcher.show(self._views.of(device))
        return True

    def _view_now(self, device: Device) -> bytes:
        self._update_views(time.time())
        return self._views.of(device)

    def _update_views(self, now: float) -> None:
        self._views.update(self._table, self._shown[0], self.plan.countdown, now)

    def _arm(self, at: float | None, now: float) -> None:
        if at == self._timer_at:
            return
        if self._timer is not None:
            self._timer.cancel()
        self._timer, self._timer_at = None, at
        if at is not None:
            delay = max(at - now, 0) + 0.002
            self._timer = asyncio.get_running_loop().call_later(delay, self._ring, now + delay)

    def _ring(self, meant_for: float) -> None:
        self._timer = self._timer_at = None
        if time.time() - meant_for > _OVERSLEPT:
            self.reopen(self._table)
        self._act()
