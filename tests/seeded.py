"""The real routes and sockets on loopback, in a world whose clock and dice belong to the test.

It runs in a thread of the test's own process, so no route or flag of a real server leads to it.
"""

import asyncio
import logging
import socket
import threading
from concurrent.futures import Future
from random import Random

from spillebord.games.illusion.stock import STOCK
from spillebord.live.world import JobsInPlace, World
from spillebord.server.config import Config
from spillebord.server.context import open_context
from spillebord.server.transports import Transports
from spillebord.server.web_server import web_server
from spillebord.store.memory import MemoryStore
from spillebord.table.limits import Limits
from tests import positions
from tests.illusion.small_stock import stored_cards
from tests.live.world import FakeClock, settle
from tests.serving import PATIENCE, Reachable, until

BOTS_MOMENT = 0.1
"""No bot thinks for longer, and every pause for people is longer."""


class SeededServer(Reachable):
    """Time stands still until the test moves it: no bot moves, and nobody is away.

    `config` holds fields of `Config`, and the other keyword arguments are limits. It can be
    stopped and started again, and then only its store is kept.
    """

    def __init__(self, seed=1, config=None, **limits):
        self._listener = _listener(0)
        super().__init__(self._listener.getsockname()[1])
        self.clock, self.rng = FakeClock(), Random(seed)
        self.store = MemoryStore(self.clock.wall, self.rng.randbytes(32))
        self.logged = _Logged()
        self._jobs = _Jobs()
        self._config = Config(
            data=None,
            host="127.0.0.1",
            limits=Limits(**{"drawings": STOCK.enough, **limits}),
            **{"bot_pace": 0.02, **(config or {})},
        )
        self._thread = None

    def __enter__(self):
        logging.getLogger().addHandler(self.logged)
        return self.start()

    def __exit__(self, *failure):
        self.stop()
        self.http.close()
        logging.getLogger().removeHandler(self.logged)
        assert failure[0] or "Traceback" not in self.output, self.output

    def start(self):
        started = Future()
        self._thread = threading.Thread(target=self._run, args=[started], daemon=True)
        self._thread.start()
        started.result(PATIENCE)
        return self

    def stop(self):
        """As a crash does, it drops every connection with no word."""
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._stopping.set)
            self._thread.join(PATIENCE)

    @property
    def output(self):
        return "\n".join(self.logged.lines)

    @property
    def rescue_code(self):
        return self.context.rescue.code

    def call(self, work):
        """Runs a coroutine among the tables, and all that it sets off. No time passes."""

        async def settled():
            try:
                return await work
            finally:
                await self._settle()

        return asyncio.run_coroutine_threadsafe(settled(), self._loop).result(4 * PATIENCE)

    def wait(self, seconds):
        """Moves the clock. All that is due on the way has happened when it returns."""
        self.call(self.clock.advance(seconds, self._settle))

    def bots_move(self, client):
        """Until no bot is to move at this table. Bots wait for a page that has yet to see."""

        async def are_done():
            live = await self.context.tables.find(client.code)
            while (plan := live.publisher.timers.plan).bots:
                if plan.bot_at > self.clock.now + BOTS_MOMENT:
                    return False
                await self.clock.advance(BOTS_MOMENT, self._settle)
            running = live.table.running
            return not (running and running.is_on and running.bots_to_move())

        until(lambda: self.call(are_done()), "the bots to move")

    def play(self, clients, stop=lambda view: view["result"], seed=1):
        """Move by seeded lot, a command at a time, until the first client's view meets `stop`."""
        rng = Random(seed)

        def has_got_there():
            if stop(view := clients[0].view()):
                return view
            views = [(client, client.view()) for client in clients]
            if able := [pair for pair in views if pair[1]["moves"]]:
                client, view = rng.choice(able)
                client.do("move", turn=view["turn"], move=rng.choice(view["moves"]))
            else:
                self.wait(BOTS_MOMENT * 5)
            return None

        return until(has_got_there, "the game to get there", 4 * PATIENCE, pause=0)

    def happen(self, client, *events):
        """Adds events to the table's game in one write, spelled as in a record, chance included."""
        return self._change(client, lambda table: positions.written(table, events))

    def skip_to(self, client, goal):
        """Adds, in one write, the events up to a position that `goal` accepts.

        `goal` is given the `game` and `result` of a view with no seat, and who is `waiting`.
        """
        return self._change(client, lambda table: positions.way_to(table, goal))

    def finish(self, client, winners=None):
        """Skips to the end of the game, which these seats win."""
        return self.skip_to(client, positions.won_by(winners))

    def _change(self, client, change):
        async def write():
            await (await self.context.tables.find(client.code)).change(change)

        self.call(write())
        return client.view()

    async def _settle(self):
        await settle()
        while self._jobs.running:
            await asyncio.wait(self._jobs.running)
            await settle()

    def _run(self, started):
        try:
            with asyncio.Runner(loop_factory=_Loop) as runner:
                runner.run(self._serve(started))
        except BaseException as error:
            logging.exception("The server failed.")
            if not started.done():
                started.set_exception(error)

    async def _serve(self, started):
        self._loop, self._stopping = asyncio.get_running_loop(), asyncio.Event()
        self._loop.transports = self.transports = Transports(self._config.limits, self.clock)
        await self.store.add_stock(STOCK.name, 0, stored_cards()[: self._config.limits.drawings])
        world = World(self.store, self.clock, self.rng, self._jobs)
        listener, self._listener = self._listener or _listener(self.port), None
        async with open_context(self._config, world, self.port, lambda code: None) as self.context:
            server = web_server(self.context, self.transports)
            server.config.load()
            server.config.timeout_keep_alive = 10 * PATIENCE
            server.lifespan = server.config.lifespan_class(server.config)
            await server.startup([listener])
            await self._settle()
            started.set_result(None)
            await self._stopping.wait()
            server.servers[0].close()
            for connection in list(server.server_state.connections):
                connection.transport.abort()
            await settle()


class _Loop(asyncio.SelectorEventLoop):
    """Not uvloop, which cannot say whether anything is ready to run."""

    async def create_server(self, protocols, *where, **more):
        return await super().create_server(
            lambda: self.transports.watch(protocols()), *where, **more
        )


class _Jobs(JobsInPlace):
    """Work of seconds gets a thread, so that the sockets are answered meanwhile."""

    def __init__(self):
        self.running = set()

    async def run(self, job, *arguments):
        self.running.add(work := asyncio.ensure_future(asyncio.to_thread(job, *arguments)))
        work.add_done_callback(self.running.discard)
        return await work


class _Logged(logging.Handler):
    def __init__(self):
        super().__init__()
        self.lines = []

    def emit(self, record):
        # The clients in this process log too.
        if not record.name.startswith(("websockets.client", "httpx")):
            self.lines.append(self.format(record))


def _listener(port):
    # asyncio turns Nagle's delay off only for a socket that names its protocol.
    listener = socket.socket(proto=socket.IPPROTO_TCP)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    listener.bind(("127.0.0.1", port))
    return listener
