"""The store, in the SQL that both databases speak."""

import contextlib
import math
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import TypeVar

from spillebord.errors import Unavailable
from spillebord.store.commits import Commits
from spillebord.store.contract import Listener
from spillebord.store.database import MAX_ROWS, Database, Row, marks
from spillebord.store.notifications import Notifications
from spillebord.store.worker import Worker

T = TypeVar("T")

OPENING_PATIENCE = 600.0
"""Seconds. A migration may be long; a failure to connect has a shorter timeout of its own."""

EXPIRED_AT_ONCE = 25
"""Few enough that the moves waiting behind them are not felt to wait."""

READ = """
SELECT tables.seq, entries.seq, entry
FROM tables LEFT JOIN entries ON entries.code = tables.code AND entries.seq > ?
WHERE tables.code = ? ORDER BY entries.seq
"""

HOLE = b""
"""Ends a log that has lost rows, so that its reader finds it damaged and does not misread it."""


class SqlStore:
    """A `Store` for one server."""

    shared = False

    def __init__(self, database: Database, notifications: Notifications) -> None:
        self._database = database
        self._worker = Worker()
        self._commits = Commits(database, self._worker)
        self._notifications = notifications

    async def open(self) -> None:
        try:
            await self._worker.run(self._database.open, OPENING_PATIENCE)
        except BaseException:
            await self.close()
            raise

    def listen(self, listener: Listener) -> None:
        self._notifications.listener = listener

    def signal(self, code: str, signal: str) -> None:
        """There is no other server to tell."""

    async def append(self, code: str, seq: int, entry: bytes, wake_at: float | None) -> None:
        await self._commits.add((code, seq, entry, wake_at))

    async def read(self, code: str, after: int = 0) -> list[bytes]:
        rows = await self._run(READ, after, code)
        head = rows[0][0] if rows else 0
        stored = [(seq, entry) for _, seq, entry in rows if seq is not None]
        entries = [entry for n, (seq, entry) in enumerate(stored, after + 1) if seq == n <= head]
        is_whole = len(entries) == len(stored) == max(head - after, 0)
        return entries if is_whole else [*entries, HOLE]

    async def heads(self, codes: Collection[str]) -> dict[str, int]:
        heads: dict[str, int] = {}
        for some in _in_parts(list(codes), MAX_ROWS):
            sql = f"SELECT code, seq FROM tables WHERE code IN ({marks(len(some))})"
            heads.update(await self._run(sql, *some))
        return heads

    async def due(self, now: float, limit: int) -> list[str]:
        sql = "SELECT code FROM tables WHERE wake_at <= ? ORDER BY wake_at LIMIT ?"
        return [code for (code,) in await self._run(sql, now, limit)]

    async def delete(self, code: str) -> None:
        await self._worker.run(partial(self._database.remove, [code], math.inf))

    async def expire(self, before: float) -> list[str]:
        old = await self._run("SELECT code FROM tables WHERE written_at < ?", before)
        removed = []
        for some in _in_parts([code for (code,) in old], EXPIRED_AT_ONCE):
            removed += await self._worker.run(partial(self._database.remove, some, before))
        return removed

    async def add_stock(self, game: str, first: int, items: Sequence[bytes]) -> None:
        for some in _in_parts(list(enumerate(items, first)), MAX_ROWS):
            rows = marks(len(some), "(?,?,?)")
            await self._run(
                f"INSERT INTO stock (game, number, item) VALUES {rows} ON CONFLICT DO NOTHING",
                *(value for number, item in some for value in (game, number, item)),
            )

    async def read_stock(self, game: str, first: int = 0) -> list[bytes]:
        sql = "SELECT item FROM stock WHERE game = ? AND number >= ? ORDER BY number"
        return [item for (item,) in await self._run(sql, game, first)]

    async def secret(self) -> bytes:
        [(secret,)] = await self._run("SELECT secret FROM installation")
        return bytes(secret)

    async def check(self) -> None:
        await self._run("SELECT 1 FROM installation")

    async def close(self) -> None:
        await self._commits.idle.wait()
        closing = self._worker.run(self._database.close)
        self._worker.stop()
        with contextlib.suppress(Unavailable):
            await closing

    async def _run(self, sql: str, *values: object) -> list[Row]:
        return await self._worker.run(partial(self._database.run, sql, values))


def _in_parts(items: list[T], size: int) -> Iterator[list[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))
