"""Each game's stock: made ahead by a worker, stored, and kept at hand."""

import asyncio
import hmac
import logging
from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Any

from spillebord.errors import Refusal, Unavailable
from spillebord.games.game import AnyGame
from spillebord.games.parts import Stock
from spillebord.live.world import Workers, World

logger = logging.getLogger(__name__)

BATCH = 8
PATIENCE = 2.0
"""How long a first game waits for a whole deck before it starts on a part."""
_GIVE_UP_AFTER = 30.0
_RETRY_AFTER = 2.0

AnyStock = Stock[Any, Any, Any]


class _AtHand:
    def __init__(self) -> None:
        self.items: list[Any] = []
        """By number, with `None` for one that is lost."""
        self.unreadable: set[int] = set()
        """Stored soundly, in a form that this version does not know."""
        self.is_doubted = False
        self.has_work = asyncio.Event()
        self.reading = asyncio.Lock()

    def count(self) -> int:
        return len(self.items) - self.items.count(None)

    def before_first_gap(self) -> list[Any]:
        return list(takewhile(bool, self.items))


class Stocks:
    def __init__(self, world: World, most: int) -> None:
        self.found_lost: set[tuple[str, int]] = set()
        """The stock and number of each item that has been found damaged or missing."""
        self._world = world
        self._most = most
        self._doubts = 0
        self._stocks: dict[str, _AtHand] = {}
        self._waiting: set[asyncio.Event] = set()

    def of(self, game: AnyGame) -> Sequence[Any]:
        return self._at_hand(game.stock).items if game.stock else ()

    async def for_a_game(self, game: AnyGame) -> None:
        if (stock := game.stock) is not None:
            await self.fetch(game, 0)
            count = self._at_hand(stock).count
            await self._wait_for(count, stock.enough, PATIENCE)
            await self._at_least(count, stock.least)

    async def for_a_service(self, game: AnyGame) -> Sequence[Any]:
        """Enough items, each under its own number and none of them lost."""
        if (stock := game.stock) is None:
            return ()
        await self.fetch(game, 0)
        whole = self._at_hand(stock).before_first_gap
        await self._at_least(lambda: len(whole()), stock.enough)
        return whole()

    async def fetch(self, game: AnyGame, count: int) -> None:
        """Items that have been stored, perhaps by another server, unless they are lost."""
        if game.stock is not None:
            at_hand = self._at_hand(game.stock)
            if at_hand.is_doubted or len(at_hand.items) < count:
                await self._read(game.stock)

    def start_over(self) -> None:
        """The database may be another one now, such as a backup, with a stock of its own."""
        self._doubts += 1
        for at_hand in self._stocks.values():
            at_hand.is_doubted = True
            at_hand.has_work.set()

    async def keep_full(self, stock: AnyStock) -> None:
        workers, has_work = self._world.jobs.workers(1), self._at_hand(stock).has_work
        try:
            while True:
                has_work.clear()
                try:
                    if not await self._add_batch(stock, workers):
                        workers.close()
                        await has_work.wait()
                except Refusal as refusal:
                    logger.warning("The stock of %s must wait: %s", stock.name, refusal)
                    await self._world.clock.sleep(_RETRY_AFTER)
        finally:
            workers.close()

    def _at_hand(self, stock: AnyStock) -> _AtHand:
        if stock.name not in self._stocks:
            self._stocks[stock.name] = _AtHand()
        return self._stocks[stock.name]

    async def _add_batch(self, stock: AnyStock, workers: Workers) -> bool:
        await self._read(stock)
        if numbers := self._missing(stock)[:BATCH]:
            numbers = [number for step, number in enumerate(numbers) if number == numbers[0] + step]
            # With the database's own seed, an item that is lost comes back as it was.
            seed = hmac.digest(await self._world.store.secret(), stock.name.encode(), "sha256")
            items = await workers.run(_make, stock.make, numbers, int.from_bytes(seed[:8]))
            await self._world.store.add_stock(stock.name, numbers[0], items)
            await self._read(stock)
            if numbers[0] in self._missing(stock):
                raise Unavailable("What was stored could not be read back.")
        return bool(numbers)

    def _missing(self, stock: AnyStock) -> list[int]:
        at_hand = self._at_hand(stock)
        items = at_hand.items
        gaps = [n for n, item in enumerate(items) if item is None and n not in at_hand.unreadable]
        return [*gaps, *range(len(items), min(stock.size, self._most))]

    async def _read(self, stock: AnyStock) -> None:
        at_hand = self._at_hand(stock)
        async with at_hand.reading:
            first = 0 if at_hand.is_doubted else len(at_hand.before_first_gap())
            doubts = self._doubts
            stored = await self._world.store.read_stock(stock.name, first)
            while doubts != self._doubts:
                doubts = self._doubts
                stored = await self._world.store.read_stock(stock.name)
            if at_hand.is_doubted:
                at_hand.items, at_hand.unreadable, at_hand.is_doubted = [], set(), False
            self._take(stock, stored)
        for waiter in self._waiting:
            waiter.set()

    def _take(self, stock: AnyStock, stored: dict[int, bytes]) -> None:
        at_hand = self._at_hand(stock)
        items, lost = at_hand.items, []
        end = max((n + 1 for n, item in stored.items() if item or n < stock.size), default=0)
        items += [None] * (end - len(items))
        for number in range(len(items)):
            if items[number] is not None or number in at_hand.unreadable:
                continue
            if item := stored.get(number):
                try:
                    items[number] = stock.read(item)
                except Refusal as refusal:
                    logger.error("%s New games leave it out.", refusal)
                    at_hand.unreadable.add(number)
            elif (stock.name, number) not in self.found_lost:
                self.found_lost.add((stock.name, number))
                lost.append(str(number))
        if lost:
            logger.error(
                "These cards of %s are damaged or lost in the database, and are drawn again: %s.",
                stock.name,
                ", ".join(lost),
            )

    async def _at_least(self, count: Callable[[], int], wanted: int) -> None:
        if not await self._wait_for(count, wanted, _GIVE_UP_AFTER):
            raise Unavailable("The cards are still being drawn. Try again.")

    async def _wait_for(self, count: Callable[[], int], wanted: int, seconds: float) -> bool:
        clock = self._world.clock
        deadline = clock.monotonic() + seconds
        while count() < min(wanted, self._most):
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


def _make(make: Callable[[int, int], bytes], numbers: list[int], seed: int) -> list[bytes]:
    return [make(number, seed) for number in numbers]
