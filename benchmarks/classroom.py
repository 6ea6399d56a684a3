"""A whole class answers at the same moment: how long until every device has the next view?

Run `python -m benchmarks.classroom`. The server has one core and SQLite; the devices are in this
process, on the other cores. Their own reading is part of the time.
"""

import argparse
import asyncio
import os
import statistics
import time
from collections.abc import Callable
from contextlib import AsyncExitStack
from itertools import count
from math import ceil
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import httpx
import msgspec
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.load.servers import OTHER_CORES, Server, Setup, serving
from spillebord.games.illusion_together.state import MOST_ROUNDS
from spillebord.games.illusion_together.stock import DECK_SIZE

BETWEEN_CARDS = 0.1
"""Seconds in which the last card's acknowledgements arrive."""


class Message(msgspec.Struct):
    """As much as a device must read of each message."""

    type: str
    turn: int = 0
    moves: msgspec.Raw = msgspec.Raw(b"[]")
    error: Any = None


_read = msgspec.json.Decoder(Message).decode
_ids = count()


class Device:
    def __init__(self, socket: ClientConnection) -> None:
        self.view = Message("view")
        self.messages = self.bytes = 0
        self._socket = socket

    async def send(self, **message: object) -> None:
        await self._socket.send(msgspec.json.encode(message), text=True)

    async def until(self, is_wanted: Callable[[Message], bool]) -> float:
        """When such a message came."""
        while True:
            data = await self._socket.recv(decode=False)
            self.messages, self.bytes = self.messages + 1, self.bytes + len(data)
            if (message := _read(data)).error:
                raise SystemExit(f"The server refused a command: {message.error}")
            if message.type == "view":
                self.view = message
            if is_wanted(message):
                return time.perf_counter()

    async def do(self, type: str, **fields: object) -> None:
        await self.send(id=next(_ids), type=type, **fields)
        await self.until(lambda message: message.type == "ack")

    async def past(self, turn: int) -> float:
        """When a view of a later turn came. Like the page, it then says that it has seen it."""
        at = await self.until(lambda message: message.turn > turn)
        await self.send(type="seen", turn=self.view.turn)
        return at


async def seat_class(server: Server, seats: int, sockets: AsyncExitStack) -> list[Device]:
    """The TV, which is the host, and then a phone for each seat. The game has begun."""
    address = f"127.0.0.1:{server.port}/api/tables"
    async with httpx.AsyncClient(trust_env=False) as http:
        asked = {"game": "illusion-together", "options": {"rounds": MOST_ROUNDS}}
        table = (await http.post(f"http://{address}", json=asked)).json()
        address += f"/{table['code']}"
        guests = [(await http.post(f"http://{address}/keys")).json() for _ in range(seats)]
    devices = []
    for each in (table, *guests):
        opening = connect(f"ws://{address}/live", proxy=None, max_queue=None)
        devices.append(Device(await sockets.enter_async_context(opening)))
        await devices[-1].send(key=each["key"], screen=True)
    tv, *phones = devices
    for number, phone in enumerate(phones):
        await phone.do("sit", name=f"Alexandra-Wilhelmine Østergaard {number}")
    await tv.do("start")
    await asyncio.gather(*(phone.past(tv.view.turn - 1) for phone in phones))
    return devices


async def answer_at_once(devices: list[Device], rng: Random) -> float:
    """Milliseconds from the first answer until the last device has the next view."""
    phones, turn = devices[1:], devices[0].view.turn
    moves = [rng.choice(msgspec.json.decode(phone.view.moves)) for phone in phones]
    await asyncio.sleep(BETWEEN_CARDS)
    began = time.perf_counter()
    for phone, move in zip(phones, moves, strict=True):
        await phone.send(id=next(_ids), type="move", turn=turn, move=move)
    return 1000 * (max(await asyncio.gather(*(device.past(turn) for device in devices))) - began)


async def measure(server: Server, seats: int, cards: int) -> None:
    rng, times = Random(1), []
    messages = sent = 0
    cpu = 0.0
    while len(times) < cards:
        async with AsyncExitStack() as sockets:
            devices = await seat_class(server, seats, sockets)
            for device in devices:
                device.messages = device.bytes = 0
            cpu -= server.cpu()
            while len(times) < cards and msgspec.json.decode(devices[1].view.moves):
                times.append(await answer_at_once(devices, rng))
            cpu += server.cpu()
            messages += sum(device.messages for device in devices)
            sent += sum(device.bytes for device in devices)
    p99 = sorted(times)[ceil(0.99 * cards) - 1]
    print(f"{seats} phones and a TV, {cards} cards. Until all have the next view:")
    print(f"p50 {statistics.median(times):.0f} ms, p99 {p99:.0f} ms, worst {max(times):.0f} ms.")
    print(
        f"For each card: {1000 * cpu / cards:.0f} ms of the server's CPU, "
        f"{messages / cards:.0f} messages, {sent / cards / 1000:.0f} kB before any compression."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seats", type=int, default=40)
    parser.add_argument("--cards", type=int, default=300)
    asked = parser.parse_args()
    with TemporaryDirectory() as data:
        setup = Setup("Spillebord", Path(data), limits=(f"drawings={DECK_SIZE}",))
        with serving(setup) as server:
            os.sched_setaffinity(0, OTHER_CORES)
            server.wait_until_idle()
            asyncio.run(measure(server, asked.seats, asked.cards))


if __name__ == "__main__":
    main()
