"""Load on real sockets, for Linux: `python -m benchmarks.load`. See docs/figures.md."""

import argparse
import os
import resource
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

from benchmarks.load.scenarios import SCENARIOS, Plan
from benchmarks.load.servers import HERE, OTHER_CORES, Setup
from tests.postgres import Postgres

SERVERS = ["boardgame", "sqlite", "postgresql"]

# All the load comes from one address, and faster than any hand.
RAISED = ["tables_per_hour=1000000", "commands_per_minute=1000000"]


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m benchmarks.load")
    parser.add_argument("--only", nargs="+", choices=SCENARIOS, default=list(SCENARIOS))
    parser.add_argument("--servers", nargs="+", choices=SERVERS, default=SERVERS)
    parser.add_argument("--seconds", type=float, default=8, help="of each measurement")
    parser.add_argument("--few", type=int, default=100, help="tables")
    parser.add_argument("--many", type=int, default=1000, help="tables")
    parser.add_argument("--games", type=int, default=50, help="at each table")
    parser.add_argument("--limit", action="append", default=[], help="passed on to Spillebord")
    # Not /tmp: where that is in memory, a flush would cost nothing.
    parser.add_argument("--disk", default="/var/tmp", help="a folder for the databases")
    return parser.parse_args()


def prepare() -> None:
    if not (HERE / "node_modules").exists():
        install = ["npm", "install", "--no-package-lock", "--silent"]
        subprocess.run(install, cwd=HERE, check=True)
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    os.sched_setaffinity(0, OTHER_CORES)  # The driver and PostgreSQL inherit this.


def main() -> None:
    asked = arguments()
    prepare()
    tempfile.tempdir = asked.disk
    with ExitStack() as held:
        data = Path(held.enter_context(tempfile.TemporaryDirectory(prefix="spillebord-load-")))
        limits = (*RAISED, *asked.limit)
        stores = [Setup("Spillebord, SQLite", data, limits)] if "sqlite" in asked.servers else []
        if "postgresql" in asked.servers:
            postgres = held.enter_context(Postgres(flush=True))
            stores.append(Setup("Spillebord, PostgreSQL", data, limits, postgres))
        rivals = [Setup("boardgame.io, saving nothing")] if "boardgame" in asked.servers else []
        plan = Plan(stores, rivals, asked.few, asked.many, asked.seconds, asked.games)
        for name in asked.only:
            for line in SCENARIOS[name](plan):
                print(line, flush=True)
            print()


main()
