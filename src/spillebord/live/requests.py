"""What a device asks for outside its conversation, whatever carries the request."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

from msgspec import Struct
from msgspec.json import encode

from spillebord.errors import BadRequest, NotFound
from spillebord.games.contract import LEVELS
from spillebord.games.game import AnyGame
from spillebord.games.parts import Service, ServiceRequest
from spillebord.games.record import RefusedEvent, replay
from spillebord.games.registry import all_games
from spillebord.live.services import Services
from spillebord.live.tables import Tables
from spillebord.live.world import Clock
from spillebord.table.running_game import RunningGame


class NewTable(Struct, forbid_unknown_fields=True):
    game: str
    options: dict[str, Any] | None = None
    settings: dict[str, Any] | None = None
    later_settings: dict[str, dict[str, Any]] | None = None
    password: str | None = None


async def open_table(tables: Tables, asked: NewTable) -> dict[str, str]:
    code, key = await tables.open(
        asked.game, asked.options or {}, asked.settings or {}, asked.later_settings
    )
    return {"code": code, "key": key}


def games_on_offer() -> dict[str, Any]:
    return {"games": [_facts(game) for game in all_games()], "levels": LEVELS}


def service_named(game: AnyGame, name: str) -> Service:
    if (service := game.services.get(name)) is None:
        raise NotFound("This game has no such service.")
    return service


def serve(service: Service, body: bytes, stock: Sequence[Any], secret: bytes, at: Clock) -> bytes:
    # In UTC, so that servers in different places agree on the day.
    today = datetime.fromtimestamp(at.wall(), UTC).date()
    return encode(service(ServiceRequest(body, stock, secret, today)))


def picture(services: Services, running: RunningGame, number: int, style: Mapping[str, str]) -> str:
    game = running.game
    return game.require(game.stock, "pictures").picture(
        running.materials, running.state, services.stocks.of(game), number, style
    )


def review(record: bytes) -> bytes:
    """Takes seconds."""
    try:
        played = replay(record)
    except RefusedEvent as refused:
        raise refused.as_bad_record() from None
    game = played.game
    return encode(
        {
            "game": game.name,
            "seats": played.names,
            "badges": list(played.badges),
            "result": played.result,
            "review": game.require(game.reviewer, "review").review(played),
        }
    )


def game_number(query: Mapping[str, str]) -> int | None:
    return whole_number(query["game"], "game") if "game" in query else None


def whole_number(typed: str, what: str) -> int:
    if not (typed.isascii() and typed.isdecimal() and len(typed) < 10):
        raise BadRequest(f"A {what} is named by a whole number.")
    return int(typed)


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
