"""Making the bots that take seconds to make: one at a time, for those who are waiting."""

import asyncio
import logging
import math
from collections.abc import Callable, Collection
from typing import NamedTuple

from spillebord.games.contract import Bot
from spillebord.games.registry import game_named
from spillebord.live.world import Timer, World

logger = logging.getLogger(__name__)

_MOST_KEPT = 64
_LOOK_AGAIN_AFTER = 1.0

Recipe = tuple[str, str, object]
"""A game's name, a level, and the options."""

LastSeen = Callable[[], float]
"""When somebody was last at a table; infinite while somebody is connected."""


class _Asker(NamedTuple):
    last_seen: LastSeen
    answer: asyncio.Future[bool]


class SlowBots:
    def __init__(self, world: World) -> None:
        self._clock = world.clock
        self._workers = world.jobs.workers(1)
        self._made: dict[Recipe, Bot] = {}
        self._wanted: dict[Recipe, dict[str, _Asker]] = {}
        self._making: tuple[Recipe, asyncio.Task[None]] | None = None
        self._timer: Timer | None = None

    def made(self, recipe: Recipe) -> Bot | None:
        return self._made.get(recipe)

    def want(
        self, code: str, recipes: Collection[Recipe], last_seen: LastSeen
    ) -> list[asyncio.Future[bool]]:
        """From now on, this table wants these bots and no others.

        Each that is still to be made has a future, which is false if the table stops wanting it.
        """
        changed, answers = False, []
        for recipe, askers in list(self._wanted.items()):
            if code in askers and recipe not in recipes:
                changed = True
                askers.pop(code).answer.set_result(False)
                if not askers:
                    del self._wanted[recipe]
        for recipe in recipes:
            if recipe in self._made:
                self._made[recipe] = self._made.pop(recipe)
                continue
            if code not in (askers := self._wanted.setdefault(recipe, {})):
                changed = True
                askers[code] = _Asker(last_seen, asyncio.get_running_loop().create_future())
            answers.append(askers[code].answer)
        if changed:
            self._choose_what_to_make()
        return answers

    def close(self) -> None:
        self._wanted.clear()
        self._choose_what_to_make()
        self._workers.close()

    def _choose_what_to_make(self) -> None:
        """A table that nobody is connected to comes last, and gives way even if it has begun."""
        seen = {
            recipe: max(asker.last_seen() for asker in askers.values())
            for recipe, askers in self._wanted.items()
        }
        first = max(seen, key=seen.__getitem__, default=None)
        if self._making is not None:
            recipe, task = self._making
            if recipe not in seen or seen[recipe] < max(seen.values()) == math.inf:
                task.cancel()
                self._making = None
        if self._making is None and first is not None:
            self._making = first, asyncio.create_task(self._make(first))
        if self._timer is not None:
            self._timer.cancel()
        if len(seen) > 1:
            self._timer = self._clock.call_later(_LOOK_AGAIN_AFTER, self._choose_what_to_make)

    async def _make(self, recipe: Recipe) -> None:
        try:
            self._made[recipe] = await self._workers.run(_bot, *recipe)
        except Exception:
            logger.exception("A bot could not be made.")
        if len(self._made) > _MOST_KEPT:
            del self._made[next(iter(self._made))]
        for asker in self._wanted.pop(recipe).values():
            asker.answer.set_result(True)
        self._making = None
        self._choose_what_to_make()


def _bot(game_name: str, level: str, options: object) -> Bot:
    return game_named(game_name).bot(level, options)
