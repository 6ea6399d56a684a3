"""Keeping the host's computer from sleeping while people play."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from spillebord.live.tables import Tables


class Awake:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._is_held = False
        self._held = ExitStack()
        # Windows ties the request to a thread, and the other systems may be slow to answer.
        self._thread = ThreadPoolExecutor(1)

    async def follow_games(self) -> None:
        tables = self._tables.in_memory.values()
        wanted = any(
            live.table.is_playing and live.publisher.connections.devices for live in tables
        )
        if wanted != self._is_held:
            self._is_held = wanted
            change = self._hold if wanted else self._held.close
            await asyncio.get_running_loop().run_in_executor(self._thread, change)

    def close(self) -> None:
        self._thread.submit(self._held.close)
        self._thread.shutdown()

    def _hold(self) -> None:
        from wakepy import keep

        # A machine without a desktop has no way to be asked, and does not sleep either.
        logging.getLogger("wakepy").setLevel(logging.ERROR)
        self._held.enter_context(keep.running(on_fail="pass"))
