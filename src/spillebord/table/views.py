"""A table as each device sees it. docs/api.md explains the fields."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar, TypeVarTuple, cast

from msgspec import Struct
from msgspec.structs import replace

from spillebord.games.contract import Result, Seat
from spillebord.table.calls import Eye
from spillebord.table.commands import Device, SeatId
from spillebord.table.facts import encode, raw
from spillebord.table.match import Match
from spillebord.table.running_game import Choices
from spillebord.table.schedule import Countdown
from spillebord.table.seating import Seating
from spillebord.table.state import Table

T = TypeVar("T")
Sources = TypeVarTuple("Sources")


class Claim(Struct):
    device: Device
    seat: SeatId


class Knock(Struct):
    device: Device
    name: str


class Member(Struct):
    name: str
    device: Device


class Waiting(Struct, omit_defaults=True):
    name: str
    device: Device
    seat: SeatId | None = None


class TableView(Struct, omit_defaults=True):
    code: str
    game: str
    options: Any
    settings: Any
    host: Device
    locked: bool
    paused: bool
    claims: list[Claim]
    knocks: list[Knock] | None = None
    let_in: list[Device] | None = None
    waiting: list[Waiting] | None = None
    reactions_off: bool = False
    controls: Device | None = None
    match: Match | None = None


class SeatView(Struct, omit_defaults=True):
    id: SeatId
    name: str
    badge: int
    wins: int
    device: Device | None = None
    bot: str | None = None
    minded: bool = False
    helper: bool = False
    aids: tuple[str, ...] | None = None
    members: list[Member] | None = None


class Advice(Struct):
    move: Any
    looks_right: bool


class View(Struct, gc=False, omit_defaults=True):
    seq: int
    turn: int
    game_number: int
    table: TableView
    seats: list[SeatView]
    device: Device
    mine: tuple[Seat, ...]
    moves: Sequence[Any]
    game: Any
    result: Result | None
    away: tuple[Seat, ...]
    host_away: bool = False
    last_finished: int = 0
    pictures: str | None = None
    stoppable: bool = False
    by_hand: bool = False
    time_left: float | None = None
    window: float | None = None
    counting: bool = False
    can_ask: list[Seat] | None = None
    advice: Advice | None = None
    can_call: bool = False
    my_call: bool | None = None
    called: int = 0
    last_calls: tuple[Eye, ...] | None = None
    eyes: tuple[Eye, ...] | None = None


class Absence(Struct, frozen=True, gc=False):
    seats: tuple[Seat, ...] = ()
    host: bool = False


class Views:
    """Call `update` after each change, and then `of` for each device.

    What the devices share is encoded once, and what no move changes is kept from move to move.
    """

    _table: Table
    _view: View
    _has_secrets: bool
    _on_turn: set[Seat] | None
    """The seats that cannot call; `None` if nobody can."""

    def __init__(self) -> None:
        self._table_view = _Kept(_table_view)
        self._seat_views = _Kept(_seat_views)
        self._last_calls, self._eyes = _Kept(_as_they_are), _Kept(_as_they_are)

    def update(
        self, table: Table, absence: Absence, countdown: Countdown | None, now: float
    ) -> None:
        running, seating = table.running, table.seating
        paused = running is not None and running.paused
        self._table, self._has_secrets, self._on_turn = table, False, None
        self._view = view = View(
            seq=table.seq,
            turn=table.turn,
            game_number=table.game_number,
            table=self._table_view(table.code, table.choices(), seating, paused),
            seats=self._seat_views(seating),
            device=0,
            mine=(),
            moves=(),
            game=None,
            result=None,
            away=absence.seats,
            host_away=absence.host,
            last_finished=table.last_finished,
        )
        if running is not None:
            rules, tempo = running.game.rules, running.tempo
            view.result = running.result if running.result.winners else None
            view.stoppable, view.by_hand = tempo.stoppable and running.is_on, tempo.by_hand
            if running.stock_needed:
                view.pictures = f"api/tables/{table.code}/pictures/{running.address}/"
            self._has_secrets = rules.has_secrets(running.state)
            if not self._has_secrets:
                view.game = raw(rules.view(running.state, ()))
            self._on_turn = running.barred_from_calling()
        if (calls := table.calls).evening or calls.secret:
            view.called = len(calls.secret.get(table.turn, ()))
            view.last_calls = self._last_calls(calls.revealed) if calls.revealed else None
            view.eyes = self._eyes(calls.evening) if calls.evening else None
        if countdown is not None:
            left = countdown.opens_at + countdown.window - now
            view.window, view.counting = countdown.window, now >= countdown.opens_at
            view.time_left = round(min(max(left, 0), countdown.window), 2)

    def of(self, device: Device) -> bytes:
        """The device's view, in JSON."""
        table, running = self._table, self._table.running
        seats, mine = table.seating.seats, table.seating.held.get(device, ())
        view = replace(self._view, device=device, mine=mine)
        if running is not None:
            if self._has_secrets:
                view.game = running.game.rules.view(running.state, mine)
            for seat in mine:
                if moves := running.moves(seat):
                    view.moves = (*view.moves, *moves)
                    if seats[seat].helper and table.may_ask_helper(seat):
                        view.can_ask = [*(view.can_ask or ()), seat]
            if self._on_turn is not None:
                view.can_call = self._on_turn.isdisjoint(mine)
                if view.called and (call := table.calls.secret[table.turn].get(device)):
                    view.my_call = call.sound
            if (advice := running.advice) and advice.seat in mine:
                view.advice = Advice(advice.move, advice.looks_right)
        return encode(view)


class _Kept(Generic[*Sources, T]):
    """A part of a view, made and encoded again only when what it is made from has changed."""

    _part: T

    def __init__(self, make: Callable[[*Sources], T]) -> None:
        self._make = make
        self._from: object = None

    def __call__(self, *sources: *Sources) -> T:
        if sources != self._from:
            # Once encoded, it stands in for the part until the whole view is encoded.
            self._part = cast("T", raw(self._make(*sources)))
        self._from = sources
        return self._part


def _as_they_are(eyes: tuple[Eye, ...]) -> tuple[Eye, ...]:
    return eyes


def _table_view(code: str, choices: Choices, seating: Seating, paused: bool) -> TableView:
    return TableView(
        code=code,
        game=choices.game.name,
        options=choices.options,
        settings=choices.settings,
        host=seating.host,
        locked=seating.entrance.locked,
        paused=paused,
        claims=[Claim(device, seat) for device, seat in seating.claims.items()],
        knocks=[Knock(*knock) for knock in seating.entrance.knocks.items()] or None,
        let_in=sorted(seating.entrance.let_in) or None,
        waiting=[Waiting(p.name, p.device, p.wants) for p in seating.waiting] or None,
        reactions_off=not seating.reactions,
        controls=seating.controls,
        match=seating.match,
    )


def _seat_views(seating: Seating) -> list[SeatView]:
    views = []
    for seat in seating.seats:
        view = SeatView(seat.id, seat.name, seat.badge, seating.wins.get(seat.id, 0))
        view.bot, view.minded, view.helper = seat.bot, seat.minded, seat.helper
        if holder := seating.holder(seat.id):
            view.device, view.aids = holder.device, seating.aids.get(holder.device) or None
        if len(team := seating.team(seat.id)) > 1:
            view.members = [Member(person.name, person.device) for person in team]
        views.append(view)
    return views
