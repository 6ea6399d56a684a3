"""A phone's slow line, for pages and sockets alike. Chromium's own slows only the former fully."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from threading import Thread

ROUND_TRIP = 0.15
BYTES_A_SECOND = 1_600_000 / 8


class _Direction:
    """All connections share it."""

    def __init__(self) -> None:
        self._free_at = 0.0

    async def carry(self, source: asyncio.StreamReader, target: asyncio.StreamWriter) -> None:
        loop = asyncio.get_running_loop()
        with suppress(OSError):
            while data := await source.read(1400):
                self._free_at = max(self._free_at, loop.time()) + len(data) / BYTES_A_SECOND
                loop.call_at(self._free_at + ROUND_TRIP / 2, target.write, data)
        loop.call_at(max(self._free_at, loop.time()) + ROUND_TRIP, target.close)


@contextmanager
def slow_line(*ports: int) -> Iterator[list[int]]:
    """A port to use in the place of each. Opening a connection costs a round trip."""
    loop, up, down = asyncio.new_event_loop(), _Direction(), _Direction()

    async def serve(port: int, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        await asyncio.sleep(ROUND_TRIP)
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(up.carry(reader, far_writer), down.carry(far_reader, writer))

    opening = (asyncio.start_server(partial(serve, port), "127.0.0.1", 0) for port in ports)
    servers = [loop.run_until_complete(each) for each in opening]
    Thread(target=loop.run_forever, daemon=True).start()
    try:
        yield [server.sockets[0].getsockname()[1] for server in servers]
    finally:
        for server in servers:
            loop.call_soon_threadsafe(server.close)
