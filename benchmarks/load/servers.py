"""The servers under load: each a fresh process on 127.0.0.1, with one core to itself."""

import os
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

import psutil

from tests.postgres import Postgres
from tests.serving import free_port

HERE = Path(__file__).parent
*_OTHERS, SERVER_CORE = sorted(os.sched_getaffinity(0))
OTHER_CORES = _OTHERS or [SERVER_CORE]

PATIENCE = 300
"""Seconds."""

IDLE = 0.03
"""The share of a core under which a server has finished drawing its cards."""


@dataclass(frozen=True)
class Setup:
    name: str
    data: Path | None = None
    """Spillebord's folder, or none for boardgame.io."""
    limits: tuple[str, ...] = ()
    postgres: Postgres | None = None

    @property
    def kind(self) -> str:
        return "spillebord" if self.data else "boardgame"

    def command(self, port: int) -> list[str]:
        if not self.data:
            return ["node", str(HERE / "boardgame-server.js"), str(port)]
        place = ["--host", "127.0.0.1", "--port", str(port), "--data", str(self.data)]
        limits = [f"--limit={limit}" for limit in self.limits]
        database = ["--database", self.postgres.url()] if self.postgres else []
        return [
            sys.executable,
            "-m",
            "spillebord",
            "serve",
            "--no-browser",
            *place,
            *database,
            *limits,
        ]


class Server:
    def __init__(self, setup: Setup, log: IO[str]) -> None:
        self.setup = setup
        self.port = free_port()
        ours = {name: value for name, value in os.environ.items() if "SPILLEBORD" not in name}
        self.process = psutil.Popen(
            setup.command(self.port),
            stdout=subprocess.DEVNULL,
            stderr=log,
            env=ours | {"NODE_ENV": "production"},
            preexec_fn=lambda: os.sched_setaffinity(0, [SERVER_CORE]),
        )

    def cpu(self) -> float:
        """Seconds so far, user and system, of all its threads and child processes."""
        return _cpu([self.process, *self.process.children(recursive=True)])

    def database_cpu(self) -> float:
        return _cpu(self.setup.postgres.processes()) if self.setup.postgres else 0.0

    def memory(self) -> int:
        return int(self.process.memory_info().rss)

    def wait_for_page(self) -> None:
        path = "/" if self.setup.data else "/games"
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        deadline = time.monotonic() + PATIENCE
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                with direct.open(f"http://127.0.0.1:{self.port}{path}", timeout=PATIENCE) as page:
                    page.read()
                return
            except OSError:
                time.sleep(0.005)
        raise SystemExit(f"{self.setup.name} served no page.")

    def wait_until_idle(self) -> None:
        for _ in range(PATIENCE):
            before = self.cpu()
            time.sleep(1)
            if self.cpu() - before < IDLE:
                return
        raise SystemExit(f"{self.setup.name} never came to rest.")


@contextmanager
def serving(setup: Setup) -> Iterator[Server]:
    with TemporaryFile("w+") as log:
        server = Server(setup, log)
        try:
            server.wait_for_page()
            yield server
        finally:
            server.process.terminate()
            server.process.wait()
            log.seek(0)
            sys.stderr.writelines(line for line in log if " INFO " not in line)


def _cpu(processes: list[psutil.Process]) -> float:
    seconds = 0.0
    for process in processes:
        try:
            times = process.cpu_times()
        except psutil.NoSuchProcess:
            continue
        seconds += times.user + times.system + times.children_user + times.children_system
    return seconds
