"""What a table of 44,000 entries costs: to load, to the table beside it, and for one game's record.

python -m benchmarks.long_table
"""

import asyncio
import json
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from random import Random
from statistics import median

import msgspec

from spillebord.games.illusion.stock import STOCK
from spillebord.live.maintenance import maintaining
from spillebord.live.services import Services
from spillebord.live.tables import Tables
from spillebord.live.world import JobsInPlace, SystemClock, World
from spillebord.store.memory import MemoryStore
from spillebord.store.opening import open_store
from spillebord.table.commands import AnyCommand
from spillebord.table.limits import Limits
from tests.serving import Client, Server

ENTRIES = 44_000
TRIES = 21
LIMITS = {"drawings": STOCK.enough, "commands_per_minute": 10**9}


async def play(tables: Tables, entries: int) -> tuple[str, str]:
    """Whole games of Illusion at random, on one device. The same seed gives the same first game."""
    code, key = await tables.open("illusion", {}, {})
    live = await tables.find(code)
    device = live.device(key)
    ids, rng = count(), Random(1)

    async def do(**fields: object) -> None:
        await live.execute(device, msgspec.convert({"id": next(ids), **fields}, AnyCommand))

    for name in ("Ada", "Bo", "Cy", "Dan"):
        await do(type="sit", name=name)
    while not live.table.game_number or live.table.seq < entries:
        tables.services.rng.seed(live.table.game_number)
        await do(type="start")
        while moves := json.loads(live.publisher.view(device))["moves"]:
            await do(type="move", turn=live.table.turn, move=rng.choice(moves))
    return code, key


async def store_tables(data: Path) -> list[tuple[str, str]]:
    """A table of one game and a long one, played in memory so that no move waits for a flush."""
    memory = MemoryStore()
    await memory.add_stock(STOCK.name, 0, [STOCK.make(n, 1) for n in range(STOCK.enough)])
    world = World(memory, SystemClock(), Random(1), JobsInPlace())
    tables = Tables(Services(world, Limits(**LIMITS)))
    async with maintaining(tables):
        played = [await play(tables, entries) for entries in (0, ENTRIES)]
    store = await open_store(data, None)
    await store.add_stock(STOCK.name, 0, list((await memory.read_stock(STOCK.name)).values()))
    for code, _ in played:
        log = enumerate(await memory.read(code), start=1)
        await asyncio.gather(*(store.append(code, seq, entry, None) for seq, entry in log))
    await store.close()
    return played


def milliseconds(client: Client, method: str, path: str, **more: object) -> float:
    began = time.perf_counter()
    client.request(method, path, **more).raise_for_status()
    return 1000 * (time.perf_counter() - began)


def main(folder: Path) -> None:
    server = Server(folder, **LIMITS)
    played = asyncio.run(store_tables(server.data))
    short, long = (Client(server.http, code, key) for code, key in played)
    ids = (f"lock {number}" for number in count())

    def write() -> float:
        lock = {"id": next(ids), "type": "lock", "locked": True}
        return milliseconds(short, "POST", "/commands", json=lock)

    with server, ThreadPoolExecutor(1) as thread:
        short.view()
        alone, beside = [write() for _ in range(200)], []
        loading = thread.submit(milliseconds, long, "GET", "")
        while not loading.done():
            beside.append(write())
        print(f"Loading {long.view()['seq']:,} entries: {loading.result():.0f} ms")
        for name, times in (("alone", alone), ("meanwhile", beside)):
            print(
                f"Another table's command, {name}: median {median(times):.1f} ms, "
                f"worst {max(times):.1f} ms of {len(times)}"
            )
        for route in ("record", "review", "results.csv"):
            at_short, at_long = (
                median(milliseconds(client, "GET", f"/{route}?game=1") for _ in range(TRIES))
                for client in (short, long)
            )
            print(f"/{route}: {at_long:.1f} ms at the long table, {at_short:.1f} ms at a short one")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
