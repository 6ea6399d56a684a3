"""The cards that come with a site. A browser cannot draw any."""

import zlib
from collections.abc import Sequence
from itertools import count
from pathlib import Path

import msgspec

from spillebord.store.contract import Store

FILE = "spillebord/browser/stock.msgpack"
_RECEIPTS = "deliveries"


class SiteStock(msgspec.Struct):
    secret: bytes
    """Stands in for a database's, for the daily rows from before the common deck."""
    items: dict[str, list[bytes]]
    """By the stock's name."""

    async def deliver(self, store: Store) -> None:
        for name, items in self.items.items():
            await store_missing(store, name, items)

    async def deliver_once(self, store: Store) -> None:
        """Comparing every card would slow each visit, so the store keeps a receipt."""
        receipt = b"%d" % zlib.crc32(msgspec.msgpack.encode(self.items))
        if receipt not in (await store.read_stock(_RECEIPTS)).values():
            await self.deliver(store)
            await store_missing(store, _RECEIPTS, [receipt])


def read_site_stock() -> SiteStock:
    return msgspec.msgpack.decode((Path(__file__).parents[2] / FILE).read_bytes(), type=SiteStock)


async def store_missing(store: Store, name: str, items: Sequence[bytes]) -> None:
    """An earlier version's cards keep their numbers, since a game may be under way with them."""
    stored = await store.read_stock(name)
    known = set(stored.values())
    free = (number for number in count() if not stored.get(number))
    runs: list[tuple[int, list[bytes]]] = []
    for item, number in zip((item for item in items if item not in known), free, strict=False):
        if not runs or number != runs[-1][0] + len(runs[-1][1]):
            runs.append((number, []))
        runs[-1][1].append(item)
    for first, run in runs:
        await store.add_stock(name, first, run)
