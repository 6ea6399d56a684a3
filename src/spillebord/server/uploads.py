"""Requests' bodies: each must keep coming, and together they may take only so much memory."""

import asyncio

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from spillebord.errors import Refusal
from spillebord.live.routes.refusals import Busy
from spillebord.live.world import Clock
from spillebord.server.refusals import TooSlow
from spillebord.table.limits import Limits


class Uploads:
    def __init__(self, limits: Limits, clock: Clock) -> None:
        self._limits, self._clock = limits, clock
        self._room = max(limits.all_uploads_bytes, limits.upload_bytes)
        self._arriving: set[_Upload] = set()

    def serving(self, app: ASGIApp) -> ASGIApp:
        """Reading a body may raise a `Refusal`. The body counts until it has been answered."""

        async def counting(scope: Scope, receive: Receive, send: Send) -> None:
            if scope["type"] != "http":
                return await app(scope, receive, send)
            upload = _Upload(receive, self._limits, self._clock)
            try:
                return await app(scope, lambda: self._receive(upload), send)
            finally:
                self._release(upload)

        return counting

    async def _receive(self, upload: "_Upload") -> Message:
        if not upload.is_whole:
            self._arriving.add(upload)
        message = await upload.receive()
        size = len(message.get("body", b""))
        upload.size += size
        self._room -= size
        while self._room < 0:
            # So that a few large ones cannot keep all the ordinary ones out.
            largest = max(self._arriving, key=lambda each: each.size)
            largest.refuse(Busy("The server is receiving all that it can. Try again soon."))
            self._release(largest)
        upload.check()
        if upload.is_whole:
            self._arriving.discard(upload)
        return message

    def _release(self, upload: "_Upload") -> None:
        self._arriving.discard(upload)
        self._room += upload.size
        upload.size = 0


class _Upload:
    def __init__(self, receive: Receive, limits: Limits, clock: Clock) -> None:
        self.size = 0
        self.is_whole = False
        self._receive, self._limits, self._clock = receive, limits, clock
        self._seconds_left: float = limits.request_seconds
        self._refusal: Refusal | None = None
        self._waiting: asyncio.Timeout | None = None

    async def receive(self) -> Message:
        """Waiting uses its seconds up, and bytes earn them back."""
        self.check()
        if self.is_whole:
            return await self._receive()
        limits, began_at = self._limits, self._clock.monotonic()
        timer = self._clock.call_later(self._seconds_left, self._time_out)
        try:
            async with asyncio.timeout(None) as self._waiting:
                message = await self._receive()
        except TimeoutError:
            message = {}
        finally:
            self._waiting = None
            timer.cancel()
        self.check()
        earned = len(message.get("body", b"")) / limits.least_bytes_per_second
        left = self._seconds_left - (self._clock.monotonic() - began_at) + earned
        self._seconds_left = min(max(left, 0), limits.request_seconds)
        self.is_whole = not message.get("more_body")
        return message

    def refuse(self, why: Refusal) -> None:
        self._refusal = why
        if self._waiting is not None and not self._waiting.expired():
            self._waiting.reschedule(0)

    def check(self) -> None:
        if self._refusal is not None:
            # A copy: this one's traceback would keep the body alive, in a cycle.
            raise type(self._refusal)(*self._refusal.args)

    def _time_out(self) -> None:
        self.refuse(TooSlow("The rest of the request did not arrive in time. Send it again."))
