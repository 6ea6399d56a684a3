"""The routes under /api/tables."""

import secrets
from typing import Any

from msgspec import Struct
from msgspec.json import Decoder
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from spillebord.errors import BadRequest
from spillebord.server import jobs
from spillebord.server.invitation import invitation
from spillebord.server.messages import answer, encode, read_message
from spillebord.server.site import Site
from spillebord.server.static import Asset, packed_json
from spillebord.table.commands import AnyCommand
from spillebord.table.refusals import NoSuchTable

_PICTURES_KEPT = 256


class _NewTable(Struct, forbid_unknown_fields=True):
    game: str
    options: dict[str, Any] | None = None
    settings: dict[str, Any] | None = None


class _NewKey(Struct, forbid_unknown_fields=True):
    rescue: str | None = None


_new_table = Decoder(_NewTable)
_new_key = Decoder(_NewKey)
_command: Decoder[AnyCommand] = Decoder(AnyCommand)


class TableRoutes:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._hall = site.hall
        self._door = site.door
        self._pictures: dict[tuple[object, ...], Asset] = {}

    def routes(self) -> list[Route]:
        table = "/api/tables/{code}"
        return [
            Route(f"{table}/commands", self._command, methods=["POST"]),
            Route(table, self._view),
            Route(table, self._delete, methods=["DELETE"]),
            Route("/api/tables", self._open, methods=["POST"]),
            Route(f"{table}/keys", self._new_key, methods=["POST"]),
            Route(f"{table}/pictures/{{address}}/{{number}}.svg", self._picture),
            Route(f"{table}/invitation", self._invitation),
            Route(f"{table}/record", self._record),
            Route(f"{table}/review", self._review),
        ]

    async def _open(self, request: Request) -> Response:
        asked = await read_message(request, _new_table, self._site.limits)
        self._door.count_new_table(request)
        code, key = await self._hall.open_table(
            asked.game, asked.options or {}, asked.settings or {}
        )
        return answer({"code": code, "key": key}, 201)

    async def _new_key(self, request: Request) -> Response:
        asked = await read_message(request, _new_key, self._site.limits)
        self._door.check_may_guess(request)
        with self._door.guessing(request):
            room = await self._hall.room(request.path_params["code"])
            if asked.rescue is None:
                key = await self._hall.issue_key(room)
            else:
                with self._site.rescue.using(asked.rescue):
                    key = await self._hall.issue_key(room, as_host=True)
        return answer({"key": key}, 201)

    async def _view(self, request: Request) -> Response:
        room, device = await self._door.enter(request)
        return answer(room.stage.view(device))

    async def _command(self, request: Request) -> Response:
        room, device = await self._door.enter(request)
        command = await read_message(request, _command, self._site.limits)
        return answer({"seq": await room.execute(device, command)})

    async def _delete(self, request: Request) -> Response:
        await self._hall.delete(*await self._door.enter(request))
        return Response(status_code=204)

    async def _invitation(self, request: Request) -> Response:
        room, _ = await self._door.enter(request)
        self._door.count_errand(request)
        page = request.query_params.get("page") or str(request.base_url)
        invited = invitation(room.code, page, self._site.config, self._site.port)
        return packed_json(request, encode(invited))

    async def _record(self, request: Request) -> Response:
        return answer(await self._read_record(request))

    async def _review(self, request: Request) -> Response:
        review = await self._site.reviews.run(jobs.review, await self._read_record(request))
        return packed_json(request, review)

    async def _read_record(self, request: Request) -> bytes:
        room, _ = await self._door.enter(request)
        self._door.count_errand(request)
        game = request.query_params.get("game")
        return await self._hall.record(room, None if game is None else _number(game, "game"))

    async def _picture(self, request: Request) -> Response:
        address = request.path_params["address"]
        number = _number(request.path_params["number"], "picture")
        with self._door.guessing(request):
            try:
                play = (await self._hall.room(request.path_params["code"])).table.play
            except NoSuchTable:
                play = None
            # With no key to ask for, the answer must not tell a right code from a wrong one.
            if play is None or not secrets.compare_digest(address.encode(), play.address.encode()):
                raise NoSuchTable("No game is being played at that address.")
        style = dict(request.query_params)
        asked = (address, number, hash(tuple(style.items())))
        if (picture := self._pictures.get(asked)) is None:
            stock = self._site.house.stockroom.of(play.game)
            svg = play.game.picture(play.materials, play.state, stock, number, style)
            picture = self._pictures[asked] = Asset.of(svg.encode(), ".svg", level=4)
            if len(self._pictures) > _PICTURES_KEPT:
                del self._pictures[next(iter(self._pictures))]
        return picture.response(request, "private, max-age=86400, immutable")


def _number(typed: str, what: str) -> int:
    if not (typed.isascii() and typed.isdecimal() and len(typed) < 10):
        raise BadRequest(f"A {what} is named by a whole number.")
    return int(typed)
