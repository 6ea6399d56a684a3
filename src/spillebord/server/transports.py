"""The open connections below ASGI, which has no word for a request that never arrives whole.

Nothing here knows the web server. A connection's protocol is wrapped, through asyncio's own
interface, and a request finds its connection by the two addresses in its scope.
"""

import asyncio
import math
from collections.abc import Sequence
from typing import Any, cast

from starlette.types import ASGIApp, Receive, Scope, Send

from spillebord.live.world import Clock
from spillebord.table.limits import Limits

HEAD_BYTES = 131_072
"""Of a request's first line and headers, with room for what arrives before its handler starts."""

_Ends = tuple[object, ...]


class Transports:
    def __init__(self, limits: Limits, clock: Clock) -> None:
        self._limits, self._clock = limits, clock
        self._open: dict[_Ends, _Watched] = {}

    def watch(self, protocol: asyncio.Protocol) -> asyncio.Protocol:
        return _Watched(protocol, self._open, self._limits, self._clock)

    def serving(self, app: ASGIApp) -> ASGIApp:
        """A WebSocket's scope gets its `transport`, if that is known."""

        async def noting(scope: Scope, receive: Receive, send: Send) -> None:
            ends = _ends(scope.get("client"), scope.get("server"))
            if (watched := self._open.get(ends)) is None:
                return await app(scope, receive, send)
            if scope["type"] == "websocket":
                # From here on, pings find out whether anybody is there.
                watched.let_go()
                return await app({**scope, "transport": watched.transport}, receive, send)
            watched.begin_request(_declared_size(scope))
            try:
                return await app(scope, receive, send)
            finally:
                watched.end_request()

        return noting

    async def drop_overdue(self) -> None:
        now = self._clock.monotonic()
        for watched in list(self._open.values()):
            if watched.due < now:
                watched.let_go()
                # With another protocol, it is a WebSocket whose scope did not lead here.
                if watched.transport.get_protocol() is watched:
                    watched.transport.abort()


class Relay(asyncio.Protocol):
    """Passes all that a transport says on to another protocol."""

    def __init__(self, inner: asyncio.Protocol) -> None:
        self.inner = inner

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.inner.connection_made(transport)

    def data_received(self, data: bytes) -> None:
        self.inner.data_received(data)

    def eof_received(self) -> bool | None:
        return self.inner.eof_received()

    def pause_writing(self) -> None:
        self.inner.pause_writing()

    def resume_writing(self) -> None:
        self.inner.resume_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        self.inner.connection_lost(exc)


class _Watched(Relay):
    """A connection that has only so long to send a request's head, and to read an answer."""

    def __init__(
        self, inner: asyncio.Protocol, among: dict[_Ends, "_Watched"], limits: Limits, clock: Clock
    ) -> None:
        super().__init__(inner)
        self._among, self._limits, self._now = among, limits, clock.monotonic
        self._requests = 0
        self._idle_since = self._now()
        self._read_by: float | None = None
        self._bytes_left: float = HEAD_BYTES

    @property
    def due(self) -> float:
        if self._read_by is not None:
            return self._read_by
        return math.inf if self._requests else self._idle_since + self._limits.request_seconds

    def begin_request(self, size: float) -> None:
        self._requests += 1
        self._bytes_left = HEAD_BYTES + size

    def end_request(self) -> None:
        self._requests -= 1
        self._idle_since = self._now()
        if self._bytes_left == math.inf and not self._requests:
            self._bytes_left = HEAD_BYTES

    def let_go(self) -> None:
        self._bytes_left = math.inf
        if self._among.get(self._ends) is self:
            del self._among[self._ends]

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast("asyncio.Transport", transport)
        self._ends = _ends(*map(transport.get_extra_info, ("peername", "sockname")))
        self._among[self._ends] = self
        super().connection_made(transport)

    def data_received(self, data: bytes) -> None:
        if self._bytes_left < 0:
            self.transport.abort()
        else:
            self._bytes_left -= len(data)
            super().data_received(data)

    def pause_writing(self) -> None:
        slowest = self.transport.get_write_buffer_size() / self._limits.least_bytes_per_second
        self._read_by = self._now() + self._limits.request_seconds + slowest
        super().pause_writing()

    def resume_writing(self) -> None:
        self._read_by, self._idle_since = None, self._now()
        super().resume_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        self.let_go()
        super().connection_lost(exc)


def _ends(client: Sequence[Any] | None, server: Sequence[Any] | None) -> _Ends:
    return (*(client or ())[:2], *(server or ())[:2])


def _declared_size(scope: Scope) -> float:
    for name, value in scope["headers"]:
        if name == b"content-length" and value.isdigit():
            return float(value)
        if name == b"transfer-encoding":
            return math.inf
    return 0
