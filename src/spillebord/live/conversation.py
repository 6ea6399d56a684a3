"""A device's conversation with its table: a key, then commands in and views out."""

from collections.abc import Awaitable, Callable
from typing import Protocol

from msgspec import DecodeError, Struct
from msgspec.json import Decoder

from spillebord.errors import Refusal
from spillebord.live.broadcasts import React, Try
from spillebord.live.live_table import LiveTable
from spillebord.live.messages import error_of, parse
from spillebord.live.services import Services
from spillebord.table.commands import AnyCommand, CommandId, Device
from spillebord.table.facts import encode

Enter = Callable[[str], Awaitable[tuple[LiveTable, Device]]]
"""From a key to its table and its device."""


class Transport(Protocol):
    """The way to the device. No call waits for it."""

    def send(self, message: bytes) -> None: ...

    def send_newest(self, message: bytes) -> None:
        """The next of these may replace it, if it has not left yet."""

    def close(self) -> None: ...


class _Hello(Struct):
    key: str
    screen: bool = False


class _Ping(Struct, tag_field="type", tag="ping"):
    pass


class _Seen(Struct, tag_field="type", tag="seen"):
    turn: int | None = None
    id: CommandId | None = None


class _Named(Struct):
    id: CommandId | None = None


_hello = Decoder(_Hello)
_Message = AnyCommand | _Ping | _Seen | Try | React
_message: Decoder[_Message] = Decoder(_Message)
_named = Decoder(_Named)


class Conversation:
    """Give it each message in turn with `hear`, and call `end` when the transport is gone."""

    def __init__(self, services: Services, transport: Transport, enter: Enter) -> None:
        self.is_over = self.is_screen = False
        self._services = services
        self._transport = transport
        self._enter = enter
        self._place: tuple[LiveTable, Device] | None = None

    async def hear(self, data: bytes) -> None:
        if self.is_over:
            return None
        if self._place is None:
            return await self._greet(data)
        live, device = self._place
        try:
            message = parse(data, _message, self._services.limits)
            if isinstance(message, _Ping):
                self._transport.send(b'{"type":"pong"}')
            elif isinstance(message, _Seen):
                live.publisher.see(device, message.turn)
                if message.id is not None:
                    self._ack(message.id, live.table.seq)
            elif isinstance(message, (Try, React)):
                live.publisher.pass_on(device, message)
            else:
                seq = await live.execute(device, message)
                live.publisher.bring_up_to_date(self, device)
                self._ack(message.id, seq)
        except Refusal as refusal:
            self._refuse(_id_in(data), refusal)

    def end(self) -> None:
        self.is_over = True
        if self._place is not None:
            self._place[0].publisher.release(self)

    def show(self, view: bytes) -> None:
        self._transport.send_newest(b'{"type":"view",' + view[1:])

    def show_broadcast(self, broadcast: bytes) -> None:
        self._transport.send(broadcast)

    def dismiss(self, why: Refusal) -> None:
        self._refuse(None, why)
        self.is_over = True
        self._transport.close()

    async def _greet(self, data: bytes) -> None:
        try:
            hello = parse(data, _hello, self._services.limits)
            self.is_screen = hello.screen
            live, device = await self._enter(hello.key)
            live.admit(self, device)
            self._place = live, device
        except Refusal as refusal:
            self.dismiss(refusal)

    def _ack(self, command_id: CommandId, seq: int) -> None:
        self._transport.send(b'{"type":"ack","id":%b,"seq":%d}' % (encode(command_id), seq))

    def _refuse(self, command_id: CommandId | None, why: Refusal) -> None:
        self._services.counts["refusals"] += 1
        self._transport.send(encode({"type": "error", "id": command_id, "error": error_of(why)}))


def _id_in(data: bytes) -> CommandId | None:
    try:
        return _named.decode(data).id
    except (DecodeError, UnicodeDecodeError, RecursionError):
        return None
