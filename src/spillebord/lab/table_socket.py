"""A table's socket, kept open: it comes back by itself, and no command counts twice."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any, TypeVar

import msgspec
from msgspec import Struct
from websockets.exceptions import InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, connect

from spillebord.errors import Unavailable
from spillebord.lab.table_http import PATIENCE, Error, TableHttp, TableRefusal
from spillebord.table.commands import Command, CommandId
from spillebord.table.refusals import NotLetIn, TooManyCommands, TooManySockets
from spillebord.table.view_types import View

T = TypeVar("T")

FIRST_PAUSE, LONGEST_PAUSE = 0.1, 2.0
KEEP_ALIVE = 10.0
"""Seconds between pings, and for an answer: a connection can go dead without closing."""
_PASSING = {kind.code for kind in (Unavailable, NotLetIn, TooManyCommands, TooManySockets)}
"""Refusals after which the same may be tried again."""


class Dismissed(TableRefusal):
    """The no is to the whole connection, and not to one command."""


class _Message(Struct):
    type: str
    id: CommandId | None = None
    error: Error | None = None


def read_as(kind: type[T] | Any, sent: object) -> T:
    """A part of what the server sent, as JSON or already decoded."""
    try:
        if isinstance(sent, str | bytes):
            return msgspec.json.decode(sent, type=kind)
        return msgspec.convert(sent, kind)
    except msgspec.DecodeError as error:
        raise Unavailable(
            f"The server's answer cannot be read: {error}. Is it a newer Spillebord than this?"
        ) from None


class TableSocket:
    """A call waits for as long as the server is gone. A lasting no raises `TableRefusal`."""

    view: View
    """The newest that has been read."""

    def __init__(self, http: TableHttp, tell: Callable[[str], object]) -> None:
        self._http, self._tell = http, tell
        self._open = ExitStack()
        self._socket: ClientConnection | None = None
        self._seen: int | None = None
        self._has_opened = False
        self._trouble: str | None = None
        self._pause = FIRST_PAUSE

    def catch_up(self) -> None:
        """Read all that has come, so that `view` is the newest."""
        while self._keep_trying(lambda socket: self._hear(socket, timeout=0)):
            pass

    def wait_for_change(self, view: View) -> None:
        while self.view is view:
            self._keep_trying(lambda socket: self.view is view and self._hear(socket))

    def do(self, command: Command) -> None:
        """It is sent until it is answered. Its id makes the table count it once."""

        def exchange(socket: ClientConnection) -> None:
            socket.send(msgspec.json.encode(command), text=True)
            while (answer := self._hear(socket)) is None or answer.id != command.id:
                pass
            if answer.error:
                raise TableRefusal(answer.error)

        self._keep_trying(exchange)

    def start_over(self, why: str, at_least: float = 0) -> None:
        """The next call connects anew."""
        self.close()
        if why != self._trouble:
            self._tell(why)
        self._trouble = why
        time.sleep(max(self._pause, at_least))
        self._pause = min(2 * self._pause, LONGEST_PAUSE)

    def close(self) -> None:
        self._socket = None
        self._open.close()

    def _keep_trying(self, action: Callable[[ClientConnection], T]) -> T:
        while True:
            try:
                result = action(self._socket or self._connect())
            except TableRefusal as refusal:
                if refusal.code not in _PASSING:
                    raise
                knocks = refusal.code == NotLetIn.code
                self.start_over("The table is locked. Knocking…" if knocks else str(refusal))
            except (OSError, WebSocketException) as error:
                if isinstance(error, InvalidStatus) and not self._has_opened:
                    raise Unavailable(
                        f"{self._http.front} lets no WebSocket through: {error}."
                    ) from None
                self.start_over("The connection is lost. Trying again…")
            else:
                if result is not None:
                    self._pause = FIRST_PAUSE
                return result

    def _connect(self) -> ClientConnection:
        socket = self._open.enter_context(
            connect(
                self._http.socket_url,
                open_timeout=PATIENCE,
                ping_interval=KEEP_ALIVE,
                ping_timeout=KEEP_ALIVE,
                close_timeout=1,
                max_queue=None,  # A bot may think for long, and pongs must still get through.
            )
        )
        self._has_opened, self._seen = True, None
        socket.send(msgspec.json.encode({"key": self._http.key}), text=True)
        if self._hear(socket, timeout=PATIENCE) is None:
            raise TimeoutError
        if self._trouble:
            self._tell("Connected.")
        self._socket, self._trouble = socket, None
        return socket

    def _hear(self, socket: ClientConnection, timeout: float | None = None) -> _Message | None:
        try:
            data = socket.recv(timeout)
        except TimeoutError:
            return None
        message: _Message = read_as(_Message, data)
        if message.type == "view":
            self.view = read_as(View, data)
            if self.view.turn != self._seen:
                # The table's own bots and countdowns wait for this from every seated device.
                self._seen = self.view.turn
                socket.send(msgspec.json.encode({"type": "seen", "turn": self._seen}), text=True)
        elif message.error and message.id is None:
            raise Dismissed(message.error)
        return message
