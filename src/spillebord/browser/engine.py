"""One tab's tables: what `web/workers/engine.js` starts, and hands the page's messages to."""

import asyncio
import logging
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from random import SystemRandom
from urllib.parse import parse_qsl, unquote

from spillebord.browser.backend import backend_of
from spillebord.browser.guests import Guests, guests_of
from spillebord.browser.jobs import BrowserJobs
from spillebord.browser.stock import SiteStock, read_site_stock
from spillebord.browser.store import IndexedStore
from spillebord.browser.worker import Body, Worker
from spillebord.errors import Refusal, Unavailable
from spillebord.live.conversation import Conversation
from spillebord.live.live_table import LiveTable
from spillebord.live.maintenance import every, maintaining
from spillebord.live.routes.access import Access
from spillebord.live.routes.exchange import Answer, Request, Sender, refused, too_large
from spillebord.live.routes.route_table import RouteTable
from spillebord.live.services import Services
from spillebord.live.tables import Tables
from spillebord.live.world import SystemClock, World
from spillebord.store.contract import Store
from spillebord.store.memory import MemoryStore
from spillebord.table.commands import Device
from spillebord.table.limits import Limits
from spillebord.table.refusals import NoSuchTable

logger = logging.getLogger(__name__)

_FOR_EVER = 100_000
_GATHERING = 0.5
"""Longer than a server's, since each view is encrypted and sent up a home's or a school's line."""
MOST_UNHEARD = 200
"""Of a socket's messages. A server would stop reading, which a relay does not allow."""


class NotKept(Refusal):
    """The table may be in the storage that is out of reach, so the page must keep its key."""

    code = "not-kept"
    status = 404


async def start(worker: Worker) -> "Engine":
    """Where the browser's storage is blocked or has no room for the cards, games are in memory."""
    site, store = read_site_stock(), IndexedStore(worker)
    try:
        await site.deliver_once(store)
    except Unavailable:
        await site.deliver_once(memory := MemoryStore())
        return Engine(worker, memory, site)
    return Engine(worker, store, site)


class Engine:
    def __init__(self, worker: Worker, store: Store, site: SiteStock) -> None:
        self.keeps_games = isinstance(store, IndexedStore)
        self._worker, self._store, self._site = worker, store, site
        jobs = BrowserJobs(worker.extend)
        clock, rng = SystemClock(), SystemRandom()
        world = World(store, clock, rng, jobs, only_prepared=True, gathering=_GATHERING)
        drawings = min(map(len, site.items.values()))
        # A job has no deadline, since it may wait for the network to bring NumPy.
        limits = Limits(drawings=drawings, table_days=_FOR_EVER, job_seconds=_FOR_EVER)
        self._tables = Tables(Services(world, limits))
        self._access = Access(self._tables)
        self._routes = RouteTable(self._tables, backend_of(site, self._access, worker.new_code))
        self._guests = Guests(self._routes, world.clock)
        self._sockets: dict[int, asyncio.Queue[bytes | None]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._mended = 0
        self._run(self._maintain())

    def request(
        self, number: int, method: str, address: str, key: str, body: Body, guest_of: str = ""
    ) -> None:
        """`guest_of` is the code of the table that the sender has come to, through a relay."""
        sender = guests_of(guest_of) if guest_of else None
        request = _request(method, address, key, body.to_bytes(), sender)
        self._run(self._answer(number, request, guest_of))

    def connect(self, socket: int, code: str) -> None:
        """A guest's socket has a negative number."""
        self._sockets[socket] = asyncio.Queue()
        self._run(self._converse(socket, code, self._sockets[socket]))

    def receive(self, socket: int, message: str) -> None:
        if (unheard := self._sockets.get(socket)) is None:
            return
        if unheard.qsize() < MOST_UNHEARD:
            unheard.put_nowait(message.encode())
        else:
            self.close(socket)

    def close(self, socket: int) -> None:
        if (unheard := self._sockets.pop(socket, None)) is not None:
            unheard.put_nowait(None)

    def hear_tab(self, code: str, what: int | str) -> None:
        if isinstance(self._store, IndexedStore):
            self._store.hear(code, what)

    def _run(self, work: Coroutine[None, None, None]) -> None:
        self._tasks.add(task := asyncio.ensure_future(work))
        task.add_done_callback(self._tasks.remove)

    async def _maintain(self) -> None:
        async with maintaining(self._tables):
            await every(1, self._mend_stock, self._tables.services.clock)

    async def _mend_stock(self) -> None:
        if (lost := len(self._tables.services.stocks.found_lost)) > self._mended:
            await self._site.deliver(self._store)
            self._mended = lost

    async def _answer(self, number: int, request: Request, guest_of: str) -> None:
        try:
            with self._knowing_what_is_kept():
                if guest_of:
                    answer = await self._guests.answer(guest_of, request)
                else:
                    answer = await self._routes.answer(request)
        except Refusal as refusal:
            answer = refused(refusal)
        except Exception:
            logger.exception("A request failed.")
            answer = Answer(b'{"error":{"code":"fault"}}', 500)
        body = "" if request.method == "HEAD" else answer.body.decode()
        self._worker.answer(number, answer.status, answer.media_type or "", body)

    async def _converse(self, socket: int, code: str, unheard: asyncio.Queue[bytes | None]) -> None:
        async def enter(key: str) -> tuple[LiveTable, Device]:
            with self._knowing_what_is_kept():
                return await self._access.enter(guests_of(code) if socket < 0 else None, code, key)

        transport = _Transport(self._worker, socket)
        conversation = Conversation(self._tables.services, transport, enter)
        try:
            while (message := await unheard.get()) is not None:
                await conversation.hear(message)
                if conversation.is_over:
                    break
        finally:
            conversation.end()
            transport.close()
            self._sockets.pop(socket, None)

    @contextmanager
    def _knowing_what_is_kept(self) -> Iterator[None]:
        try:
            yield
        except NoSuchTable:
            if self.keeps_games:
                raise
            raise NotKept("This browser's storage is blocked or full.") from None


def _request(method: str, address: str, key: str, body: bytes, sender: Sender) -> Request:
    async def read(most: int) -> bytes:
        if len(body) > most:
            raise too_large(most)
        return body

    path, _, query = address.partition("?")
    return Request(
        method=method,
        path=f"/{unquote(path)}",
        query=dict(parse_qsl(query, keep_blank_values=True)),
        sender=sender,
        key=key or None,
        read=read,
        # The tab's worker ends with its page.
        until_gone=asyncio.Event().wait,
    )


class _Transport:
    def __init__(self, worker: Worker, socket: int) -> None:
        self._worker, self._socket = worker, socket

    def send(self, message: bytes) -> None:
        self._worker.send(self._socket, message.decode())

    send_newest = send

    def close(self) -> None:
        self._worker.close(self._socket)
