"""Finds the route that answers a request. docs/api.md lists them."""

import re

from spillebord.errors import NotFound
from spillebord.live.routes.backend import Backend
from spillebord.live.routes.cards import CardRoutes
from spillebord.live.routes.exchange import Answer, Request
from spillebord.live.routes.games import GameRoutes
from spillebord.live.routes.refusals import WrongMethod
from spillebord.live.routes.slow_requests import SlowRequests
from spillebord.live.routes.tables import TableRoutes
from spillebord.live.tables import Tables


class RouteTable:
    def __init__(self, tables: Tables, backend: Backend) -> None:
        services = tables.services
        self._pdfs = SlowRequests("PDFs", services.limits.pdfs_at_once, services)
        self._reviews = SlowRequests("reviews", services.limits.reviews_at_once, services)
        self._tracings = SlowRequests("cards", services.limits.cards_at_once, services)
        routes = [
            *TableRoutes(tables, backend, self._reviews).routes(),
            *CardRoutes(services, backend, self._tracings).routes(),
            *GameRoutes(services, backend, self._reviews, self._pdfs).routes(),
        ]
        self._routes = [(method, _pattern(address), answer) for method, address, answer in routes]

    async def answer(self, request: Request) -> Answer:
        """Raises a `Refusal`. HEAD is answered as GET, and the carrier leaves the body out."""
        asked = "GET" if request.method == "HEAD" else request.method
        for method, pattern, answer in self._routes:
            if method == asked and (found := pattern.fullmatch(request.path)):
                return await answer(request, *found.groups())
        if any(pattern.fullmatch(request.path) for _, pattern, _ in self._routes):
            raise WrongMethod
        raise NotFound("There is nothing at that address.")

    def close(self) -> None:
        self._pdfs.close()
        self._reviews.close()
        self._tracings.close()


def _pattern(address: str) -> re.Pattern[str]:
    return re.compile("([^/]+)".join(map(re.escape, re.split(r"\{\w+\}", address))))
