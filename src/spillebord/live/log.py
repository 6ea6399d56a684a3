"""Reading a table's log from the store, and remembering which commands it answers."""

import logging
from dataclasses import dataclass
from hashlib import blake2b

from spillebord.store.contract import Store
from spillebord.table.facts import Receipt, decode_entry
from spillebord.table.refusals import DamagedTable, IdReused, NoSuchTable
from spillebord.table.state import Table

logger = logging.getLogger(__name__)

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

    def extend(self, reading: "Reading") -> None:
        if reading.from_start:
            self._packed.clear()
        self._packed |= reading.receipts._packed


@dataclass(frozen=True, slots=True)
class Reading:
    table: Table
    receipts: Receipts
    """Of the entries that were read."""
    from_start: bool


async def read_on(table: Table, store: Store) -> Reading:
    """The table after what is new in its log. If nothing is, it is the same object."""
    # Reading the last known entry too tells a table that is unchanged from one that has been
    # deleted, or restored from a backup.
    entries = await store.read(table.code, max(table.seq - 1, 0))
    if table.seq and entries:
        del entries[0]
    elif table.seq:
        table, entries = Table(table.code), await store.read(table.code)
    from_start, receipts = not table.seq, Receipts()
    for stored in entries:
        table, receipt = _after(table, stored)
        if receipt:
            receipts.add(receipt, table.seq)
    if not table.seq:
        raise NoSuchTable("No table has that code.")
    return Reading(table, receipts, from_start)


def _after(table: Table, stored: bytes) -> tuple[Table, Receipt | None]:
    try:
        entry = decode_entry(stored)
        return table.after(entry), entry.receipt
    except Exception as error:
        # The error's own words may quote the entry, and so a name.
        where = f"entry {table.seq + 1} of table {table.code}"
        logger.error("Cannot read %s (%s).", where, type(error).__name__)
        raise DamagedTable(
            f"Cannot read {where}: it is damaged, or a newer Spillebord wrote it."
        ) from None


def _key(receipt: Receipt) -> int:
    # Not `hash`, which has only 32 bits on some platforms.
    named = f"{receipt.device} {receipt.id!r}".encode()
    return int.from_bytes(blake2b(named, digest_size=8).digest())
