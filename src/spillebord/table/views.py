"""A table as each device sees it, in JSON. What devices share is encoded once."""

from collections.abc import Sequence
from typing import Any

from msgspec import Raw, Struct
from msgspec.structs import asdict

from spillebord.games.contract import Result, Seat
from spillebord.table.clock import Countdown
from spillebord.table.commands import Device
from spillebord.table.log import Sitter, encode
from spillebord.table.playing import askers
from spillebord.table.table import Table


class Absence(Struct, frozen=True, gc=False):
    seats: tuple[Seat, ...] = ()
    host: bool = False


class _Shared(Struct, gc=False, omit_defaults=True):
    seq: int
    turn: int
    result: Result | None
    away: tuple[Seat, ...]
    host_away: bool = False
    stoppable: bool = False
    time_left: float | None = None
    window: float | None = None
    counting: bool = False


class _Advice(Struct):
    move: Raw
    looks_right: bool


class _Own(Struct, gc=False, omit_defaults=True):
    device: Device
    mine: tuple[Seat, ...]
    moves: Sequence[Any]
    game: Any
    can_ask: list[Seat] | None = None
    advice: _Advice | None = None


class Views:
    """Call `update` after each change, and then `of` for each device."""

    _table: Table

    def __init__(self) -> None:
        self._revision = -1
        self._lobby = self._shared = b""
        self._public: Raw | None = None
        self._has_helpers = False

    def update(
        self, table: Table, absence: Absence, countdown: Countdown | None, now: float
    ) -> None:
        self._table, play = table, table.play
        if self._revision != table.revision:
            self._revision, self._lobby = table.revision, encode(_lobby(table))[:-1]
            self._has_helpers = any(sitter.helper for sitter in table.sitters)
        shared = _Shared(table.seq, table.turn, None, absence.seats, absence.host)
        self._public = None
        if play is not None:
            shared.result = play.result if play.result.winners else None
            shared.stoppable = play.tempo.stoppable and play.is_on
            if not play.game.has_secrets(play.state):
                self._public = Raw(encode(play.game.rules.view(play.state, ())))
        if countdown is not None:
            left = countdown.opens_at + countdown.window - now
            shared.window, shared.counting = countdown.window, now >= countdown.opens_at
            shared.time_left = round(min(max(left, 0), countdown.window), 2)
        self._shared = b"%b,%b," % (self._lobby, encode(shared)[1:-1])

    def of(self, device: Device) -> bytes:
        table, play = self._table, self._table.play
        mine = table.held.get(device, ())
        own = _Own(device, mine, (), self._public)
        if play is not None:
            for seat in mine:
                own.moves = (*own.moves, *play.moves(seat))
            if self._public is None:
                own.game = play.game.rules.view(play.state, mine)
            if self._has_helpers:
                own.can_ask = askers(play, table.sitters, mine) or None
                if play.advice and play.advice.seat in mine:
                    own.advice = _Advice(play.advice.move, play.advice.looks_right)
        return self._shared + encode(own)[1:]


def _lobby(table: Table) -> dict[str, object]:
    """The part that no move changes."""
    choices, play = table.choices(), table.play
    lobby: dict[str, object] = {
        "game_number": table.game_number,
        "table": {
            "code": table.code,
            "game": table.game_name,
            "options": choices.options,
            "settings": choices.settings,
            "host": table.host,
            "locked": table.locked,
            "paused": play is not None and play.paused,
            "claims": [{"device": device, "seat": seat} for device, seat in table.claims.items()],
        },
        "seats": [_seat(table, sitter) for sitter in table.sitters],
    }
    if play is not None and play.stock_needed:
        lobby["pictures"] = f"api/tables/{table.code}/pictures/{play.address}/"
    return lobby


def _seat(table: Table, sitter: Sitter) -> dict[str, object]:
    aids = None if sitter.device is None else table.aids.get(sitter.device) or None
    fields = {**asdict(sitter), "wins": table.wins.get(sitter.id, 0), "aids": aids}
    return {
        name: value for name, value in fields.items() if value is not None and value is not False
    }
