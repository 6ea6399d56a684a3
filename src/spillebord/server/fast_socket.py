"""A WebSocket's way out. While its client does not read, only the newest view is kept.

A move sends five messages, and through ASGI each costs a task switch and several layers: over a
third of the server's CPU. So the web server does the handshake, the reading, the pings and the
closing, but messages go straight to the transport, where that is known.
"""

import asyncio
import struct
from collections import deque
from contextlib import suppress
from typing import cast

from starlette.websockets import WebSocket, WebSocketDisconnect

from spillebord.server.transports import Relay

STALLED_SECONDS = 30
"""How long a client may leave its messages unread before it is dropped."""

_WHOLE_TEXT = 0x81


def way_out(socket: WebSocket) -> "FastSocket | PlainSocket":
    transport = socket.scope.get("transport")
    return PlainSocket(socket) if transport is None else FastSocket(transport)


class FastSocket(Relay):
    """Puts itself before the transport's protocol, to hear when the client falls behind."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self.flowing = asyncio.Event()
        self.flowing.set()
        self.is_open = not transport.is_closing()
        self._transport = transport
        self._owed: bytes | None = None
        self._dropping: asyncio.TimerHandle | None = None
        if self.is_open:
            super().__init__(cast("asyncio.Protocol", transport.get_protocol()))
            # Reading then costs no call more than it did.
            self.data_received = self.inner.data_received  # type: ignore[method-assign]
            transport.set_protocol(self)

    def send_newest(self, message: bytes) -> None:
        if self._dropping is None:
            self.send(message)
        else:
            self._owed = message

    def send(self, message: bytes) -> None:
        if self.is_open and not self._transport.is_closing():
            self._transport.write(_header(len(message)) + message)

    async def finish(self) -> None:
        """The transport has all that was sent."""

    def pause_writing(self) -> None:
        super().pause_writing()
        self.flowing.clear()
        loop = asyncio.get_running_loop()
        self._dropping = loop.call_later(STALLED_SECONDS, self._transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._flow()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.is_open = False
        self._flow()

    def _flow(self) -> None:
        self.flowing.set()
        if self._dropping is not None:
            self._dropping.cancel()
        owed, self._owed, self._dropping = self._owed, None, None
        if owed is not None:
            self.send(owed)


class PlainSocket:
    """The same through ASGI alone. It is the web server's pings that drop a stalled client."""

    def __init__(self, socket: WebSocket) -> None:
        self.flowing = asyncio.Event()
        self.flowing.set()
        self.is_open = True
        self._socket = socket
        self._queue: deque[bytes] = deque()
        self._newest: bytes | None = None
        self._sending: asyncio.Task[None] | None = None

    def send_newest(self, message: bytes) -> None:
        if self._newest is not None and self._newest in self._queue:
            self._queue.remove(self._newest)
        self._newest = message
        self.send(message)

    def send(self, message: bytes) -> None:
        if self.is_open:
            self._queue.append(message)
            if self.flowing.is_set():
                self.flowing.clear()
                self._sending = asyncio.create_task(self._send_all())

    async def finish(self) -> None:
        await self.flowing.wait()

    async def _send_all(self) -> None:
        # The client may have gone, or the server may be closing the socket itself.
        with suppress(WebSocketDisconnect, RuntimeError):
            while self._queue:
                await self._socket.send_text(self._queue.popleft().decode())
        self._queue.clear()
        self.flowing.set()


def _header(size: int) -> bytes:
    """Of a whole, unmasked text frame (RFC 6455, section 5.2)."""
    if size < 126:
        return struct.pack("!BB", _WHOLE_TEXT, size)
    if size < 65_536:
        return struct.pack("!BBH", _WHOLE_TEXT, 126, size)
    return struct.pack("!BBQ", _WHOLE_TEXT, 127, size)
