"""The routes under /api/tables."""

import secrets

from msgspec import Struct
from msgspec.json import Decoder
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from spillebord.live import requests
from spillebord.server.access import bearer
from spillebord.server.context import Context
from spillebord.server.invitation import invitation
from spillebord.server.messages import answer, encode, read_message
from spillebord.server.static import Asset, packed_json
from spillebord.table.commands import AnyCommand
from spillebord.table.records import Finished
from spillebord.table.refusals import NoSuchTable
from spillebord.texts import Language, nearest_language

_PICTURES_KEPT = 256


class _NewKey(Struct, forbid_unknown_fields=True):
    rescue: str | None = None
    key: str | None = None
    knock: str | None = None


_new_table = Decoder(requests.NewTable)
_new_key = Decoder(_NewKey)
_command: Decoder[AnyCommand] = Decoder(AnyCommand)


class TableRoutes:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._tables = context.tables
        self._access = context.access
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
            Route(f"{table}/awards", self._awards),
            Route(f"{table}/results.csv", self._results),
        ]

    async def _open(self, request: Request) -> Response:
        asked = await read_message(request, _new_table, self._context.limits)
        self._context.password.check(request, asked.password)
        self._access.count_new_table(request)
        return answer(await requests.open_table(self._tables, asked), 201)

    async def _new_key(self, request: Request) -> Response:
        asked = await read_message(request, _new_key, self._context.limits)
        self._access.check_may_guess(request)
        with self._access.guessing(request):
            live = await self._tables.find(request.path_params["code"])
            if asked.rescue is None:
                key = await self._tables.issue_key(live, asked.knock)
            else:
                with self._context.rescue.using(asked.rescue):
                    key = await self._tables.rescue(live, asked.key)
        return answer({"key": key}, 201)

    async def _view(self, request: Request) -> Response:
        live, device = await self._access.enter(request)
        return answer(live.publisher.view(device))

    async def _command(self, request: Request) -> Response:
        live, device = await self._access.enter(request)
        command = await read_message(request, _command, self._context.limits)
        return answer({"seq": await live.execute(device, command)})

    async def _delete(self, request: Request) -> Response:
        await self._tables.delete(*await self._access.enter(request))
        return Response(status_code=204)

    async def _invitation(self, request: Request) -> Response:
        live, _ = await self._access.enter(request)
        self._access.count_request(request)
        page = request.query_params.get("page") or str(request.base_url)
        invited = invitation(live.code, page, self._context.config, self._context.port)
        return packed_json(request, encode(invited))

    async def _record(self, request: Request) -> Response:
        return answer(await self._read_record(request))

    async def _review(self, request: Request) -> Response:
        record = await self._read_record(request)
        review = await self._context.reviews.run(request.receive, requests.review, record)
        return packed_json(request, review)

    async def _awards(self, request: Request) -> Response:
        live, _ = await self._access.enter(request)
        self._access.count_request(request)
        return answer(
            await self._context.ceremonies.of(live, requests.game_number(request.query_params))
        )

    async def _results(self, request: Request) -> Response:
        from spillebord.printing.results import results_csv

        game = await self._asked_game(request)
        name = f"{game.running.game.name}-{game.number}.csv"
        headers = {
            "Content-Disposition": f'attachment; filename="{name}"',
            "Cache-Control": "no-store",
        }
        return Response(results_csv(game, _language(request)), 200, headers, "text/csv")

    async def _read_record(self, request: Request) -> bytes:
        return await self._tables.record(await self._asked_game(request))

    async def _asked_game(self, request: Request) -> Finished:
        self._access.count_request(request)
        number = requests.game_number(request.query_params)
        with self._access.guessing(request):
            return await self._tables.finished(request.path_params["code"], bearer(request), number)

    async def _picture(self, request: Request) -> Response:
        address = request.path_params["address"]
        number = requests.whole_number(request.path_params["number"], "picture")
        with self._access.guessing(request):
            try:
                running = (await self._tables.find(request.path_params["code"])).table.running
            except NoSuchTable:
                running = None
            # With no key to ask for, the answer must not tell a right code from a wrong one.
            if running is None or not secrets.compare_digest(
                address.encode(), running.address.encode()
            ):
                raise NoSuchTable("No game is being played at that address.")
        style = dict(request.query_params)
        asked = (address, number, hash(tuple(style.items())))
        if (picture := self._pictures.get(asked)) is None:
            svg = requests.picture(self._context.services, running, number, style)
            picture = self._pictures[asked] = Asset.of(svg.encode(), ".svg", level=4)
            if len(self._pictures) > _PICTURES_KEPT:
                del self._pictures[next(iter(self._pictures))]
        return picture.response(request, "private, max-age=86400, immutable")


def _language(request: Request) -> Language:
    asked = request.query_params.get("lang") or request.headers.get("accept-language", "")
    return nearest_language(asked)
