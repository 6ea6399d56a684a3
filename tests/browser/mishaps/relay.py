"""One device's Wi-Fi: a TCP relay on loopback, which can break in the ways that Wi-Fi does."""

import asyncio
import threading
from contextlib import suppress

NO_PICTURE = b"HTTP/1.1 502 Bad Gateway\r\nContent-Length: 0\r\n\r\n"


class Relay:
    def __init__(self, server_port):
        self.fails_pictures = False
        self.pictures_failed = 0
        self._server_port = server_port
        self._is_cut = False
        self._flowing = asyncio.Event()
        self._writers = set()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever)

    def __enter__(self):
        self._thread.start()
        self._listener = self._run(asyncio.start_server(self._carry, "127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"
        self.mend()
        return self

    def __exit__(self, *failure):
        self._run(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def cut(self):
        """Every connection is reset, and so is each new one."""
        self._run(self._set(is_cut=True, flows=True))

    def stall(self):
        """Nothing gets through and nothing closes. As with TCP, it all arrives after `mend`."""
        self._run(self._set(is_cut=False, flows=False))

    def mend(self):
        self._run(self._set(is_cut=False, flows=True))

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _set(self, is_cut, flows):
        self._is_cut = is_cut
        for writer in self._writers if is_cut else ():
            writer.transport.abort()
        (self._flowing.set if flows else self._flowing.clear)()

    async def _stop(self):
        self._listener.close()
        await self._set(is_cut=True, flows=True)
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

    async def _carry(self, from_device, to_device):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server_port)
        writers = {to_device, to_server}
        self._writers |= writers
        if not self._is_cut:
            await asyncio.gather(
                self._pass_on(from_device, to_server, to_device),
                self._pass_on(from_server, to_device, to_server),
            )
        for writer in writers:
            writer.close()
        self._writers -= writers

    async def _pass_on(self, reader, onward, back):
        with suppress(OSError):
            while data := await reader.read(65536):
                await self._flowing.wait()
                if self.fails_pictures and b"/pictures/" in data and data.startswith(b"GET "):
                    self.pictures_failed += 1
                    back.write(NO_PICTURE)
                else:
                    onward.write(data)
        await self._flowing.wait()
        onward.close()
