"""Each game's stock: made ahead in a worker process, stored, and kept at hand."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NoReturn

from spillebord.errors import Refusal, Unavailable
from spillebord.games.game import AnyGame, StockPlan
from spillebord.store.contract import Store
from spillebord.table.refusals import DamagedTable
from spillebord.table.workshop import Workshop

logger = logging.getLogger(__name__)

BATCH = 8
PATIENCE = 2.0
"""How long a first game waits for a whole deck before it starts on a part."""
_GIVE_UP_AFTER = 30.0
_RETRY_AFTER = 2.0


class _Damaged:
    """Keeps the place of an item that cannot be read, so that only its own uses fail."""

    def __bool__(self) -> bool:
        return False

    def __getattr__(self, name: str) -> NoReturn:
        raise DamagedTable("A card that this game uses is damaged in the database.")


class Stockroom:
    def __init__(self, store: Store, most: int) -> None:
        self._store = store
        self._most = most
        self._items: dict[str, list[Any]] = {}
        self._grew = asyncio.Condition()
        self._doubted: list[asyncio.Event] = []

    def of(self, game: AnyGame) -> Sequence[Any]:
        return self._items.setdefault(game.name, [])

    async def for_a_game(self, game: AnyGame) -> None:
        if game.stock is not None:
            with suppress(TimeoutError):
                await self._wait_for(game, game.stock.enough, PATIENCE)
            await self.at_least(game, game.stock.least)

    async def at_least(self, game: AnyGame, count: int) -> None:
        try:
            await self._wait_for(game, count, _GIVE_UP_AFTER)
        except TimeoutError:
            raise Unavailable("The cards are still being drawn. Try again.") from None

    async def fetch(self, game: AnyGame, count: int) -> None:
        """Items that are known to be stored, perhaps by another server."""
        if game.stock is not None and len(self.of(game)) < count:
            await self._read(game, game.stock)
            if len(self.of(game)) < count:
                raise Unavailable("The database has lost cards that this game uses.")

    def start_over(self) -> None:
        """The database may be another one now, such as a backup, with a stock of its own."""
        for doubted in self._doubted:
            doubted.set()

    async def keep_full(self, game: AnyGame) -> None:
        if (plan := game.stock) is None:
            return
        workshop, doubted = Workshop(1), asyncio.Event()
        self._doubted.append(doubted)
        try:
            while True:
                try:
                    if doubted.is_set():
                        stored = await self._store.read_stock(game.name)
                        self._items[game.name] = [_opened(plan, item) for item in stored]
                        doubted.clear()
                    if not await self._add_batch(game, plan, workshop):
                        workshop.close()
                        await doubted.wait()
                except Refusal as refusal:
                    logger.warning("The stock of %s must wait: %s", game.name, refusal)
                    await asyncio.sleep(_RETRY_AFTER)
        finally:
            workshop.close()

    async def _add_batch(self, game: AnyGame, plan: StockPlan, workshop: Workshop) -> bool:
        await self._read(game, plan)
        first = len(self.of(game))
        numbers = range(first, min(first + BATCH, plan.size, self._most))
        if numbers:
            items = await workshop.run(_make, plan.make, numbers, secrets.randbits(48))
            await self._store.add_stock(game.name, first, items)
        return bool(numbers)

    async def _read(self, game: AnyGame, plan: StockPlan) -> None:
        items = self._items.setdefault(game.name, [])
        first = len(items)
        stored = await self._store.read_stock(game.name, first)
        # Another reader may have added some of these meanwhile.
        items += [_opened(plan, item) for item in stored[len(items) - first :]]
        async with self._grew:
            self._grew.notify_all()

    async def _wait_for(self, game: AnyGame, count: int, seconds: float) -> None:
        count = min(count, self._most)
        if len(self.of(game)) < count:
            async with asyncio.timeout(seconds), self._grew:
                await self._grew.wait_for(lambda: len(self.of(game)) >= count)


def _opened(plan: StockPlan, item: bytes) -> object:
    try:
        return plan.read(item)
    except Refusal as refusal:
        logger.error("%s New games leave it out.", refusal)
        return _Damaged()


def _make(make: Callable[[int, int], bytes], numbers: range, seed: int) -> list[bytes]:
    return [make(number, seed) for number in numbers]
