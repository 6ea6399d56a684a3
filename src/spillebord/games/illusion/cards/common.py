"""The common deck: the same drawings on every host and in every release.

Daily rows, challenge links and teachers' sets name its cards. So its file is never changed, and
what is dealt from it depends on nothing but `lot`: `random` may change between Pythons.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

from msgspec import msgpack

from spillebord.games.illusion.cards import stock
from spillebord.games.illusion.cards.stock import StockCard

T = TypeVar("T")

FILE = Path(__file__).with_name("common-deck.generated.msgpack")
NUMBERS = range(1_000_000, 1_000_256)
"""Far past those of any database's stock."""
LAST_SET = 999_999


@cache
def _cards() -> list[StockCard]:
    return [stock.read(item) for item in msgpack.decode(FILE.read_bytes(), type=list[bytes])]


def card(number: int) -> StockCard:
    return _cards()[NUMBERS.index(number)]


def card_numbered(number: int, own_stock: Sequence[StockCard]) -> StockCard | None:
    """From the common deck or from a database's stock, as the number says."""
    if number in NUMBERS:
        return card(number)
    return own_stock[number] if number < len(own_stock) else None


def lot(*named: object) -> int:
    """A number that looks random, and is the same for the same words for ever."""
    return int.from_bytes(sha256(" ".join(map(str, named)).encode()).digest()[:8])


def by_lot(choice: Sequence[T], *named: object) -> T:
    return choice[lot(*named) % len(choice)]


def shuffled(numbers: Iterable[int], *named: object) -> list[int]:
    return sorted(numbers, key=lambda number: lot(*named, number))
