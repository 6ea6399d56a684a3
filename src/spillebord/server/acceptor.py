"""Accepting connections on Windows.

There, asyncio's own server closes its port for good when a connection is reset before it has been
accepted (CPython issue 93821), as happens when a phone leaves the Wi-Fi.
"""

import asyncio
import errno
import logging
import socket
import threading
from collections.abc import Callable
from contextlib import suppress

logger = logging.getLogger(__name__)

_LOOK_UP_EVERY = 0.2


class Acceptor:
    """As much of an `asyncio.Server` as it takes to serve and to stop."""

    def __init__(self, listener: socket.socket, protocols: Callable[[], asyncio.Protocol]) -> None:
        self.sockets = (listener,)
        self._protocols = protocols
        self._loop = asyncio.get_running_loop()
        self._closed = threading.Event()
        listener.settimeout(_LOOK_UP_EVERY)
        self._thread = threading.Thread(target=self._accept, args=[listener], daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closed.set()

    async def wait_closed(self) -> None:
        await asyncio.to_thread(self._thread.join)

    def _accept(self, listener: socket.socket) -> None:
        while not self._closed.is_set():
            try:
                accepted, _ = listener.accept()
            except (TimeoutError, ConnectionError):
                continue
            except OSError as error:
                # A reset may show as "not connected". Else the system may be out of sockets.
                if error.errno != errno.ENOTCONN and not self._closed.wait(_LOOK_UP_EVERY):
                    logger.warning("A connection could not be accepted: %s", error)
            else:
                asyncio.run_coroutine_threadsafe(self._serve(accepted), self._loop)

    async def _serve(self, accepted: socket.socket) -> None:
        connection = _Socket(accepted.family, accepted.type, accepted.proto, accepted.detach())
        try:
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            await self._loop.connect_accepted_socket(self._protocols, connection)
        except OSError:
            connection.close()


class _Socket(socket.socket):
    def shutdown(self, how: int, /) -> None:
        """asyncio calls this even after a reset, and would log a traceback instead of closing."""
        with suppress(OSError):
            super().shutdown(how)
