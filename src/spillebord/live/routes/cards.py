"""The routes for own cards: at a table, and for a device's own deck."""

from contextlib import suppress
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.json import Decoder, encode
from msgspec.structs import replace

from spillebord.errors import NotFound
from spillebord.games.parts import OwnCards
from spillebord.games.registry import all_games, game_named
from spillebord.live.routes.backend import Backend
from spillebord.live.routes.exchange import Answer, Request, Route
from spillebord.live.routes.slow_requests import SlowRequests
from spillebord.live.services import Services
from spillebord.table.decide.cards import check_may_add, check_may_look
from spillebord.table.decide.due import Change
from spillebord.table.facts import CardAdded
from spillebord.table.state import Table


class _Grid(Struct, forbid_unknown_fields=True):
    cells: tuple[str, ...]


class _NewCard(_Grid, forbid_unknown_fields=True):
    person: str | None = None
    id: Annotated[str, Meta(min_length=1, max_length=100)] | None = None


class _AddedAlready(Exception):
    pass


_grid, _new_card = Decoder(_Grid), Decoder(_NewCard)


class CardRoutes:
    def __init__(self, services: Services, backend: Backend, tracings: SlowRequests) -> None:
        self._limits, self._access, self._tracings = services.limits, backend.access, tracings
        self._limits_of_a_card = replace(services.limits, message_bytes=services.limits.card_bytes)

    def routes(self) -> list[Route]:
        return [
            ("POST", "/api/tables/{code}/cards", self._add),
            ("GET", "/api/tables/{code}/cards", self._list),
            ("GET", "/api/tables/{code}/cards/{number}", self._picture),
            ("POST", "/api/games/{game}/card", self._measure),
        ]

    async def _add(self, request: Request, code: str) -> Answer:
        live, device = await self._access.enter(request.sender, code, request.key)
        self._access.count_request(request.sender)
        asked = await request.message(_new_card, self._limits_of_a_card)
        number = 0

        def check(table: Table) -> None:
            nonlocal number
            known = table.own_cards.sent_as(device, asked.id)
            number = known or len(table.own_cards.added) + 1
            if known:
                raise _AddedAlready
            check_may_add(table, device, asked.person, self._limits)

        def added(table: Table) -> Change:
            check(table)
            return [CardAdded(item, device, asked.person, asked.id)]

        with suppress(_AddedAlready):
            check(live.table)
            item = await self._tracings.run(request.until_gone, _own_cards().make, asked.cells)
            await live.change(added)
        return Answer(encode({"card": number}), 201)

    async def _list(self, request: Request, code: str) -> Answer:
        table = await self._looked_over(request, code)
        cards = table.own_cards
        listed = [{"card": n, "person": cards.painter(n, table.seating)} for n in cards.items]
        return Answer(encode({"cards": listed}))

    async def _picture(self, request: Request, code: str, typed: str) -> Answer:
        items = (await self._looked_over(request, code)).own_cards.items
        if (item := {str(number): item for number, item in items.items()}.get(typed)) is None:
            raise NotFound("This table has no such card.")
        return Answer(encode({"picture": _own_cards().picture(item)}), is_worth_packing=True)

    async def _looked_over(self, request: Request, code: str) -> Table:
        live, device = await self._access.enter(request.sender, code, request.key)
        self._access.count_request(request.sender)
        check_may_look(live.context(live.table, device))
        return live.table

    async def _measure(self, request: Request, game_name: str) -> Answer:
        game = game_named(game_name)
        own = game.require(game.own_cards, "own cards")
        self._access.count_request(request.sender)
        asked = await request.message(_grid, self._limits_of_a_card)
        item = await self._tracings.run(request.until_gone, own.make, asked.cells)
        measured = {"picture": own.picture(item), "shares": own.back(item)}
        return Answer(encode(measured), is_worth_packing=True)


def _own_cards() -> OwnCards[Any]:
    """They belong to the table, whichever game it has chosen."""
    return next(own for game in all_games() if (own := game.own_cards))
