"""What a server remembers of a table's log, and how it reads more without holding anyone up."""

import asyncio
import logging
import zlib
from hashlib import blake2b

from spillebord.errors import Refusal, Unavailable
from spillebord.live.services import Services
from spillebord.store.contract import DAMAGED
from spillebord.table.facts import Receipt, decode_entry
from spillebord.table.records import Finished, Spans, finished_game
from spillebord.table.refusals import DamagedTable, IdReused, NoSuchTable
from spillebord.table.state import Table

logger = logging.getLogger(__name__)

READ_AT_ONCE = 200
"""Entries. Other tables' moves wait for the store meanwhile."""
APPLIED_AT_ONCE = 20
"""Entries. Everything waits for the event loop meanwhile."""
_DIGESTS = 1 << 32


class Receipts:
    def __init__(self) -> None:
        # Packed into two integers each, a long evening's receipts take little memory.
        self._packed: dict[int, int] = {}

    def answered(self, receipt: Receipt) -> int | None:
        """The entry that this command wrote, if it has succeeded before."""
        if (packed := self._packed.get(_key(receipt))) is None:
            return None
        seq, digest = divmod(packed, _DIGESTS)
        if digest != receipt.digest:
            raise IdReused("That id has been used for another command.")
        return seq

    def add(self, receipt: Receipt, seq: int) -> None:
        self._packed[_key(receipt)] = seq * _DIGESTS + receipt.digest


class Log:
    """The entries that have been read or written. Of a damaged log, those before the damage."""

    table: Table
    receipts: Receipts
    spans: Spans

    def __init__(self, code: str, services: Services) -> None:
        self._code = code
        self._services = services
        self._start_over()

    def add(self, stored: bytes, receipt: Receipt | None, after: Table) -> None:
        self.spans.note(self.table, after)
        self.table, self._last = after, zlib.crc32(stored)
        if receipt:
            self.receipts.add(receipt, after.seq)

    async def read_on(self) -> None:
        """Apply what is new. If nothing is, `table` stays the same object."""
        while await self._read_part():
            pass
        self._services.damaged_tables.discard(self._code)
        if not self.table.seq:
            raise NoSuchTable("No table has that code.")

    async def finished(self, number: int | None) -> Finished:
        span, services = self.spans.of(self.table, number), self._services
        entries: list[bytes] = []
        for after in range(span.before.seq, span.last_seq, READ_AT_ONCE):
            most = min(READ_AT_ONCE, span.last_seq - after)
            entries += await services.store.read(self._code, after, most)
            if DAMAGED in entries[-1:]:
                raise self._damaged(span.before.seq + len(entries), "garbled or lost")
        try:
            done = await services.jobs.in_thread(finished_game, span, entries)
        except (ValueError, LookupError, Refusal):
            # They were applied once, so the table has since been deleted or restored.
            raise Unavailable("The table has just changed in the database. Try again.") from None
        return done.without_what_is_removed(self.table)

    def _start_over(self) -> None:
        self.table = Table(self._code)
        self.receipts = Receipts()
        self.spans = Spans()
        self._last = 0

    async def _read_part(self) -> bool:
        """Whether there may be more."""
        known = self.table.seq
        # Reading the last known entry too tells a log that has only grown from one that has been
        # deleted, or restored from a backup.
        entries = await self._services.store.read(self._code, max(known - 1, 0), READ_AT_ONCE)
        if known and not (entries and zlib.crc32(entries[0]) == self._last):
            self._start_over()
            return True
        for count, stored in enumerate(entries[bool(known) :], start=1):
            self._apply(stored)
            if count % APPLIED_AT_ONCE == 0:
                await asyncio.sleep(0)
        return len(entries) == READ_AT_ONCE

    def _apply(self, stored: bytes) -> None:
        if stored == DAMAGED:
            raise self._damaged(self.table.seq + 1, "garbled or lost")
        try:
            entry = decode_entry(stored)
            after = self.table.after(entry)
        except Exception as error:
            # The error's own words may quote the entry, and so a name.
            raise self._damaged(self.table.seq + 1, type(error).__name__) from None
        self.add(stored, entry.receipt, after)

    def _damaged(self, seq: int, cause: str) -> DamagedTable:
        where = f"entry {seq} of table {self._code}"
        if self._code not in self._services.damaged_tables:
            self._services.damaged_tables.add(self._code)
            logger.error("Cannot read %s (%s).", where, cause)
        return DamagedTable(f"Cannot read {where}: it is damaged, or a newer Spillebord wrote it.")


def _key(receipt: Receipt) -> int:
    # Not `hash`, which has only 32 bits on some platforms.
    named = f"{receipt.device} {receipt.id!r}".encode()
    return int.from_bytes(blake2b(named, digest_size=8).digest())
