"""A listener that remembers."""

import asyncio

PATIENCE = 60


class Hearing:
    def __init__(self, store):
        self._heard = asyncio.Queue()
        store.listen(self)

    def changed(self, code, seq):
        self._heard.put_nowait((code, seq))

    def signalled(self, code, signal):
        self._heard.put_nowait((code, signal))

    def reconnected(self):
        self._heard.put_nowait("reconnected")

    async def next(self, count=1):
        async with asyncio.timeout(PATIENCE):
            return [await self._heard.get() for _ in range(count)]
