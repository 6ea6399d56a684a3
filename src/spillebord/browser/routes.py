"""Those routes of docs/api.md that the page needs on one device."""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote, urlsplit

from msgspec.json import Decoder, encode

from spillebord.browser.stock import SiteStock
from spillebord.errors import NotFound, TooLarge
from spillebord.games.registry import game_named
from spillebord.live import requests
from spillebord.live.ceremonies import Ceremonies
from spillebord.live.messages import parse
from spillebord.live.tables import Tables
from spillebord.table.commands import AnyCommand
from spillebord.texts import nearest_language

_new_table = Decoder(requests.NewTable)
_command: Decoder[AnyCommand] = Decoder(AnyCommand)


class Request(NamedTuple):
    method: str
    address: str
    key: str
    body: bytes


class Answer(NamedTuple):
    body: bytes
    status: int = 200
    media_type: str = "application/json"


class Routes:
    def __init__(self, tables: Tables, site: SiteStock) -> None:
        self._tables, self._services, self._site = tables, tables.services, site
        self._reviewers = tables.services.jobs.workers(1)
        self._ceremonies = Ceremonies(tables.services)
        self._cards: dict[str, list[object]] = {}

    async def answer(self, request: Request) -> Answer:
        limits, address = self._services.limits, urlsplit(request.address)
        if len(request.body) > limits.upload_bytes:
            raise TooLarge(f"A request holds at most {limits.upload_bytes} bytes.")
        match request.method, [unquote(part) for part in address.path.split("/")]:
            case "POST", ["api", "tables"]:
                asked = parse(request.body, _new_table, limits)
                return Answer(encode(await requests.open_table(self._tables, asked)), 201)
            case "POST", ["api", "games", game, service]:
                return Answer(self._serve(game, service, request.body))
            case "POST", ["api", "review"]:
                return Answer(await self._reviewers.run(requests.review, request.body))
            case _, ["api", "tables", code, *rest]:
                return await self._at_table(request, code, rest, dict(parse_qsl(address.query)))
        raise NotFound("There is nothing at that address.")

    def _serve(self, game_name: str, name: str, body: bytes) -> bytes:
        """From the site's own cards, which are the same on every device."""
        game = game_named(game_name)
        if game_name not in self._cards:
            stock = game.stock
            self._cards[game_name] = (
                [*map(stock.read, self._site.items[stock.name])] if stock else []
            )
        service, cards = requests.service_named(game, name), self._cards[game_name]
        return requests.serve(service, body, cards, self._site.secret, self._services.clock)

    async def _at_table(
        self, request: Request, code: str, rest: list[str], query: Mapping[str, str]
    ) -> Answer:
        tables, key, number = self._tables, request.key, requests.game_number(query)
        match request.method, rest:
            case "GET", []:
                live, device = await tables.enter(code, key)
                return Answer(live.publisher.view(device))
            case "DELETE", []:
                await tables.delete(*await tables.enter(code, key))
                return Answer(b"", 204)
            case "POST", ["commands"]:
                live, device = await tables.enter(code, key)
                command = parse(request.body, _command, self._services.limits)
                return Answer(encode({"seq": await live.execute(device, command)}))
            case "POST", ["keys"]:
                return Answer(encode({"key": await tables.issue_key(await tables.find(code))}), 201)
            case "GET", ["pictures", address, name]:
                running = (await tables.find(code)).table.running
                if running is not None and running.address == address:
                    card = requests.whole_number(name.removesuffix(".svg"), "picture")
                    svg = requests.picture(self._services, running, card, query)
                    return Answer(svg.encode(), media_type="image/svg+xml")
            case "GET", ["awards"]:
                live, _ = await tables.enter(code, key)
                return Answer(await self._ceremonies.of(live, number))
            case "GET", ["record"]:
                return Answer(await tables.record(await tables.finished(code, key, number)))
            case "GET", ["review"]:
                record = await tables.record(await tables.finished(code, key, number))
                return Answer(await self._reviewers.run(requests.review, record))
            case "GET", ["results.csv"]:
                from spillebord.printing.results import results_csv

                language = nearest_language(query.get("lang", ""))
                results = results_csv(await tables.finished(code, key, number), language)
                return Answer(results, media_type="text/csv")
        raise NotFound("There is nothing at that address.")
