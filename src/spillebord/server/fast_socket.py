"""Writing to a socket at once.

A move sends five messages, and through ASGI each costs a task switch and several layers: over a
third of the server's CPU. So uvicorn does the handshake, the reading, the pings and the closing,
but messages go straight to the transport.
"""

import asyncio
import struct
from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

STALLED_SECONDS = 30
"""How long a client may leave its messages unread before it is dropped."""

_WHOLE_TEXT = 0x81


class FastSocket:
    """One socket's way out. While its client does not read, only the newest view is kept."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self.flowing = asyncio.Event()
        self.flowing.set()
        self.is_open = True
        self._transport = transport
        self._owed: bytes | None = None
        self._dropping: asyncio.TimerHandle | None = None

    def send_newest(self, message: bytes) -> None:
        if self._dropping is None:
            self.send(message)
        else:
            self._owed = message

    def send(self, message: bytes) -> None:
        if self.is_open and not self._transport.is_closing():
            self._transport.write(_header(len(message)) + message)

    def stall(self) -> None:
        self.flowing.clear()
        loop = asyncio.get_running_loop()
        self._dropping = loop.call_later(STALLED_SECONDS, self._transport.abort)

    def flow(self) -> None:
        self.flowing.set()
        if self._dropping is not None:
            self._dropping.cancel()
        owed, self._owed, self._dropping = self._owed, None, None
        if owed is not None:
            self.send(owed)


class FastSocketProtocol(WebSocketsSansIOProtocol):
    """Hands the application a `FastSocket`, in the scope's state."""

    def __init__(self, *, app_state: dict[str, Any], **more: Any) -> None:
        self._state = dict(app_state)
        super().__init__(app_state=self._state, **more)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._socket = self._state["fast_socket"] = FastSocket(cast("asyncio.Transport", transport))
        super().connection_made(transport)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._socket.stall()

    def resume_writing(self) -> None:
        super().resume_writing()
        self._socket.flow()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._socket.is_open = False
        self._socket.flow()


def _header(size: int) -> bytes:
    """Of a whole, unmasked text frame (RFC 6455, section 5.2)."""
    if size < 126:
        return struct.pack("!BB", _WHOLE_TEXT, size)
    if size < 65_536:
        return struct.pack("!BBH", _WHOLE_TEXT, 126, size)
    return struct.pack("!BBQ", _WHOLE_TEXT, 127, size)
