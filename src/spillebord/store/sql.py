"""The store, in the SQL that both databases speak."""

import contextlib
import math
import secrets
import time
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import TypeVar

from spillebord.errors import Unavailable
from spillebord.store.checksums import checksum, is_sound
from spillebord.store.commits import Commits
from spillebord.store.contract import DAMAGED, Listener
from spillebord.store.database import MAX_ROWS, Database, Row, placeholders
from spillebord.store.notifications import Notifications
from spillebord.store.worker import Worker

T = TypeVar("T")

OPENING_PATIENCE = 600.0
"""Seconds. A migration may be long; a failure to connect has a shorter timeout of its own."""

EXPIRED_AT_ONCE = 25
"""Few enough that the moves waiting behind them are not felt to wait."""

PROBE_BYTES = 65_536
"""More than a move writes, so that a disk with room for this has room for a move."""

READ = """
SELECT tables.seq, entries.seq, entry, checksum
FROM tables LEFT JOIN entries
    ON entries.code = tables.code AND entries.seq > ? AND entries.seq <= ?
WHERE tables.code = ? ORDER BY entries.seq
"""

READ_WITHOUT_HEAD = """
SELECT seq, entry, checksum FROM entries
WHERE seq > ? AND seq <= ? AND code = ? AND NOT EXISTS (SELECT 1 FROM tables WHERE code = ?)
ORDER BY seq
"""
ENDLESS = 1 << 62

ADD_LOST_HEADS = """
INSERT INTO tables (code, seq, written_at)
WITH RECURSIVE logs (code) AS (
    SELECT min(code) FROM entries
    UNION SELECT (SELECT min(code) FROM entries WHERE code > logs.code) FROM logs
)
SELECT code, ?, ? FROM logs
WHERE code IS NOT NULL AND NOT EXISTS (SELECT 1 FROM tables WHERE tables.code = logs.code)
ON CONFLICT DO NOTHING
"""
"""A log that has lost its row gets one, so that it expires. With no true end, it stays damaged."""

DUE = """
SELECT code, wake_at FROM tables WHERE wake_at <= ?
UNION ALL SELECT code, wake_at FROM tables WHERE wake_at > ?
ORDER BY wake_at LIMIT ?
"""


class SqlStore:
    """A `Store` for one server."""

    shared = False

    def __init__(self, database: Database, notifications: Notifications) -> None:
        self._database = database
        self._worker = Worker()
        self._commits = Commits(database, self._worker)
        self._notifications = notifications
        self._write_has_failed = False
        self._examined_for: set[str] = set()

    @property
    def repairs(self) -> int:
        return self._database.repairs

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
        try:
            await self._commits.add((code, seq, entry, checksum(code, seq, entry), wake_at))
        except Unavailable:
            self._write_has_failed = True
            raise

    async def read(self, code: str, after: int = 0, most: int = 1 << 30) -> list[bytes]:
        entries = await self._read(code, after, most)
        if DAMAGED in entries[-1:] and await self._mended_for(code):
            return await self._read(code, after, most)
        return entries

    async def heads(self, codes: Collection[str]) -> dict[str, int]:
        heads: dict[str, int] = {}
        for some in _in_parts(list(codes), MAX_ROWS):
            sql = f"SELECT code, seq FROM tables WHERE code IN ({placeholders(len(some))})"
            heads.update(await self._run(sql, *some))
        return heads

    async def due(self, now: float, limit: int, or_after: float = math.inf) -> list[str]:
        return [code for code, _ in await self._run(DUE, now, or_after, limit)]

    async def delete(self, code: str) -> None:
        await self._worker.run(partial(self._database.remove, [code], math.inf))

    async def mark_overdue(self, before: float, period: int) -> None:
        await self._run(ADD_LOST_HEADS, ENDLESS, time.time())
        await self._run("UPDATE tables SET marks = 0 WHERE marks > 0 AND written_at >= ?", before)
        unmarked = "written_at < ? AND (marks = 0 OR marked_in <> ?)"
        old = await self._run(f"SELECT code FROM tables WHERE {unmarked}", before, period)
        for some in _in_parts([code for (code,) in old], MAX_ROWS):
            these = f"{unmarked} AND code IN ({placeholders(len(some))})"
            sql = f"UPDATE tables SET marks = marks + 1, marked_in = ? WHERE {these}"
            await self._run(sql, period, before, period, *some)

    async def expire(self, before: float, marks: int = 0) -> list[str]:
        sql = "SELECT code FROM tables WHERE written_at < ? AND marks >= ?"
        old = await self._run(sql, before, marks)
        removed = []
        for some in _in_parts([code for (code,) in old], EXPIRED_AT_ONCE):
            removed += await self._worker.run(partial(self._database.remove, some, before))
        return removed

    async def add_stock(self, game: str, first: int, items: Sequence[bytes]) -> None:
        await self._add_stock(game, first, items)
        stored = await self._read_stock(game, first, first + len(items))
        if sum(map(bool, stored.values())) < len(items) and await self._mended_for(game):
            await self._add_stock(game, first, items)

    async def read_stock(self, game: str, first: int = 0) -> dict[int, bytes]:
        return await self._read_stock(game, first, ENDLESS)

    async def secret(self) -> bytes:
        match await self._run("SELECT secret FROM installation"):
            case [(bytes(secret),), *_]:
                return secret
        raise Unavailable("The database has lost its secret. Restore a backup.")

    async def check(self) -> None:
        await self._run("SELECT 1 FROM installation")
        await self._worker.run(self._database.check_room)
        if self._write_has_failed:
            await self._run("INSERT INTO probes VALUES (?)", secrets.token_bytes(PROBE_BYTES))
            await self._run("DELETE FROM probes")
            self._write_has_failed = False

    async def close(self) -> None:
        await self._commits.idle.wait()
        closing = self._worker.run(self._database.close)
        self._worker.stop()
        with contextlib.suppress(Unavailable):
            await closing

    async def _read(self, code: str, after: int, most: int) -> list[bytes]:
        rows = await self._run(READ, after, after + most, code)
        if not rows:
            # Entries whose row of `tables` is lost: nobody can tell where they should end.
            orphans = await self._run(READ_WITHOUT_HEAD, after, after + most, code, code)
            rows = [(ENDLESS, *row) for row in orphans]
        head = rows[0][0] if rows else 0
        if not isinstance(head, int):
            return [DAMAGED]
        stored = [row[1:] for row in rows if row[1] is not None]
        entries: list[bytes] = []
        for place, (seq, entry, its_checksum) in enumerate(stored, after + 1):
            if not (seq == place <= head and is_sound(code, seq, entry, its_checksum)):
                return [*entries, DAMAGED]
            entries.append(entry)
        return entries if len(entries) >= min(head - after, most) else [*entries, DAMAGED]

    async def _add_stock(self, game: str, first: int, items: Sequence[bytes]) -> None:
        stored = await self._read_stock(game, first, first + len(items))
        wanted = [
            (game, number, item, checksum(game, number, item))
            for number, item in enumerate(items, first)
            if not stored.get(number)
        ]
        for _, number, _, _ in wanted:
            if number in stored:
                await self._drop_if_damaged(game, number)
        for some in _in_parts(wanted, MAX_ROWS):
            rows = placeholders(len(some), "(?,?,?,?)")
            await self._run(
                f"INSERT INTO stock VALUES {rows} ON CONFLICT DO NOTHING",
                *(value for row in some for value in row),
            )

    async def _read_stock(self, game: str, first: int, end: int) -> dict[int, bytes]:
        sql = "SELECT number, item, checksum FROM stock WHERE game = ? AND number BETWEEN ? AND ?"
        return {
            number: item if is_sound(game, number, item, its_checksum) else DAMAGED
            for number, item, its_checksum in await self._run(sql, game, first, end - 1)
            if isinstance(number, int)
        }

    async def _drop_if_damaged(self, game: str, number: int) -> None:
        """Another server may replace it at any moment, and its card must then stay."""
        row = "FROM stock WHERE game = ? AND number = ?"
        for item, its_checksum in await self._run(f"SELECT item, checksum {row}", game, number):
            if not is_sound(game, number, item, its_checksum):
                sql = f"DELETE {row} AND (checksum = ? OR checksum IS NULL)"
                await self._run(sql, game, number, its_checksum)

    async def _mended_for(self, name: str) -> bool:
        """A damaged index hides sound rows. Looking for one is slow, so each name asks once."""
        if name in self._examined_for:
            return False
        self._examined_for.add(name)
        return await self._worker.run(self._database.examine)

    async def _run(self, sql: str, *values: object) -> list[Row]:
        return await self._worker.run(partial(self._database.run, sql, values))


def _in_parts(items: list[T], size: int) -> Iterator[list[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))
