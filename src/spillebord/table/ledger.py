"""A table, kept in step with its log in the store."""

import logging

from spillebord.errors import Unavailable
from spillebord.store.contract import Conflict, Store
from spillebord.table.log import Entry, Receipt, decode_entry, encode
from spillebord.table.refusals import DamagedTable, IdReused, NoSuchTable
from spillebord.table.stockroom import Stockroom
from spillebord.table.table import Table

logger = logging.getLogger(__name__)

_DIGESTS = 1 << 32


class Ledger:
    """`table` only ever shows what is durable. One call at a time."""

    def __init__(self, code: str, store: Store) -> None:
        self.table = Table(code)
        self.is_sure = False
        """False while the log may hold entries that `table` lacks."""
        self.had_outage = False
        self._store = store
        # Packed into two integers each, a long evening's receipts take little memory.
        self._receipts: dict[int, int] = {}

    def answered(self, receipt: Receipt) -> int | None:
        """The entry that this command wrote, if it has succeeded before."""
        if (packed := self._receipts.get(_key(receipt))) is None:
            return None
        seq, digest = divmod(packed, _DIGESTS)
        if digest != receipt.digest:
            raise IdReused("That id has been used for another command.")
        return seq

    async def write(self, entry: Entry, after: Table, wake_at: float | None) -> bool:
        """Make `after` the table, durably. `False` if another writer came first."""
        self.is_sure = False
        try:
            await self._store.append(after.code, after.seq, encode(entry), wake_at)
        except Conflict:
            return False
        except Unavailable:
            self.had_outage = True
            raise
        self._advance(entry, after)
        self.is_sure = True
        return True

    async def catch_up(self, stockroom: Stockroom) -> None:
        """Apply what is new in the log, and fetch the stock that it refers to."""
        before = self.table
        self.is_sure = False
        try:
            # Reading the last known entry too tells a table that is unchanged from one that
            # has been deleted, or restored from a backup.
            entries = await self._store.read(before.code, max(before.seq - 1, 0))
            if before.seq and entries:
                del entries[0]
            elif before.seq:
                entries = await self._store.read(before.code)
                self.table, self._receipts = Table(before.code, revision=before.revision + 1), {}
            for stored in entries:
                self._replay(stored)
            if (play := self.table.play) is not None:
                await stockroom.fetch(play.game, play.stock_needed)
        except Unavailable:
            self.had_outage = True
            raise
        if not self.table.seq:
            raise NoSuchTable("No table has that code.")
        self.is_sure = True

    def _replay(self, stored: bytes) -> None:
        try:
            entry = decode_entry(stored)
            self._advance(entry, self.table.after(entry))
        except Exception as error:
            # The error's own words may quote the entry, and so a name.
            where = f"entry {self.table.seq + 1} of table {self.table.code}"
            logger.error("Cannot read %s (%s).", where, type(error).__name__)
            raise DamagedTable(
                f"Cannot read {where}: it is damaged, or a newer Spillebord wrote it."
            ) from None

    def _advance(self, entry: Entry, after: Table) -> None:
        self.table = after
        if receipt := entry.receipt:
            self._receipts[_key(receipt)] = after.seq * _DIGESTS + receipt.digest


def _key(receipt: Receipt) -> int:
    return hash(f"{receipt.device} {receipt.id!r}")
