"""The socket: a key, then commands in and views out."""

import asyncio
from contextlib import suppress

from msgspec import DecodeError, Struct
from msgspec.json import Decoder
from starlette.websockets import WebSocket, WebSocketDisconnect

from spillebord.errors import Refusal
from spillebord.server.messages import encode, error_of, parse
from spillebord.server.site import Site
from spillebord.server.wire import Wire
from spillebord.table.commands import AnyCommand, CommandId, Device
from spillebord.table.refusals import BadKey
from spillebord.table.room import Room

TIME_FOR_KEY = 10.0
_POLICY_VIOLATION = 1008


class _Hello(Struct):
    key: str


class _Ping(Struct, tag_field="type", tag="ping"):
    pass


class _Seen(Struct, tag_field="type", tag="seen"):
    turn: int | None = None
    id: CommandId | None = None


class _Named(Struct):
    id: CommandId | None = None


_hello = Decoder(_Hello)
_message: Decoder[AnyCommand | _Ping | _Seen] = Decoder(AnyCommand | _Ping | _Seen)
_named = Decoder(_Named)


class Live:
    """One socket, which is a `Watcher` of its table."""

    def __init__(self, site: Site, socket: WebSocket) -> None:
        self._site = site
        self._socket = socket
        self._wire: Wire = socket.scope["state"]["wire"]
        self._closing: asyncio.Task[None] | None = None
        self.show = self._wire.show

    async def serve(self) -> None:
        with suppress(WebSocketDisconnect):
            await self._socket.accept()
            try:
                await self._attend()
            except Refusal as refusal:
                self.dismiss(refusal)
        if self._closing is not None:
            await self._closing

    def dismiss(self, why: Refusal) -> None:
        self._refuse(None, why)
        self._wire.is_open = False
        self._closing = self._closing or asyncio.create_task(self._close())

    async def _attend(self) -> None:
        try:
            async with asyncio.timeout(TIME_FOR_KEY):
                hello = parse(await self._receive(), _hello, self._site.limits)
        except TimeoutError:
            raise BadKey('The first message must be {"key": …}.') from None
        room, device = await self._site.door.enter(self._socket, hello.key)
        room.admit(self, device)
        try:
            while True:
                await self._handle(room, device, await self._receive())
                # A client that does not read its answers is not read from either.
                await self._wire.flowing.wait()
        finally:
            room.stage.release(self)

    async def _handle(self, room: Room, device: Device, data: bytes) -> None:
        try:
            message = parse(data, _message, self._site.limits)
            if isinstance(message, _Ping):
                self._wire.send(b'{"type":"pong"}')
            elif isinstance(message, _Seen):
                room.stage.see(device, message.turn)
                if message.id is not None:
                    self._ack(message.id, room.table.seq)
            else:
                self._ack(message.id, await room.execute(device, message))
        except Refusal as refusal:
            self._refuse(self._id_in(data), refusal)

    def _ack(self, command_id: CommandId, seq: int) -> None:
        self._wire.send(b'{"type":"ack","id":%b,"seq":%d}' % (encode(command_id), seq))

    def _refuse(self, command_id: CommandId | None, why: Refusal) -> None:
        self._site.house.counts["refusals"] += 1
        self._wire.send(encode({"type": "error", "id": command_id, "error": error_of(why)}))

    def _id_in(self, data: bytes) -> CommandId | None:
        try:
            return _named.decode(data).id
        except (DecodeError, UnicodeDecodeError, RecursionError):
            return None

    async def _receive(self) -> bytes:
        message = await self._socket.receive()
        if message["type"] != "websocket.receive":
            raise WebSocketDisconnect
        text = message.get("text")
        data: bytes = message["bytes"] if text is None else text.encode()
        return data

    async def _close(self) -> None:
        # The client may have gone, or the server may be closing the socket itself.
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._socket.close(_POLICY_VIOLATION)
