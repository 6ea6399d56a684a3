"""The browser's engine in CPython, with the seeded server's clock, dice and ways to be driven."""

import asyncio
import json
from concurrent.futures import Future
from contextlib import contextmanager
from itertools import count
from queue import SimpleQueue
from types import SimpleNamespace
from unittest.mock import patch

import httpx

from spillebord.browser import engine
from spillebord.browser.stock import SiteStock
from spillebord.games.illusion.stock import STOCK
from tests.illusion.small_stock import stored_cards
from tests.seeded import SeededServer
from tests.serving import PATIENCE, Socket


class FakeWorker:
    def __init__(self):
        self.answers, self.sent, self.codes = {}, {}, []

    def answer(self, request, status, media_type, body):
        headers = {"Content-Type": media_type}
        self.answers.pop(request).set_result(httpx.Response(status, headers=headers, text=body))

    def send(self, socket, message):
        self.sent[socket].put(message)

    async def new_code(self):
        return self.codes.pop(0) if self.codes else ""

    async def extend(self):
        pass

    def close(self, socket):
        self.sent[socket].put(None)


class InATab(SeededServer):
    """Its `http` hands requests over as `web/shell/site/backend.js` does."""

    def __init__(self):
        super().__init__()
        self._listener.close()
        self.http.close()
        self.http = httpx.Client(base_url=self.url, transport=httpx.MockTransport(self._carry))
        self._worker, self._numbers = FakeWorker(), count()

    @contextmanager
    def connect(self, client):
        number = next(self._numbers)
        sent = self._worker.sent[number] = SimpleQueue()
        self._tell("connect", number, client.code)
        connection = SimpleNamespace(
            send=lambda text: self._tell("receive", number, text),
            recv=lambda patience: sent.get(timeout=patience),
        )
        connection.send(json.dumps({"key": client.key}))
        yield Socket(connection)
        self._tell("close", number)

    def next_code(self, code):
        self._worker.codes.append(code)

    def as_guest_of(self, code):
        carrier = httpx.MockTransport(lambda request: self._carry(request, code))
        return httpx.Client(base_url=self.url, transport=carrier)

    def answers_to_flood(self, client, count):
        """So many messages come before the engine has read any. It must then close the socket."""

        def flood():
            self._engine.connect(-1, client.code)
            self._engine.receive(-1, json.dumps({"key": client.key}))
            for _ in range(count):
                self._engine.receive(-1, '{"type":"ping"}')

        sent = self._worker.sent[-1] = SimpleQueue()
        self._loop.call_soon_threadsafe(flood)
        return len(list(iter(lambda: sent.get(timeout=PATIENCE), None)))

    def _carry(self, request, *guest_of):
        number, address = next(self._numbers), request.url.raw_path.decode()[1:]
        answer = self._worker.answers[number] = Future()
        key = request.headers.get("authorization", "").partition(" ")[2]
        body = SimpleNamespace(to_bytes=request.read)
        self._tell("request", number, request.method, address, key, body, *guest_of)
        return answer.result(4 * PATIENCE)

    def _tell(self, method, *given):
        self._loop.call_soon_threadsafe(getattr(self._engine, method), *given)

    async def _serve(self, started):
        self._loop, self._stopping = asyncio.get_running_loop(), asyncio.Event()
        site = SiteStock(b"the site's secret", {STOCK.name: list(stored_cards())})
        await site.deliver(self.store)
        with patch.multiple(engine, SystemClock=lambda: self.clock, SystemRandom=lambda: self.rng):
            self._engine = engine.Engine(self._worker, self.store, site)
        self._engine.keeps_games = True
        self.context = SimpleNamespace(tables=self._engine._tables)
        await self._settle()
        started.set_result(None)
        await self._stopping.wait()
