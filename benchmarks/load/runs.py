"""One measurement each, on a server of its own."""

import json
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from benchmarks.load.servers import HERE, Server, Setup, serving

WARMING_TABLES = 40
WARMING_GAMES = 8
"""About 10,000 moves in all."""


@dataclass(frozen=True)
class Figures:
    moves: int
    seconds: float
    p50: float
    """Milliseconds, like all that follow."""
    p99: float
    cpu: float
    database_cpu: float
    kilobytes_a_table: float = 0


class Driver:
    """Gives orders to driver.js, and reads the server's meters around them."""

    def __init__(self, server: Server, process: subprocess.Popen[str]) -> None:
        self.server = server
        self._process = process

    def order(self, order: str, **details: float) -> dict[str, Any]:
        assert self._process.stdin and self._process.stdout
        print(json.dumps({"order": order, **details}), file=self._process.stdin, flush=True)
        if not (answer := self._process.stdout.readline()):
            raise SystemExit(f"The driver failed against {self.server.setup.name}.")
        return dict(json.loads(answer))

    def measure(self, order: str, **details: float) -> Figures:
        cpu, database_cpu = self.server.cpu(), self.server.database_cpu()
        answer = self.order(order, **details)
        per_move = 1000 / answer["moves"]
        return Figures(
            **answer,
            cpu=(self.server.cpu() - cpu) * per_move,
            database_cpu=(self.server.database_cpu() - database_cpu) * per_move,
        )


@contextmanager
def driving(setup: Setup) -> Iterator[Driver]:
    """A server that has drawn its cards and played, so that Node's compiler has had its time."""
    with serving(setup) as server:
        server.wait_until_idle()
        command = ["node", str(HERE / "driver.js"), setup.kind, str(server.port)]
        pipe = subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:
            driver = Driver(server, process)
            driver.order("open", count=WARMING_TABLES)
            driver.order("finish", games=WARMING_GAMES)
            yield driver


@cache
def under_load(setup: Setup, tables: int, pace: float, seconds: float) -> Figures:
    """`pace` is the seconds between a table's moves; at 0 it moves as fast as it can."""
    with driving(setup) as driver:
        memory = driver.server.memory()
        driver.order("open", count=tables)
        driver.order("play", seconds=max(1, pace), pace=pace)  # Every game is now under way.
        figures = driver.measure("play", seconds=seconds, pace=pace)
        grown = driver.server.memory() - memory
    return replace(figures, kilobytes_a_table=grown / tables / 1000)


def first_and_last_game(setup: Setup, tables: int, games: int) -> tuple[Figures, Figures]:
    with driving(setup) as driver:
        driver.order("open", count=tables)
        first = driver.measure("finish", games=1)
        driver.order("finish", games=games - 2)
        return first, driver.measure("finish", games=1)


def seconds_to_page(setup: Setup) -> float:
    began = time.perf_counter()
    with serving(setup):
        return time.perf_counter() - began
