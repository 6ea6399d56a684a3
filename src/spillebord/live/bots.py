"""The bots that a server's tables share."""

import asyncio
import logging
from collections.abc import Iterable
from typing import Any

from spillebord.games.contract import Bot, Decision, Event, Seat
from spillebord.games.registry import game_named
from spillebord.live.stock import Stocks
from spillebord.live.world import World
from spillebord.table.running_game import RunningGame
from spillebord.table.state import Table

logger = logging.getLogger(__name__)

MINDING_LEVEL = "normal"
_MOST_KEPT = 64

_Recipe = tuple[str, str, object]
"""A game's name, a level, and the options."""


class Bots:
    def __init__(self, world: World, stocks: Stocks) -> None:
        self._jobs, self._rng, self._stocks = world.jobs, world.rng, stocks
        self._workers = world.jobs.workers(1)
        self._slow: dict[_Recipe, asyncio.Task[Bot]] = {}

    def prepare_for(self, table: Table) -> list[asyncio.Task[Bot]]:
        """Begin to make those of a game's bots that are slow to make."""
        if (running := table.running) is None or not running.conditions.bots:
            return []
        levels = {seat.bot for seat in table.seating.seats if seat.bot}
        slow = levels.intersection(running.game.slow_bots)
        return [self._making((running.game.name, level, running.options)) for level in slow]

    async def ready_for(self, table: Table) -> None:
        if making := self.prepare_for(table):
            await asyncio.wait(making)

    async def moves(self, table: Table, seats: Iterable[Seat]) -> dict[Seat, Event]:
        """What these seats' bots do, all choosing from the same position."""
        if (running := table.running) is None:
            return {}
        stock = self._stocks.of(running.game)
        decisions = [running.decision(seat, stock, self._rng) for seat in seats]
        return {each.seat: await self._choose(table, running, each) for each in decisions}

    async def _choose(
        self, table: Table, running: RunningGame, decision: Decision[Event, Any]
    ) -> Event:
        """A fault in a bot must not leave people waiting for ever."""
        level = table.seating.seats[decision.seat].bot or MINDING_LEVEL
        try:
            if level in running.game.slow_bots:
                bot = await asyncio.shield(
                    self._making((running.game.name, level, running.options))
                )
            else:
                bot = running.game.bot(level, running.options)
            move: Event = await self._jobs.in_thread(bot, decision)
            if move in decision.moves:
                return move
            logger.error("A bot chose a move that it was not offered; it moves at random.")
        except Exception:
            logger.exception("A bot failed; it moves at random.")
        return decision.rng.choice(decision.moves)

    def close(self) -> None:
        for task in self._slow.values():
            task.cancel()
        self._workers.close()

    def _making(self, recipe: _Recipe) -> asyncio.Task[Bot]:
        task = self._slow.pop(recipe, None)
        if task is None or task.cancelled() or (task.done() and task.exception()):
            task = asyncio.create_task(self._workers.run(_make, *recipe))
        self._slow[recipe] = task
        if len(self._slow) > _MOST_KEPT:
            del self._slow[next(iter(self._slow))]
        return task


def _make(game_name: str, level: str, options: object) -> Bot:
    return game_named(game_name).bot(level, options)
