"""The work that keeps a server's tables right when nobody is asking for anything."""

import asyncio
import logging
import math
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial

from spillebord.errors import Unavailable
from spillebord.games.registry import all_games
from spillebord.live.allowance import HOUR
from spillebord.live.tables import Tables
from spillebord.live.world import Clock
from spillebord.table.refusals import DamagedTable, NoSuchTable

logger = logging.getLogger(__name__)

DAY = 24 * HOUR
LONGEST_WAIT = 150.0
"""Above the longest countdown. A later wake time was stored before the clock was set back."""
_WOKEN_AT_ONCE = 200
_TABLES_AT_A_TIME = 100


@asynccontextmanager
async def maintaining(tables: Tables) -> AsyncIterator[None]:
    maintenance, services = Maintenance(tables), tables.services
    clock = services.clock
    stocks = {game.stock.name: game.stock for game in all_games() if game.stock}
    work = [
        every(1, maintenance.tick_tables, clock),
        every(2, maintenance.wake_due_tables, clock),
        every(3, maintenance.catch_missed_notifications, clock),
        maintenance.keep_expiring(),
        *map(services.stocks.keep_full, stocks.values()),
    ]
    tasks = [asyncio.create_task(each) for each in work]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        for code in list(tables.in_memory):
            tables.forget(code, Unavailable("The server is stopping."))
        services.bots.close()


async def every(seconds: float, work: Callable[[], Awaitable[None]], clock: Clock) -> None:
    while True:
        try:
            await work()
        except Unavailable:
            pass  # The store has logged why, and the work is tried again.
        except Exception:
            logger.exception("Maintenance failed.")
        await clock.sleep(seconds)


class Maintenance:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._services = tables.services
        self._stuck: set[str] = set()
        """Tables that are due but cannot act, and must not crowd the others out."""

    async def tick_tables(self) -> None:
        services, in_memory = self._services, self._tables.in_memory
        services.forget_idle()
        unused_since = services.clock.monotonic() - services.limits.idle_seconds
        for count, code in enumerate(list(in_memory), start=1):
            if (live := in_memory.get(code)) is None:
                continue
            if live.closed or (live.used_at < unused_since and live.is_idle):
                self._tables.forget(code, Unavailable("The table was put away. Try again."))
            else:
                live.tick()
            if count % _TABLES_AT_A_TIME == 0:
                await asyncio.sleep(0)

    async def wake_due_tables(self) -> None:
        """Take up the tables whose bot or countdown has lost its server."""
        # Those in memory keep their own time, and may be waiting for a person.
        most = _WOKEN_AT_ONCE + len(self._stuck) + len(self._tables.in_memory)
        now = self._services.clock.wall()
        for code in await self._services.store.due(now, most, now + LONGEST_WAIT):
            if code in self._stuck:
                continue
            try:
                with suppress(NoSuchTable, Unavailable):
                    if (await self._tables.find(code)).publisher.timers.schedule.is_stopped:
                        self._stuck.add(code)
            except DamagedTable:
                self._stuck.add(code)

    async def catch_missed_notifications(self) -> None:
        store = self._services.store
        if store.shared and (codes := list(self._tables.in_memory)):
            heads = await store.heads(codes)
            for code in codes:
                self._tables.changed(code, heads.get(code, 0))

    async def keep_expiring(self) -> None:
        """The calendar alone deletes nothing: the clock may be wrong, or the database a backup.

        A table must also be seen to be overdue for a day of running. That is counted in stored
        marks, one after each hour of running, so that a laptop's evenings add up.
        """
        clock = self._services.clock
        grace = min(DAY, self._services.limits.table_days * DAY / 10)
        period = min(HOUR, max(1, grace))
        await clock.sleep(period)
        await every(period, partial(self._expire, period, math.ceil(grace / period)), clock)

    async def _expire(self, period: float, marks: int) -> None:
        store, days = self._services.store, self._services.limits.table_days
        now = self._services.clock.wall()
        # The first mark only starts the count.
        await store.mark_overdue(now - days * DAY, int(now // period))
        expired = await store.expire(now - days * DAY, marks + 1)
        for code in expired:
            why = NoSuchTable("This table was left for so long that it expired.")
            self._tables.forget(code, why)
            self._services.damaged_tables.discard(code)
            self._stuck.discard(code)
        if expired:
            logger.info("Removed %d tables that nobody had used for %g days.", len(expired), days)
