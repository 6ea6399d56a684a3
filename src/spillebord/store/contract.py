"""What the rest of the product asks of a database."""

from collections.abc import Collection, Sequence
from typing import Protocol


class Conflict(Exception):
    """The entry does not follow the log's last: another writer won, or the table is gone."""


class Listener(Protocol):
    """Hears, on the event loop, what other servers do. Any message may be lost."""

    def changed(self, code: str, seq: int) -> None:
        """Another server appended entry `seq`, or deleted the table (`seq` is 0)."""

    def signalled(self, code: str, signal: str) -> None:
        """Another server sent a signal about this table."""

    def reconnected(self) -> None:
        """The line to the database was down, so messages were missed."""


class Store(Protocol):
    """Tables' logs and games' stock, as bytes that the store does not read.

    Times are seconds since the epoch. Every coroutine raises `Unavailable` within a few
    seconds if the database fails, and works again once it is back. After an `Unavailable`
    from a write, the write may or may not have happened.
    """

    shared: bool
    """Whether other servers may be using the same database."""

    def listen(self, listener: Listener) -> None: ...

    async def append(self, code: str, seq: int, entry: bytes, wake_at: float | None) -> None:
        """Add entry `seq` (1 opens the table) and its wake time; return once durable.

        Raises `Conflict` unless the table's last entry is `seq - 1`.
        """

    async def read(self, code: str, after: int = 0) -> list[bytes]:
        """The entries after `after`, in order; none for an unknown table.

        A log that has lost rows ends at the hole, with an empty entry.
        """

    async def heads(self, codes: Collection[str]) -> dict[str, int]:
        """The last sequence number of each of these tables that exists."""

    async def due(self, now: float, limit: int) -> list[str]:
        """Tables whose wake time has come, longest due first."""

    async def delete(self, code: str) -> None:
        """Remove a table and its log, durably."""

    async def expire(self, before: float) -> list[str]:
        """Remove the tables last written before this time, and name them."""

    def signal(self, code: str, signal: str) -> None:
        """Tell the other servers something short (under 1 kB) that is not stored."""

    async def add_stock(self, game: str, first: int, items: Sequence[bytes]) -> None:
        """Store items numbered from `first`. A number that is taken keeps its item."""

    async def read_stock(self, game: str, first: int = 0) -> list[bytes]:
        """The items from number `first` on, in order."""

    async def secret(self) -> bytes:
        """32 random bytes, made with the database and the same for all its servers."""

    async def check(self) -> None:
        """Raise `Unavailable` unless the database answers."""

    async def close(self) -> None:
        """Finish the writes under way, and let go of the database."""
