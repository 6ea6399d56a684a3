"""A store in IndexedDB. Each tab has tables of its own on it, as servers share a database."""

import asyncio
import math
import secrets
import time
from base64 import b64decode
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Any

import msgspec

from spillebord.browser.worker import Storage
from spillebord.errors import Unavailable
from spillebord.store.checksums import checksum, is_sound
from spillebord.store.contract import DAMAGED, Conflict, Listener

_ENDLESS = 1e300
"""JSON has no infinity."""


class IndexedStore:
    shared = True
    repairs = 0

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._listener: Listener | None = None
        self._is_closed = False

    def listen(self, listener: Listener) -> None:
        self._listener = listener

    def signal(self, code: str, signal: str) -> None:
        self._storage.broadcast(code, signal)

    def hear(self, code: str, what: int | str) -> None:
        """What another tab has broadcast."""
        if self._listener is None:
            return
        if isinstance(what, str):
            self._listener.signalled(code, what)
        else:
            self._listener.changed(code, what)

    async def append(self, code: str, seq: int, entry: bytes, wake_at: float | None) -> None:
        await self.append_many(code, seq, [entry], wake_at)

    async def append_many(
        self, code: str, first: int, entries: Sequence[bytes], wake_at: float | None
    ) -> None:
        rows = [_row(code, seq, entry) for seq, entry in enumerate(entries, first)]
        if not await self._ask("append", rows, wake_at, time.time()):
            raise Conflict
        self._storage.broadcast(code, first + len(entries) - 1)

    async def read(self, code: str, after: int = 0, most: int = 1 << 30) -> list[bytes]:
        head, rows = await self._ask("read", code, after, most)
        if not isinstance(head, int):
            return [DAMAGED]
        entries: list[bytes] = []
        for seq, row in enumerate(rows, after + 1):
            if seq > head or (entry := _data_in(row, code, seq)) is None:
                return [*entries, DAMAGED]
            entries.append(entry)
        return entries if len(entries) >= min(head - after, most) else [*entries, DAMAGED]

    async def heads(self, codes: Collection[str]) -> dict[str, int]:
        return dict(await self._ask("heads", list(codes)))

    async def due(self, now: float, limit: int, or_after: float = math.inf) -> list[str]:
        return list(await self._ask("due", now, min(or_after, _ENDLESS)))[:limit]

    async def delete(self, code: str) -> None:
        await self._ask("delete", code)
        self._storage.broadcast(code, 0)

    async def mark_overdue(self, before: float, period: int) -> None:
        await self._ask("markOverdue", before, period)

    async def expire(self, before: float, marks: int = 0) -> list[str]:
        return list(await self._ask("expire", before, marks))

    async def add_stock(self, game: str, first: int, items: Sequence[bytes]) -> None:
        taken = await self._ask("readStock", game, first, first + len(items) - 1) if items else []
        damaged = [row for row in taken if _data_in(row, game, row["number"]) is None]
        rows = [_row(game, number, item) for number, item in enumerate(items, first)]
        await self._ask("addStock", rows, damaged)

    async def read_stock(self, game: str, first: int = 0) -> dict[int, bytes]:
        rows = await self._ask("readStock", game, first, _ENDLESS)
        return {row["number"]: _data_in(row, game, row["number"]) or DAMAGED for row in rows}

    async def secret(self) -> bytes:
        return bytes.fromhex(await self._ask("secret", secrets.token_hex(32)))

    async def check(self) -> None:
        await self._ask("check")

    async def close(self) -> None:
        with suppress(Unavailable):
            await self._ask("close")
        self._is_closed = True

    async def _ask(self, method: str, *arguments: object) -> Any:
        if self._is_closed:
            raise Unavailable("The tab is closing.")
        question = msgspec.json.encode([method, *arguments]).decode()
        # A promise cannot be taken back, and Pyodide complains if its future has been.
        answer = msgspec.json.decode(await asyncio.shield(self._storage.ask(question)))
        if "failure" in answer:
            raise Unavailable(f"The browser's storage failed: {answer['failure']}")
        return answer.get("value")


def _row(name: str, number: int, data: bytes) -> dict[str, object]:
    return {"name": name, "number": number, "data": data, "checksum": checksum(name, number, data)}


def _data_in(row: dict[str, Any], name: str, number: int) -> bytes | None:
    try:
        data = b64decode(row["data"])
        return data if is_sound(name, number, data, row["checksum"]) else None
    except (KeyError, TypeError, ValueError):
        return None
