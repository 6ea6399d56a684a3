"""A store with no disk and no threads, for tests and for a browser."""

import asyncio
import math
import secrets
import time
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

from spillebord.errors import Unavailable
from spillebord.store.contract import Conflict, Listener


@dataclass(frozen=True, slots=True)
class _Log:
    entries: list[bytes]
    wake_at: float | None
    written_at: float
    marked_in: set[int] = field(default_factory=set)


class MemoryStore:
    """A `Store` that lasts as long as the object does.

    Each call lets other tasks run once, as a database's would, so that callers meet the same races.
    """

    shared = False
    repairs = 0

    def __init__(self, now: Callable[[], float] = time.time, secret: bytes | None = None) -> None:
        self._now = now
        self._logs: dict[str, _Log] = {}
        self._stock: dict[str, dict[int, bytes]] = {}
        self._secret = secret or secrets.token_bytes(32)
        self._closed = False

    def listen(self, listener: Listener) -> None:
        """There is no other server to hear."""

    def signal(self, code: str, signal: str) -> None:
        """There is no other server to tell."""

    async def append(self, code: str, seq: int, entry: bytes, wake_at: float | None) -> None:
        await self.append_many(code, seq, [entry], wake_at)

    async def append_many(
        self, code: str, first: int, entries: Sequence[bytes], wake_at: float | None
    ) -> None:
        # Written before the wait: cancelling the caller does not take an append back.
        self._refuse_if_closed()
        log = self._entries(code)
        follows = first == len(log) + 1
        if follows:
            log += entries
            self._logs[code] = _Log(log, wake_at, self._now())
        await asyncio.sleep(0)
        if not follows:
            raise Conflict

    async def read(self, code: str, after: int = 0, most: int = 1 << 30) -> list[bytes]:
        await self.check()
        return self._entries(code)[after : after + most]

    async def heads(self, codes: Collection[str]) -> dict[str, int]:
        await self.check()
        return {code: len(self._entries(code)) for code in codes if code in self._logs}

    async def due(self, now: float, limit: int, or_after: float = math.inf) -> list[str]:
        await self.check()
        due = sorted(
            (log.wake_at, code)
            for code, log in self._logs.items()
            if log.wake_at is not None and not now < log.wake_at <= or_after
        )
        return [code for _, code in due[:limit]]

    async def delete(self, code: str) -> None:
        await self.check()
        self._logs.pop(code, None)

    async def mark_overdue(self, before: float, period: int) -> None:
        await self.check()
        for log in self._logs.values():
            if log.written_at < before:
                log.marked_in.add(period)
            else:
                log.marked_in.clear()

    async def expire(self, before: float, marks: int = 0) -> list[str]:
        await self.check()
        old = [
            code
            for code, log in self._logs.items()
            if log.written_at < before and len(log.marked_in) >= marks
        ]
        for code in old:
            del self._logs[code]
        return old

    async def add_stock(self, game: str, first: int, items: Sequence[bytes]) -> None:
        await self.check()
        stock = self._stock.setdefault(game, {})
        for number, item in enumerate(items, first):
            stock.setdefault(number, item)

    async def read_stock(self, game: str, first: int = 0) -> dict[int, bytes]:
        await self.check()
        stock = self._stock.get(game, {})
        return {number: stock[number] for number in sorted(stock) if number >= first}

    async def secret(self) -> bytes:
        await self.check()
        return self._secret

    async def check(self) -> None:
        self._refuse_if_closed()
        await asyncio.sleep(0)

    async def close(self) -> None:
        self._closed = True

    def _entries(self, code: str) -> list[bytes]:
        return self._logs[code].entries if code in self._logs else []

    def _refuse_if_closed(self) -> None:
        if self._closed:
            raise Unavailable("The server is stopping.")
