"""What the rest of the product asks of a database."""

import math
from collections.abc import Collection, Sequence
from typing import Protocol, runtime_checkable

DAMAGED = b""
"""Stands in for a row that is garbled, misplaced or lost, so that nobody misreads it."""


class Conflict(Exception):
    """The entry does not follow the log's last: another writer won, or the table is gone."""


class Listener(Protocol):
    """Hears, on the event loop, what other servers do. Any message may be lost."""

    def changed(self, code: str, seq: int) -> None:
        """Another server appended entry `seq`, or deleted the table (`seq` is 0)."""

    def signalled(self, code: str, signal: str) -> None:
        """Another server sent a signal about this table."""

    def reconnected(self) -> None:
        """The connection to the database was down, so messages were missed."""


class Store(Protocol):
    """Tables' logs and games' stock, as bytes that the store does not read.

    Times are seconds since the epoch. Every coroutine raises `Unavailable` within a few
    seconds if the database fails, and works again once it is back. After an `Unavailable`
    from a write, the write may or may not have happened.
    """

    shared: bool
    """Whether other servers may be using the same database."""

    @property
    def repairs(self) -> int:
        """How often the database was found damaged and was rebuilt, since it was opened."""

    def listen(self, listener: Listener) -> None: ...

    async def append(self, code: str, seq: int, entry: bytes, wake_at: float | None) -> None:
        """Add entry `seq` (1 opens the table) and its wake time; return once durable.

        Raises `Conflict` unless the table's last entry is `seq - 1`.
        """

    async def read(self, code: str, after: int = 0, most: int = 1 << 30) -> list[bytes]:
        """At most so many of the entries after `after`, in order; none for an unknown table.

        A damaged log ends where the damage begins, with `DAMAGED`.
        """

    async def heads(self, codes: Collection[str]) -> dict[str, int]:
        """The last sequence number of each of these tables that exists."""

    async def due(self, now: float, limit: int, or_after: float = math.inf) -> list[str]:
        """Tables whose wake time has come, longest due first, or lies past `or_after`."""

    async def delete(self, code: str) -> None:
        """Remove a table and its log, durably."""

    async def mark_overdue(self, before: float, period: int) -> None:
        """Give a mark to each table last written before this time, and clear the others' marks.

        A table gets one mark in a period, however many servers ask. A write clears its marks.
        """

    async def expire(self, before: float, marks: int = 0) -> list[str]:
        """Remove the tables last written before this time that have so many marks; name them."""

    def signal(self, code: str, signal: str) -> None:
        """Tell the other servers something that is not stored. One of over 7 kB may be dropped."""

    async def add_stock(self, game: str, first: int, items: Sequence[bytes]) -> None:
        """Store items numbered from `first`. A number that is taken keeps its item, if sound."""

    async def read_stock(self, game: str, first: int = 0) -> dict[int, bytes]:
        """The items from number `first` on, by number. Any of them may be `DAMAGED`."""

    async def secret(self) -> bytes:
        """32 random bytes, made with the database and the same for all its servers."""

    async def check(self) -> None:
        """Raise `Unavailable` unless the database answers, and has room for a write."""

    async def close(self) -> None:
        """Finish the writes under way, and let go of the database."""


@runtime_checkable
class AppendsMany(Protocol):
    """A store that can take several of a table's entries in one write."""

    async def append_many(
        self, code: str, first: int, entries: Sequence[bytes], wake_at: float | None
    ) -> None:
        """As `Store.append`, for entries numbered from `first`: all of them, or none."""
