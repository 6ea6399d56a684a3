"""A lab bot's stay at a live table: it takes a seat, plays game after game, and leaves."""

import time
from collections.abc import Callable
from random import Random
from uuid import uuid4

import msgspec

from spillebord.errors import Refusal
from spillebord.games.contract import LEVELS, Bot, Event, Seat
from spillebord.games.registry import game_named
from spillebord.lab import entrants
from spillebord.lab.live_choice import Chooser, NoPicture
from spillebord.lab.table_http import TableHttp, TableRefusal
from spillebord.lab.table_socket import Dismissed, TableSocket, read_as
from spillebord.table import commands
from spillebord.table.limits import Limits
from spillebord.table.refusals import (
    BadKey,
    GameRunning,
    LogFull,
    NoSuchTable,
    NotLetIn,
    TableLocked,
)
from spillebord.table.view_types import Member, SeatView, View, Waiting

_HAS_NO_PLACE = {kind.code for kind in (NoSuchTable, BadKey, NotLetIn, TableLocked)}


def play_at(
    url: str,
    code: str,
    bot: str | Bot,
    *,
    name: str | None = None,
    delay: float = 0.5,
    tell: Callable[[str], object] = print,
) -> None:
    """Play at a table until Ctrl-C, or until the host removes the bot. `tell` gets the news."""
    entrants.check(bot)
    name = _name_for(bot) if name is None else name
    http = TableHttp(url, code)
    try:
        http.get_key(knock=name)
    except TableRefusal as refusal:
        if refusal.code == NoSuchTable.code:
            raise NoSuchTable(f"{http.front} has no table with the code {http.code}.") from None
        raise
    socket = TableSocket(http, tell)
    try:
        _take_place(socket, name)
        _Player(bot, http, socket, delay, tell).play()
    except KeyboardInterrupt:
        pass
    finally:
        socket.close()
        _leave(http, tell)


def _name_for(bot: str | Bot) -> str:
    name = entrants.name_of(bot).rpartition(":")[2]
    return f"{name.capitalize()} bot" if name.lower() in LEVELS else name[: Limits().name_length]


def _take_place(socket: TableSocket, name: str) -> None:
    socket.catch_up()
    view = socket.view
    # Sitting down would take a finished game off everyone's screen, so it waits then too.
    if view.game is None or (view.result and not _has_room(view)):
        try:
            return socket.do(commands.Sit(uuid4().hex, name))
        except TableRefusal as refusal:
            if refusal.code != GameRunning.code:
                raise
    return socket.do(commands.WaitForSeat(uuid4().hex, name))


class _Player:
    def __init__(
        self,
        bot: str | Bot,
        http: TableHttp,
        socket: TableSocket,
        delay: float,
        tell: Callable[[str], object],
    ) -> None:
        self._bot, self._http, self._socket = bot, http, socket
        self._delay, self._tell = delay, tell
        self._rng = Random()
        self._chooser: Chooser | None = None
        self._told = ""

    def play(self) -> None:
        while True:
            self._socket.catch_up()
            view = self._socket.view
            if (news := _news(view)) != self._told:
                self._told = news
                self._tell(news)
            if _own_name(view) is None:
                return
            try:
                if move := self._choose(view):
                    self._send(view, move)
            except NoPicture as missing:
                self._socket.start_over(str(missing), at_least=1.0)
            self._socket.wait_for_change(view)

    def _choose(self, view: View) -> Event | None:
        if view.game is None or view.result or not view.mine:
            return None
        if self._chooser is None or self._chooser.game_number != view.game_number:
            self._chooser = Chooser(self._bot, view, self._http, self._rng)
        ready_at = time.monotonic() + self._delay
        for seat in _held(view) if view.moves else ():
            if move := self._chooser.move(view, seat):
                time.sleep(max(0, ready_at - time.monotonic()))
                return move
        return None

    def _send(self, view: View, move: Event) -> None:
        try:
            self._socket.do(commands.Move(uuid4().hex, view.turn, msgspec.to_builtins(move)))
        except TableRefusal as refusal:
            # The move was on offer, so any other no means that the table has moved on.
            if isinstance(refusal, Dismissed) or refusal.code == LogFull.code:
                raise


def _leave(http: TableHttp, tell: Callable[[str], object]) -> None:
    """So that nobody is left waiting for its move."""
    try:
        view: View = read_as(View, http.view())
        if (name := _own_name(view)) is None:
            return
        alone = [view.seats[seat] for seat in _held(view) if not view.seats[seat].members]
        if alone and view.game is not None:
            for seat in alone:
                http.send(commands.MindSeat(uuid4().hex, seat.id))
            tell("Stopped. One of the table's own bots minds the seat.")
        else:
            http.send(commands.Leave(uuid4().hex, name))
            tell("Left the table.")
    except Refusal as refusal:
        if refusal.code == GameRunning.code:  # It began just now.
            _leave(http, tell)
        elif refusal.code not in _HAS_NO_PLACE:
            tell(f"Could not give up the seat. {refusal}")


def _held(view: View) -> list[Seat]:
    """In a team, it moves only if it is the holder, and so takes no move from a person's seat."""
    return [number for number, seat in enumerate(view.seats) if seat.device == view.device]


def _own_name(view: View) -> str | None:
    """The host may have changed it. `None` if the bot has no place at the table."""
    members = [member for seat in view.seats for member in seat.members or ()]
    places: list[SeatView | Member | Waiting] = [*view.seats, *members, *(view.table.waiting or ())]
    return next((place.name for place in places if place.device == view.device), None)


def _has_room(view: View) -> bool:
    return len(view.seats) < game_named(view.table.game).seats[-1]


def _news(view: View) -> str:
    table = view.table
    if (name := _own_name(view)) is None:
        return "The host has taken the bot off the table."
    if any(person.device == view.device for person in table.waiting or ()):
        full = "" if _has_room(view) else " The table is full, so someone has to leave first."
        return f"{name} waits for a seat in the next game at table {table.code}.{full}"
    if view.game is None:
        return f"{name} sits at table {table.code}, and waits for the host to start."
    if view.result:
        winners = " and ".join(view.seats[seat].name for seat in view.result.winners)
        return f"Game {view.game_number} is won by {winners}."
    return f"Game {view.game_number} is {table.game}."
