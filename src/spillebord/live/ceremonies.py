"""Every device asks for a game's awards in the same moment, and they are worked out once."""

import asyncio
from weakref import WeakKeyDictionary

from msgspec.json import encode

from spillebord.games.awards import Ceremony
from spillebord.live.live_table import LiveTable
from spillebord.live.services import Services
from spillebord.table.records import Finished, Span


class Ceremonies:
    """Keeps the one that was last asked for at each table, while that table is in memory."""

    def __init__(self, services: Services) -> None:
        self._jobs = services.jobs
        self._kept: WeakKeyDictionary[LiveTable, tuple[Span, bytes]] = WeakKeyDictionary()
        self._turns: WeakKeyDictionary[LiveTable, asyncio.Lock] = WeakKeyDictionary()

    async def of(self, live: LiveTable, number: int | None) -> bytes:
        async with self._turns.setdefault(live, asyncio.Lock()):
            span = live.log.spans.of(live.table, number)
            kept = self._kept.get(live)
            if kept is None or kept[0] is not span:
                done = await live.log.finished(number)
                kept = self._kept[live] = span, await self._jobs.in_thread(_ceremony, done)
            return kept[1]


def _ceremony(done: Finished) -> bytes:
    game = done.running.game
    ceremony = game.require(game.ceremony, "awards")(done.replay())
    # What a bot did while it minded a seat is no person's feat.
    minded, moment = done.running.was_minded, ceremony.moment
    awards = [award for award in ceremony.awards if award.seat not in minded]
    moment = None if moment and moment.seat in minded else moment
    return encode(Ceremony(moment, awards, ceremony.own_card))
