"""Tables in this process: seeded, on the memory store, with a clock that only the test moves."""

import asyncio
import heapq
import json
from contextlib import AsyncExitStack, contextmanager
from functools import cache
from itertools import count
from random import Random

from spillebord.games.illusion.stock import STOCK
from spillebord.live.conversation import Conversation
from spillebord.live.maintenance import maintaining
from spillebord.live.routes.access import Access
from spillebord.live.services import Services
from spillebord.live.tables import Tables
from spillebord.live.world import JobsInPlace, World
from spillebord.store.memory import MemoryStore
from spillebord.table.limits import Limits
from tests import positions

EPOCH = 1_800_000_000.0


async def settle():
    """Let every task run until it waits for the clock."""
    loop = asyncio.get_running_loop()
    await asyncio.sleep(0)
    # asyncio has no public way to ask whether anything is ready to run.
    while loop._ready:  # noqa: ASYNC110
        await asyncio.sleep(0)


class FakeTimer:
    def __init__(self, callback):
        self.callback = callback

    def cancel(self):
        self.callback = None


class FakeClock:
    def __init__(self):
        self.now = 100.0
        self.wall_offset = EPOCH
        self._timers = []
        self._order = count()

    def wall(self):
        return self.wall_offset + self.now

    def monotonic(self):
        return self.now

    def call_later(self, seconds, callback):
        timer = FakeTimer(callback)
        heapq.heappush(self._timers, (self.now + seconds, next(self._order), timer))
        return timer

    async def sleep(self, seconds):
        woken = asyncio.Event()
        self.call_later(seconds, woken.set)
        await woken.wait()

    async def advance(self, seconds, settle=settle):
        end = self.now + seconds
        await settle()
        while self._timers and self._timers[0][0] <= end:
            at, _, timer = heapq.heappop(self._timers)
            if timer.callback:
                self.now = max(self.now, at)
                timer.callback()
                await settle()
        self.now = end


@cache
def cards():
    return [STOCK.make(number, 1) for number in range(STOCK.least)]


class InProcess:
    """What a server is to `tests.serving`, with no process. Keyword arguments are limits."""

    def __init__(self, seed=1, stocked=True, **limits):
        self.clock, self.rng = FakeClock(), Random(seed)
        self.store = MemoryStore(self.clock.wall, self.rng.randbytes(32))
        self.limits = Limits(**{"drawings": STOCK.least, **limits})
        self.ids = count()
        self._loop = asyncio.new_event_loop()
        if stocked:
            self.run(self.store.add_stock(STOCK.name, 0, cards()))
        self.run(self._start())

    def close(self):
        self.run(self._running.aclose())
        for task in asyncio.all_tasks(self._loop):
            task.cancel()
        self.run(settle())
        self._loop.close()

    def run(self, work):
        """The result, once all that it sets off has happened too. No time passes."""

        async def settled():
            try:
                return await work
            finally:
                await settle()

        return self._loop.run_until_complete(settled())

    def wait(self, seconds):
        self.run(self.clock.advance(seconds))

    def restart(self, after=0):
        """Only the store is kept."""
        self.run(self._running.aclose())
        self.wait(after)
        self.run(self._start())

    def open_table(self, game="illusion", options=None, settings=None):
        return Device(self, *self.run(self.tables.open(game, options or {}, settings or {})))

    def seat(self, game="illusion", names=("Ada", "Bo"), bots=(), start=True, **choices):
        """A device for each name, the host's first. Seat 0 starts."""
        first = self.open_table(game, **choices)
        devices = [first, *(first.join() for _ in names[1:])]
        for device, name in zip(devices, names, strict=False):
            device.do("sit", name=name)
        for level in bots:
            first.do("add-bot", level=level)
        if start:
            first.do("start", starter=0)
        return devices

    def at_once(self, *commands):
        """Each is a device and what it sends. None is answered before all have been sent."""

        async def together():
            sockets = [Socket(device) for device, _ in commands]
            await asyncio.gather(*(socket.greet() for socket in sockets))
            sent = zip(sockets, commands, strict=True)
            answers = await asyncio.gather(*(s.asked(**fields) for s, (_, fields) in sent))
            for socket in sockets:
                socket.conversation.end()
            return answers

        return self.run(together())

    def play(self, devices, stop=lambda view: view["result"]):
        """Move at random for the devices until the first one's view meets `stop`; that view."""
        for _ in range(5000):
            if stop(view := devices[0].view()):
                return view
            views = [(device, device.view()) for device in devices]
            if able := [pair for pair in views if pair[1]["moves"]]:
                device, view = self.rng.choice(able)
                device.do("move", turn=view["turn"], move=self.rng.choice(view["moves"]))
            else:
                self.wait(1)
        raise AssertionError("The game never got there.")

    def skip_to(self, code, goal):
        """As `SeededServer.skip_to`."""
        self.run(self.tables.in_memory[code].change(lambda table: positions.way_to(table, goal)))

    async def _start(self):
        world = World(self.store, self.clock, self.rng, JobsInPlace())
        self.tables = Tables(Services(world, self.limits))
        self._running = AsyncExitStack()
        await self._running.enter_async_context(maintaining(self.tables))


class Device:
    """One key at one table. Outside `live` it is connected only for each command."""

    def __init__(self, server, code, key):
        self.server, self.code, self.key = server, code, key

    def join(self, **how):
        tables, run = self.server.tables, self.server.run
        key = run(tables.issue_key(run(tables.find(self.code)), **how))
        return Device(self.server, self.code, key)

    def rescue(self):
        tables, run = self.server.tables, self.server.run
        return run(tables.rescue(run(tables.find(self.code)), self.key))

    def view(self):
        live, device = self._enter()
        return json.loads(live.publisher.view(device))

    def record(self, game=None):
        return json.loads(self.server.run(self.server.tables.record(self.finished(game))))

    def finished(self, game=None):
        return self.server.run(self.server.tables.finished(self.code, self.key, game))

    def send(self, type, **fields):
        """The answer, whatever it is."""
        with self.live() as socket:
            return socket.ask(type, **fields)

    def do(self, type, **fields):
        answer = self.send(type, **fields)
        assert answer["type"] == "ack", answer
        return answer["seq"]

    def refused(self, type, **fields):
        """The code of a refusal that changed nothing."""
        before = self.view()["seq"]
        answer = self.send(type, **fields)
        assert (answer["type"], self.view()["seq"]) == ("error", before)
        return answer["error"]["code"]

    def move(self, **like):
        """Make the first of my moves that has these fields."""
        view = self.view()
        move = next(move for move in view["moves"] if like.items() <= move.items())
        return self.do("move", turn=view["turn"], move=move)

    @contextmanager
    def live(self, **hello):
        socket = Socket(self)
        self.server.run(socket.greet(**hello))
        yield socket
        socket.conversation.end()

    def _enter(self):
        return self.server.run(self.enter(self.key))

    async def enter(self, key):
        return await Access(self.server.tables).enter(None, self.code, key)


class Socket:
    """A `Transport` that keeps all that it is sent."""

    def __init__(self, device):
        self.heard, self.is_closed = [], False
        self._device, self._server = device, device.server
        tables = device.server.tables
        self.conversation = Conversation(tables.services, self, device.enter)

    @property
    def view(self):
        return next(message for message in reversed(self.heard) if message["type"] == "view")

    def see(self):
        self.say("seen", turn=self.view["turn"])

    def say(self, type, **fields):
        self._server.run(self._say({"type": type, **fields}))

    def of_type(self, type):
        return [message for message in self.heard if message["type"] == type]

    def ask(self, type, **fields):
        return self._server.run(self.asked(type, **fields))

    async def greet(self, **more):
        await self._say({"key": self._device.key, **more})

    async def asked(self, type, **fields):
        await self._say({"id": next(self._server.ids), "type": type, **fields})
        return next(message for message in reversed(self.heard) if "id" in message)

    def send(self, message):
        self.heard.append(json.loads(message))

    send_newest = send

    def close(self):
        self.is_closed = True

    async def _say(self, message):
        await self.conversation.hear(json.dumps(message).encode())
