"""Carries what the database's threads learn to the listener on the event loop."""

import asyncio
import contextlib
from collections.abc import Callable, Sequence

from spillebord.store.contract import Listener

Message = tuple[str, int | str]
"""A table's code, with its new sequence number or with a signal."""


class Notifications:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self.listener: Listener | None = None

    def reconnected(self) -> None:
        self._tell(lambda listener: listener.reconnected())

    def arrived(self, messages: Sequence[Message]) -> None:
        def tell(listener: Listener) -> None:
            for code, what in messages:
                if isinstance(what, int):
                    listener.changed(code, what)
                else:
                    listener.signalled(code, what)

        self._tell(tell)

    def _tell(self, tell: Callable[[Listener], None]) -> None:
        if self.listener:
            with contextlib.suppress(RuntimeError):  # The loop has closed.
                self._loop.call_soon_threadsafe(tell, self.listener)
