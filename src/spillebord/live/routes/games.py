"""The routes that need no table: the list of games, their services, reviews and PDFs."""

from datetime import UTC, datetime
from typing import Any

from msgspec.json import Decoder, encode
from msgspec.structs import replace

from spillebord.errors import NotFound
from spillebord.games.contract import LEVELS
from spillebord.games.game import AnyGame
from spillebord.games.parts import ServiceRequest
from spillebord.games.registry import all_games, game_named
from spillebord.live.review import review
from spillebord.live.routes.backend import Abilities, Backend, require
from spillebord.live.routes.exchange import Answer, Request, Route
from spillebord.live.routes.slow_requests import SlowRequests
from spillebord.live.services import Services
from spillebord.table.limits import Limits

_fields = Decoder(dict[str, Any])


class GameRoutes:
    def __init__(
        self, services: Services, backend: Backend, reviews: SlowRequests, pdfs: SlowRequests
    ) -> None:
        self._limits, self._clock, self._rng = services.limits, services.clock, services.rng
        self._backend, self._reviews, self._pdfs = backend, reviews, pdfs

    def routes(self) -> list[Route]:
        return [
            ("GET", "/api/games", self._games),
            ("POST", "/api/games/{game}/print", self._print),
            ("POST", "/api/games/{game}/print-deck", self._print_deck),
            ("POST", "/api/games/{game}/{service}", self._service),
            ("POST", "/api/review", self._review),
        ]

    async def _games(self, request: Request) -> Answer:
        return Answer(encode(games_on_offer(self._backend.can)), is_worth_packing=True)

    async def _print(self, request: Request, game_name: str) -> Answer:
        return await self._pdf(request, game_name, self._limits)

    async def _print_deck(self, request: Request, game_name: str) -> Answer:
        """The same, with room for a deck of own cards in the order."""
        limits = replace(self._limits, message_bytes=self._limits.upload_bytes)
        return await self._pdf(request, game_name, limits)

    async def _pdf(self, request: Request, game_name: str, limits: Limits) -> Answer:
        job_for = require(self._backend.can.print_to_order, "A PDF to order")
        self._backend.check_password(request.sender, request.password)
        game = game_named(game_name)
        make, order = job_for(game.name, await request.message(_fields, limits))
        pdf = await self._pdfs.run(request.until_gone, make, order)
        return Answer(pdf, media_type="application/pdf", file_name=f"{game.name}.pdf", keep=None)

    async def _service(self, request: Request, game_name: str, name: str) -> Answer:
        game = game_named(game_name)
        if (service := game.services.get(name)) is None:
            raise NotFound("This game has no such service.")
        self._backend.access.count_request(request.sender)
        body = await request.read(self._limits.message_bytes)
        stock, secret = await self._backend.stock_and_secret(game)
        # In UTC, so that servers in different places agree on the day.
        today = datetime.fromtimestamp(self._clock.wall(), UTC).date()
        answered = service(ServiceRequest(body, stock, secret, today, self._rng))
        return Answer(encode(answered), is_worth_packing=True)

    async def _review(self, request: Request) -> Answer:
        self._backend.check_password(request.sender, request.password)
        self._backend.access.count_request(request.sender)
        record = await request.read(self._limits.upload_bytes)
        reviewed = await self._reviews.run(request.until_gone, review, record)
        return Answer(reviewed, is_worth_packing=True)


def games_on_offer(can: Abilities) -> dict[str, Any]:
    return {"games": [_facts(game) for game in all_games()], "levels": LEVELS, "can": can.words()}


def _facts(game: AnyGame) -> dict[str, object]:
    return {
        "name": game.name,
        "options": game.options_type(),
        "settings": game.settings_type(),
        "presets": game.presets,
        "aids": tuple(game.aids),
        "has_helper": game.helper is not None,
        "has_review": game.reviewer is not None,
        "has_print": game.printed is not None,
        "seats": (game.seats[0], game.seats[-1]),
    }
