"""The socket: a key, then commands in and views out."""

import asyncio
from collections import deque
from contextlib import suppress
from typing import Any

from msgspec import Struct
from msgspec.json import Decoder
from starlette.websockets import WebSocket, WebSocketDisconnect

from spillebord.errors import Refusal
from spillebord.server.messages import encode, error_of, parse
from spillebord.server.site import Site
from spillebord.table.commands import AnyCommand, CommandId, Device
from spillebord.table.refusals import BadKey
from spillebord.table.room import Room

TIME_FOR_KEY = 10.0
_MOST_UNSENT = 64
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


class Outbox:
    """What a socket has yet to send. A newer view replaces one that is still waiting."""

    def __init__(self) -> None:
        self._view: bytes | None = None
        self._answers: deque[bytes] = deque()
        self._is_over = False
        self._filled = asyncio.Event()
        self._drained = asyncio.Event()

    def show(self, view: bytes) -> None:
        self._view = view
        self._filled.set()

    def dismiss(self, why: Refusal) -> None:
        self._answers.append(_error(None, why))
        self._is_over = True
        self._filled.set()

    async def answer(self, message: bytes) -> None:
        """A client that does not read its answers is not read from either."""
        self._answers.append(message)
        self._filled.set()
        if len(self._answers) > _MOST_UNSENT and not self._is_over:
            self._drained.clear()
            await self._drained.wait()

    async def send_to(self, socket: WebSocket) -> None:
        try:
            while await self._filled.wait():
                self._filled.clear()
                while self._view is not None or self._answers:
                    await socket.send_text(self._next().decode())
                self._drained.set()
                if self._is_over:
                    await socket.close(_POLICY_VIOLATION)
                    return
        except (WebSocketDisconnect, RuntimeError):
            return
        finally:
            self._is_over = True
            self._drained.set()

    def _next(self) -> bytes:
        if (view := self._view) is None:
            return self._answers.popleft()
        self._view = None
        return b'{"type":"view",' + view[1:]


class Live:
    def __init__(self, site: Site) -> None:
        self._site = site

    async def serve(self, socket: WebSocket) -> None:
        await socket.accept()
        outbox = Outbox()
        sending = asyncio.create_task(outbox.send_to(socket))
        try:
            with suppress(WebSocketDisconnect):
                await self._attend(socket, outbox)
        except Refusal as refusal:
            self._site.house.counts["refusals"] += 1
            outbox.dismiss(refusal)
            await sending
        finally:
            sending.cancel()

    async def _attend(self, socket: WebSocket, outbox: Outbox) -> None:
        try:
            async with asyncio.timeout(TIME_FOR_KEY):
                hello = parse(await _receive(socket), _hello, self._site.limits)
        except TimeoutError:
            raise BadKey('The first message must be {"key": …}.') from None
        room, device = await self._site.door.enter(socket, hello.key)
        room.admit(outbox, device)
        try:
            while True:
                if answer := await self._handle(room, device, await _receive(socket)):
                    await outbox.answer(answer)
        finally:
            room.stage.release(outbox)

    async def _handle(self, room: Room, device: Device, data: bytes) -> bytes | None:
        try:
            match message := parse(data, _message, self._site.limits):
                case _Ping():
                    return b'{"type":"pong"}'
                case _Seen():
                    room.stage.see(device, message.turn)
                    return None if message.id is None else _ack(message.id, room.table.seq)
            return _ack(message.id, await room.execute(device, message))
        except Refusal as refusal:
            self._site.house.counts["refusals"] += 1
            return _error(self._id_in(data), refusal)

    def _id_in(self, data: bytes) -> CommandId | None:
        try:
            return parse(data, _named, self._site.limits).id
        except Refusal:
            return None


async def _receive(socket: WebSocket) -> bytes:
    try:
        message: Any = await socket.receive()
    except RuntimeError:
        raise WebSocketDisconnect from None
    if message["type"] != "websocket.receive":
        raise WebSocketDisconnect
    text = message.get("text")
    data: bytes = message["bytes"] if text is None else text.encode()
    return data


def _ack(command_id: CommandId, seq: int) -> bytes:
    return b'{"type":"ack","id":%b,"seq":%d}' % (encode(command_id), seq)


def _error(command_id: CommandId | None, refusal: Refusal) -> bytes:
    return encode({"type": "error", "id": command_id, "error": error_of(refusal)})
