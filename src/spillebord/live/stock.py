"""Each game's stock: made ahead by a worker, stored, and kept at hand."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from spillebord.errors import Refusal, Unavailable
from spillebord.games.game import AnyGame
from spillebord.games.parts import Stock
from spillebord.live.world import Workers, World
from spillebord.table.refusals import DamagedTable

logger = logging.getLogger(__name__)

BATCH = 8
PATIENCE = 2.0
"""How long a first game waits for a whole deck before it starts on a part."""
_GIVE_UP_AFTER = 30.0
_RETRY_AFTER = 2.0

AnyStock = Stock[Any, Any, Any]


class _Damaged:
    """Keeps the place of an item that cannot be read, so that only its own uses fail."""

    def __bool__(self) -> bool:
        return False

    def __getattr__(self, name: str) -> NoReturn:
        raise DamagedTable("A card that this game uses is damaged in the database.")


class Stocks:
    def __init__(self, world: World, most: int) -> None:
        self._world = world
        self._most = most
        self._items: dict[str, list[Any]] = {}
        self._waiting: set[asyncio.Event] = set()
        self._doubted: list[asyncio.Event] = []

    def of(self, game: AnyGame) -> Sequence[Any]:
        return self._at_hand(game.stock) if game.stock else ()

    async def for_a_game(self, game: AnyGame) -> None:
        if game.stock is not None:
            await self._wait_for(game.stock, game.stock.enough, PATIENCE)
            await self._at_least(game.stock, game.stock.least)

    async def for_a_service(self, game: AnyGame) -> Sequence[Any]:
        """Enough items, without the damaged ones."""
        if game.stock is not None:
            await self._at_least(game.stock, game.stock.enough)
        return list(filter(None, self.of(game)))

    async def fetch(self, game: AnyGame, count: int) -> None:
        """Items that are known to be stored, perhaps by another server."""
        if game.stock is not None and len(self.of(game)) < count:
            await self._read(game.stock)
            if len(self.of(game)) < count:
                raise Unavailable("The database has lost cards that this game uses.")

    def start_over(self) -> None:
        """The database may be another one now, such as a backup, with a stock of its own."""
        for doubted in self._doubted:
            doubted.set()

    async def keep_full(self, stock: AnyStock) -> None:
        workers, doubted = self._world.jobs.workers(1), asyncio.Event()
        self._doubted.append(doubted)
        try:
            while True:
                try:
                    if doubted.is_set():
                        stored = await self._world.store.read_stock(stock.name)
                        self._items[stock.name] = [_opened(stock, item) for item in stored]
                        doubted.clear()
                    if not await self._add_batch(stock, workers):
                        workers.close()
                        await doubted.wait()
                except Refusal as refusal:
                    logger.warning("The stock of %s must wait: %s", stock.name, refusal)
                    await self._world.clock.sleep(_RETRY_AFTER)
        finally:
            workers.close()

    def _at_hand(self, stock: AnyStock) -> list[Any]:
        return self._items.setdefault(stock.name, [])

    async def _add_batch(self, stock: AnyStock, workers: Workers) -> bool:
        await self._read(stock)
        first = len(self._at_hand(stock))
        numbers = range(first, min(first + BATCH, stock.size, self._most))
        if numbers:
            items = await workers.run(_make, stock.make, numbers, self._world.rng.getrandbits(48))
            await self._world.store.add_stock(stock.name, first, items)
        return bool(numbers)

    async def _read(self, stock: AnyStock) -> None:
        items = self._at_hand(stock)
        first = len(items)
        stored = await self._world.store.read_stock(stock.name, first)
        # Another reader may have added some of these meanwhile.
        items += [_opened(stock, item) for item in stored[len(items) - first :]]
        for waiter in self._waiting:
            waiter.set()

    async def _at_least(self, stock: AnyStock, count: int) -> None:
        if not await self._wait_for(stock, count, _GIVE_UP_AFTER):
            raise Unavailable("The cards are still being drawn. Try again.")

    async def _wait_for(self, stock: AnyStock, count: int, seconds: float) -> bool:
        clock = self._world.clock
        deadline = clock.monotonic() + seconds
        while len(self._at_hand(stock)) < min(count, self._most):
            if (left := deadline - clock.monotonic()) <= 0:
                return False
            self._waiting.add(waiter := asyncio.Event())
            timer = clock.call_later(left, waiter.set)
            try:
                await waiter.wait()
            finally:
                timer.cancel()
                self._waiting.remove(waiter)
        return True


def _opened(stock: AnyStock, item: bytes) -> object:
    try:
        return stock.read(item)
    except Refusal as refusal:
        logger.error("%s New games leave it out.", refusal)
        return _Damaged()


def _make(make: Callable[[int, int], bytes], numbers: range, seed: int) -> list[bytes]:
    return [make(number, seed) for number in numbers]
