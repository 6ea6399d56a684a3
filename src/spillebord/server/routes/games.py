"""The routes that need no table: the list of games, their services, reviews and PDFs."""

from datetime import UTC, datetime
from typing import Any

from msgspec.json import Decoder
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from spillebord.errors import NotFound
from spillebord.games.contract import LEVELS
from spillebord.games.game import AnyGame
from spillebord.games.parts import ServiceRequest
from spillebord.games.registry import all_games, game_named
from spillebord.server import jobs
from spillebord.server.context import Context
from spillebord.server.messages import encode, read_body, read_message
from spillebord.server.static import packed_json

_fields = Decoder(dict[str, Any])


class GameRoutes:
    def __init__(self, context: Context) -> None:
        self._context = context

    def routes(self) -> list[Route]:
        return [
            Route("/api/games", self._games),
            Route("/api/games/{game}/print", self._print, methods=["POST"]),
            Route("/api/games/{game}/{service}", self._service, methods=["POST"]),
            Route("/api/review", self._review, methods=["POST"]),
        ]

    async def _games(self, request: Request) -> Response:
        games = [_facts(game) for game in all_games()]
        return packed_json(request, encode({"games": games, "levels": LEVELS}))

    async def _print(self, request: Request) -> Response:
        from spillebord import printing

        self._context.password.check(request)
        game = game_named(request.path_params["game"])
        fields = await read_message(request, _fields, self._context.limits)
        order = printing.read_request(game.name, fields)
        pdf = await self._context.pdfs.run(request.receive, printing.make_pdf, order)
        headers = {"Content-Disposition": f'attachment; filename="{game.name}.pdf"'}
        return Response(pdf, headers=headers, media_type="application/pdf")

    async def _service(self, request: Request) -> Response:
        context, game = self._context, game_named(request.path_params["game"])
        if (service := game.services.get(request.path_params["service"])) is None:
            raise NotFound("This game has no such service.")
        context.access.count_request(request)
        body = await read_body(request, context.limits.message_bytes)
        stock = await context.services.stocks.for_a_service(game)
        secret = await context.services.store.secret()
        # In UTC, so that servers in different places agree on the day.
        today = datetime.fromtimestamp(context.services.clock.wall(), UTC).date()
        return packed_json(request, encode(service(ServiceRequest(body, stock, secret, today))))

    async def _review(self, request: Request) -> Response:
        self._context.password.check(request)
        self._context.access.count_request(request)
        record = await read_body(request, self._context.limits.upload_bytes)
        review = await self._context.reviews.run(request.receive, jobs.review, record)
        return packed_json(request, review)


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
