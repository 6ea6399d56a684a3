"""The routes under /api/tables."""

from collections.abc import Mapping
from hmac import compare_digest
from typing import Any

from msgspec import Struct
from msgspec.json import Decoder, encode

from spillebord.errors import BadRequest
from spillebord.live.ceremonies import Ceremonies
from spillebord.live.review import review
from spillebord.live.routes.access import require_key
from spillebord.live.routes.backend import Backend, require
from spillebord.live.routes.exchange import Answer, Request, Route
from spillebord.live.routes.slow_requests import SlowRequests
from spillebord.live.tables import Tables
from spillebord.table.commands import AnyCommand
from spillebord.table.records import Finished
from spillebord.table.refusals import NoSuchTable
from spillebord.table.running_game import RunningGame

PICTURES_KEPT = 256


class _NewTable(Struct, forbid_unknown_fields=True):
    game: str
    options: dict[str, Any] | None = None
    settings: dict[str, Any] | None = None
    later_settings: dict[str, dict[str, Any]] | None = None
    password: str | None = None


class _NewKey(Struct, forbid_unknown_fields=True):
    rescue: str | None = None
    key: str | None = None
    knock: str | None = None


_new_table = Decoder(_NewTable)
_new_key = Decoder(_NewKey)
_command: Decoder[AnyCommand] = Decoder(AnyCommand)


class TableRoutes:
    def __init__(self, tables: Tables, backend: Backend, reviews: SlowRequests) -> None:
        self._tables, self._limits = tables, tables.services.limits
        self._backend, self._access = backend, backend.access
        self._reviews = reviews
        self._ceremonies = Ceremonies(tables.services)
        self._pictures: dict[tuple[object, ...], bytes] = {}

    def routes(self) -> list[Route]:
        return [
            ("POST", "/api/tables/{code}/commands", self._command),
            ("GET", "/api/tables/{code}", self._view),
            ("DELETE", "/api/tables/{code}", self._delete),
            ("POST", "/api/tables", self._open),
            ("POST", "/api/tables/{code}/keys", self._new_key),
            ("GET", "/api/tables/{code}/pictures/{address}/{number}.svg", self._picture),
            ("GET", "/api/tables/{code}/invitation", self._invitation),
            ("GET", "/api/tables/{code}/record", self._record),
            ("GET", "/api/tables/{code}/review", self._review),
            ("GET", "/api/tables/{code}/awards", self._awards),
            ("GET", "/api/tables/{code}/results.csv", self._results),
            ("GET", "/api/tables/{code}/answers.csv", self._answers),
        ]

    async def _open(self, request: Request) -> Answer:
        asked = await request.message(_new_table, self._limits)
        self._backend.check_password(request.sender, asked.password or request.password)
        self._access.count_new_table(request.sender)
        choices = asked.options or {}, asked.settings or {}, asked.later_settings
        code, key = await self._tables.open(asked.game, *choices, await self._backend.new_code())
        return Answer(encode({"code": code, "key": key}), 201)

    async def _new_key(self, request: Request, code: str) -> Answer:
        """Also where no other device can come, since a tab that has lost its key asks for one."""
        asked = await request.message(_new_key, self._limits)
        self._access.check_may_guess(request.sender)
        async with self._access.guessing(request.sender, code, key=None):
            live = await self._tables.find(code)
            if asked.rescue is None:
                key = await self._tables.issue_key(live, asked.knock)
            else:
                with require(self._backend.can.rescue, "A rescue code").using(asked.rescue):
                    key = await self._tables.rescue(live, asked.key)
        return Answer(encode({"key": key}), 201)

    async def _view(self, request: Request, code: str) -> Answer:
        live, device = await self._access.enter(request.sender, code, request.key)
        return Answer(live.publisher.view(device))

    async def _command(self, request: Request, code: str) -> Answer:
        live, device = await self._access.enter(request.sender, code, request.key)
        command = await request.message(_command, self._limits)
        return Answer(encode({"seq": await live.execute(device, command)}))

    async def _delete(self, request: Request, code: str) -> Answer:
        async with self._access.guessing(request.sender, code, request.key):
            await self._tables.delete(code, require_key(request.key))
        return Answer(b"", 204, media_type=None, keep=None)

    async def _invitation(self, request: Request, code: str) -> Answer:
        invite = require(self._backend.can.invite, "An invitation")
        live, _ = await self._access.enter(request.sender, code, request.key)
        self._access.count_request(request.sender)
        page = request.query.get("page") or request.front_page()
        return Answer(encode(invite(live.code, page)), is_worth_packing=True)

    async def _record(self, request: Request, code: str) -> Answer:
        return Answer(await self._tables.record(await self._asked_game(request, code)))

    async def _review(self, request: Request, code: str) -> Answer:
        record = await self._tables.record(await self._asked_game(request, code))
        reviewed = await self._reviews.run(request.until_gone, review, record)
        return Answer(reviewed, is_worth_packing=True)

    async def _awards(self, request: Request, code: str) -> Answer:
        live, _ = await self._access.enter(request.sender, code, request.key)
        self._access.count_request(request.sender)
        return Answer(await self._ceremonies.of(live, _game_number(request.query)))

    async def _results(self, request: Request, code: str) -> Answer:
        from spillebord.live.results import Wording, results_csv

        game = await self._asked_game(request, code)
        wording = Wording.asked(request.query, request.language)
        name = f"{game.running.game.name}-{game.number}.csv"
        return Answer(results_csv(game, wording), media_type="text/csv", file_name=name)

    async def _answers(self, request: Request, code: str) -> Answer:
        from spillebord.live.results import Wording, answers_csv

        game, services = await self._asked_game(request, code), self._tables.services
        wording, running = Wording.asked(request.query, request.language), game.running
        await services.stocks.fetch(running.game, running.stock_needed)
        stock = services.stocks.of(running.game)
        file = await services.jobs.in_thread(answers_csv, game, wording, stock)
        name = f"{running.game.name}-{game.number}-answers.csv"
        return Answer(file, media_type="text/csv", file_name=name, is_worth_packing=True)

    async def _asked_game(self, request: Request, code: str) -> Finished:
        self._access.count_request(request.sender)
        number = _game_number(request.query)
        async with self._access.guessing(request.sender, code, request.key):
            return await self._tables.finished(code, require_key(request.key), number)

    async def _picture(self, request: Request, code: str, address: str, typed: str) -> Answer:
        number, style = _whole_number(typed, "picture"), request.query
        if (running := await self._game_at(code, address)) is None:
            # A wrong code and a wrong address are answered alike, so neither is a guess.
            self._access.count_request(request.sender)
            raise NoSuchTable("No game is being played at that address.")
        asked = (address, number, hash(tuple(style.items())))
        if (svg := self._pictures.get(asked)) is None:
            game, stocks = running.game, self._tables.services.stocks
            draw = game.require(game.stock, "pictures").picture
            drawn = draw(running.materials, running.state, stocks.of(game), number, style)
            svg = self._pictures[asked] = drawn.encode()
            if len(self._pictures) > PICTURES_KEPT:
                del self._pictures[next(iter(self._pictures))]
        return Answer(svg, media_type="image/svg+xml", is_worth_packing=True, keep="unchanging")

    async def _game_at(self, code: str, address: str) -> RunningGame | None:
        try:
            running = (await self._tables.find(code)).table.running
        except NoSuchTable:
            return None
        is_there = running and compare_digest(address.encode(), running.address.encode())
        return running if is_there else None


def _game_number(query: Mapping[str, str]) -> int | None:
    return _whole_number(query["game"], "game") if "game" in query else None


def _whole_number(typed: str, what: str) -> int:
    if not (typed.isascii() and typed.isdecimal() and len(typed) < 10):
        raise BadRequest(f"A {what} is named by a whole number.")
    return int(typed)
