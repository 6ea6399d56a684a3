"""The bots that a server's tables share."""

import asyncio
import logging
import math
from collections.abc import Iterable
from typing import Any

from spillebord.errors import NeedsServer
from spillebord.games.contract import Bot, Decision, Event, Seat, random_bot
from spillebord.games.parts import LostCard
from spillebord.games.registry import game_named
from spillebord.live.slow_bots import LastSeen, Recipe, SlowBots
from spillebord.live.stock import Stocks
from spillebord.live.world import World
from spillebord.table.running_game import RunningGame
from spillebord.table.state import Table

logger = logging.getLogger(__name__)

MINDING_LEVEL = "normal"


class Bots:
    def __init__(self, world: World, stocks: Stocks) -> None:
        self._jobs, self._rng, self._stocks = world.jobs, world.rng, stocks
        self._slow = SlowBots(world)
        self._only_prepared = world.only_prepared

    def check_can_play(self, table: Table) -> None:
        if self._only_prepared:
            for name, level, options in _recipes(table):
                if (prepared := game_named(name).prepared) and options not in prepared.options:
                    raise NeedsServer(f"With these options, the bot {level} needs a server.")

    def prepare_for(
        self, table: Table, last_seen: LastSeen = lambda: math.inf
    ) -> list[asyncio.Future[bool]]:
        """Begin to make the slow bots of the table's game, and drop those of its last one."""
        return self._slow.want(table.code, _recipes(table), last_seen)

    def forget(self, code: str) -> None:
        self.prepare_for(Table(code))

    async def ready_for(self, table: Table) -> bool:
        """`False` if the game came to an end first."""
        return all([await asyncio.shield(answer) for answer in self.prepare_for(table)])

    async def moves(self, table: Table, seats: Iterable[Seat]) -> list[Event]:
        """What these seats' bots do, all choosing from the same position."""
        if (running := table.running) is None:
            return []
        stock = self._stocks.of(running.game)
        decisions = [running.decision(seat, stock, self._rng) for seat in seats]
        return [await self._choose(table, running, each) for each in decisions]

    def close(self) -> None:
        self._slow.close()

    async def _choose(
        self, table: Table, running: RunningGame, decision: Decision[Event, Any]
    ) -> Event:
        """A fault in a bot must not leave people waiting for ever."""
        try:
            bot = await self._bot(table, running, decision.seat)
            move: Event = await self._jobs.in_thread(bot, decision)
            if move in decision.moves:
                return move
            logger.error("A bot chose a move that it was not offered; it moves at random.")
        except LostCard:
            pass
        except Exception:
            logger.exception("A bot failed; it moves at random.")
        return decision.rng.choice(decision.moves)

    async def _bot(self, table: Table, running: RunningGame, seat: Seat) -> Bot:
        level = table.seating.seats[seat].bot or MINDING_LEVEL
        if level not in running.game.slow_bots:
            return running.game.bot(level, running.options)
        await self.ready_for(table)
        return self._slow.made((running.game.name, level, running.options)) or random_bot


def _recipes(table: Table) -> list[Recipe]:
    """Those of the slow bots in the table's game."""
    if (running := table.running) is None or not running.conditions.bots:
        return []
    levels = {seat.bot for seat in table.seating.seats if seat.bot}
    slow = levels.intersection(running.game.slow_bots)
    return [(running.game.name, level, running.options) for level in slow]
