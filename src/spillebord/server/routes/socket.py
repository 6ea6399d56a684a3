"""A WebSocket that carries a device's conversation with its table."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from spillebord.live.conversation import Conversation
from spillebord.server.context import Context
from spillebord.server.fast_socket import way_out
from spillebord.server.refusals import NoWebSocket
from spillebord.server.routes.carrier import address_of
from spillebord.table.refusals import BadKey

TIME_FOR_KEY = 10.0
_POLICY_VIOLATION = 1008
_ADDRESS = "/api/tables/{code}/live"
_NO_UPGRADE = (
    "A device reaches this server over HTTP, but its WebSocket does not get through, so it cannot "
    "play. Have the proxy in between pass on the Upgrade and Connection headers over HTTP/1.1, "
    "as deploy/nginx.conf does."
)

logger = logging.getLogger(__name__)


def routes(context: Context) -> list[BaseRoute]:
    has_warned = False

    async def live(socket: WebSocket) -> None:
        with suppress(WebSocketDisconnect):
            await socket.accept()
            await _converse(context, socket)

    async def not_upgraded(request: Request) -> Response:
        nonlocal has_warned
        if not has_warned:
            has_warned = True
            logger.warning(_NO_UPGRADE)
        raise NoWebSocket(_NO_UPGRADE)

    return [WebSocketRoute(_ADDRESS, live), Route(_ADDRESS, not_upgraded)]


class _Transport:
    def __init__(self, socket: WebSocket) -> None:
        self.out = way_out(socket)
        self.send, self.send_newest = self.out.send, self.out.send_newest
        self.closing: asyncio.Task[None] | None = None
        self._socket = socket

    def close(self) -> None:
        self.out.is_open = False
        self.closing = self.closing or asyncio.create_task(self._close())

    async def _close(self) -> None:
        await self.out.finish()
        # The client may have gone, or the server may be closing the socket itself.
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._socket.close(_POLICY_VIOLATION)


async def _converse(context: Context, socket: WebSocket) -> None:
    transport = _Transport(socket)
    enter = partial(context.access.enter, address_of(socket), socket.path_params["code"])
    conversation = Conversation(context.services, transport, enter)
    try:
        try:
            async with asyncio.timeout(TIME_FOR_KEY):
                hello = await _receive(socket)
        except TimeoutError:
            return conversation.dismiss(BadKey('The first message must be {"key": …}.'))
        await conversation.hear(hello)
        while not conversation.is_over:
            await conversation.hear(await _receive(socket))
            # A client that does not read its answers is not read from either.
            if not transport.out.flowing.is_set():
                await transport.out.flowing.wait()
    finally:
        conversation.end()
        if transport.closing is not None:
            await transport.closing


async def _receive(socket: WebSocket) -> bytes:
    message = await socket.receive()
    if message["type"] != "websocket.receive":
        raise WebSocketDisconnect
    text = message.get("text")
    data: bytes = message["bytes"] if text is None else text.encode()
    return data
