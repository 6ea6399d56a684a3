"""The chores that keep a hall right when nobody is asking for anything."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from spillebord.errors import Unavailable
from spillebord.games.registry import NAMES, game_named
from spillebord.table.hall import Hall
from spillebord.table.refusals import DamagedTable, NoSuchTable

logger = logging.getLogger(__name__)

DAY = 86_400
_WOKEN_AT_ONCE = 200
_ROOMS_AT_A_TIME = 100


@asynccontextmanager
async def doing_chores(hall: Hall) -> AsyncIterator[None]:
    chores, house = Chores(hall), hall.house
    work = [
        every(1, chores.tend_rooms),
        every(2, chores.wake_due_tables),
        every(3, chores.catch_missed_news),
        every(min(3600, max(1, house.limits.table_days * DAY / 10)), chores.expire),
        chores.fill_stock(),
    ]
    tasks = [asyncio.create_task(chore) for chore in work]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        for code in list(hall.rooms):
            hall.forget(code, Unavailable("The server is stopping."))
        house.bots.close()


async def every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except Unavailable:
            pass  # The store has logged why, and the chore is tried again.
        except Exception:
            logger.exception("A chore failed.")
        await asyncio.sleep(seconds)


class Chores:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._house = hall.house
        self._stuck: set[str] = set()
        """Tables that are due but cannot act, and must not crowd the others out."""

    async def tend_rooms(self) -> None:
        rooms = self._hall.rooms
        self._house.commands.forget_idle()
        self._house.onlooker_writes.forget_idle()
        for count, code in enumerate(list(rooms), start=1):
            now, room = time.time(), rooms.get(code)
            if room is None:
                continue
            if room.closed or (
                now - room.used_at > self._house.limits.idle_seconds and room.is_idle
            ):
                self._hall.forget(code, Unavailable("The table was put away. Try again."))
            else:
                room.tick(now)
            if count % _ROOMS_AT_A_TIME == 0:
                await asyncio.sleep(0)

    async def wake_due_tables(self) -> None:
        """Take up the tables whose bot or countdown has lost its server."""
        for code in await self._house.store.due(time.time(), _WOKEN_AT_ONCE + len(self._stuck)):
            if code in self._stuck:
                continue
            try:
                with suppress(NoSuchTable, Unavailable):
                    if (await self._hall.room(code)).stage.clock.is_stopped:
                        self._stuck.add(code)
            except DamagedTable:
                self._stuck.add(code)

    async def catch_missed_news(self) -> None:
        if self._house.store.shared and (codes := list(self._hall.rooms)):
            heads = await self._house.store.heads(codes)
            for code in codes:
                self._hall.changed(code, heads.get(code, 0))

    async def expire(self) -> None:
        days = self._house.limits.table_days
        expired = await self._house.store.expire(time.time() - days * DAY)
        for code in expired:
            self._hall.forget(code, NoSuchTable("This table was left for so long that it expired."))
        if expired:
            logger.info("Removed %d tables that nobody had used for %g days.", len(expired), days)

    async def fill_stock(self) -> None:
        await asyncio.gather(*map(self._house.stockroom.keep_full, map(game_named, NAMES)))
