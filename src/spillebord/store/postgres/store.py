"""The store that several servers share."""

import asyncio
import contextlib

from spillebord.errors import Unavailable
from spillebord.store.notifications import Message, Notifications
from spillebord.store.postgres.address import Address
from spillebord.store.postgres.channel import NOTIFY, Channel
from spillebord.store.postgres.database import Postgres
from spillebord.store.sql import SqlStore

GATHERING = 0.02
"""Seconds for which signals wait for company, so that they cannot crowd out the moves."""


class SharedStore(SqlStore):
    shared = True

    def __init__(self, url: str, notifications: Notifications) -> None:
        address = Address(url)
        self._channel = Channel(address, notifications)
        self._signals: list[Message] = []
        self._sending: asyncio.Task[None] | None = None
        super().__init__(Postgres(address, self._channel), notifications)

    def signal(self, code: str, signal: str) -> None:
        self._signals.append((code, signal))
        if not self._sending or self._sending.done():
            self._sending = asyncio.create_task(self._send_signals())

    async def close(self) -> None:
        if self._sending:
            await self._sending
        await super().close()

    async def _send_signals(self) -> None:
        while self._signals:
            await asyncio.sleep(GATHERING)
            signals, self._signals = self._signals, []
            with contextlib.suppress(Unavailable):
                await self._run(NOTIFY, self._channel.pack(signals))
