"""What a guest may ask of the device that has the table, beyond the limits that a server has."""

import asyncio
import re

from spillebord.errors import NotFound
from spillebord.live.routes.exchange import Answer, Request, Sender
from spillebord.live.routes.refusals import Busy
from spillebord.live.routes.route_table import RouteTable
from spillebord.live.world import Clock

MOST_WAITING = 200
LONGEST_REST = 5.0

_SERVICE = re.compile(r"/api/games/[^/]+/[^/]+")
_QUICK = re.compile(r"|/commands|/keys|/pictures/.*")


def guests_of(code: str) -> Sender:
    """A guest can come back as anyone, so a table's guests count as one sender."""
    return f"guests of {code}"


class Guests:
    """A browser does slow work in place, so guests' slow requests get half of its time at most."""

    def __init__(self, routes: RouteTable, clock: Clock) -> None:
        self._routes, self._clock = routes, clock
        self._turns = asyncio.Lock()
        self._waiting = 0
        self._rested_at = 0.0

    async def answer(self, code: str, request: Request) -> Answer:
        """A guest reaches the table that it came to, and the games' services."""
        own = re.fullmatch(f"/api/tables/{re.escape(code)}(|/.*)", request.path)
        if not (own or _SERVICE.fullmatch(request.path)):
            raise NotFound("There is nothing at that address.")
        if own and _QUICK.fullmatch(own[1]):
            return await self._routes.answer(request)
        if self._waiting >= MOST_WAITING:
            raise Busy("The host's device has all the requests that it can take. Try again soon.")
        self._waiting += 1
        try:
            async with self._turns:
                return await self._answer_when_rested(request)
        finally:
            self._waiting -= 1

    async def _answer_when_rested(self, request: Request) -> Answer:
        now = self._clock.monotonic
        if (left := self._rested_at - now()) > 0:
            await self._clock.sleep(left)
        began_at = now()
        try:
            return await self._routes.answer(request)
        finally:
            self._rested_at = now() + min(now() - began_at, LONGEST_REST)
