"""The routes that need no table: the list of games, their services, reviews and PDFs."""

from typing import Any

from msgspec.json import Decoder
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from spillebord.games.registry import game_named
from spillebord.live import requests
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
        return packed_json(request, encode(requests.games_on_offer()))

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
        service = requests.service_named(game, request.path_params["service"])
        context.access.count_request(request)
        body = await read_body(request, context.limits.message_bytes)
        stock = await context.services.stocks.for_a_service(game)
        secret = await context.services.store.secret()
        answered = requests.serve(service, body, stock, secret, context.services.clock)
        return packed_json(request, answered)

    async def _review(self, request: Request) -> Response:
        self._context.password.check(request)
        self._context.access.count_request(request)
        record = await read_body(request, self._context.limits.upload_bytes)
        review = await self._context.reviews.run(request.receive, requests.review, record)
        return packed_json(request, review)
