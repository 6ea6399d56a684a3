"""The cards that come with a site. A browser cannot draw any."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path

import msgspec

from spillebord.store.contract import Store

FILE = "spillebord/browser/stock.msgpack"


class SiteStock(msgspec.Struct):
    secret: bytes
    """Stands in for a database's, so that all who use the site have the same daily row."""
    items: dict[str, list[bytes]]
    """By the stock's name."""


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
