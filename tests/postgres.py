"""A throwaway PostgreSQL on 127.0.0.1, for tests and benchmarks."""

import os
import secrets
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import psutil
import psycopg

from tests.serving import free_port

PASSWORD = "hemmelig-gris"
STARTING_PATIENCE = 120


def programs():
    """The folder of PostgreSQL's programs. Debian keeps them off the PATH."""
    debian = sorted(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3])
    )
    initdb = debian[-1] if debian else shutil.which("initdb")
    assert initdb, "PostgreSQL is not installed (no initdb). Run scripts/test --wide."
    return Path(initdb).resolve().parent


def unprivileged():
    """PostgreSQL refuses to run as root."""
    return {"user": "nobody"} if hasattr(os, "geteuid") and os.geteuid() == 0 else {}


class Postgres:
    """Use it in a `with`."""

    def __init__(self, *, flush=False):
        """Only a power cut would show the want of flushes, and they make each recovery slow."""
        self._flush = flush

    def __enter__(self):
        # Not under pytest's folder, which only its owner may enter.
        self._folder = Path(tempfile.mkdtemp(prefix="spillebord-postgres-"))
        self._process = None
        try:
            self._initialise()
            self.port = free_port()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def url(self, database="postgres"):
        return f"postgresql://spillebord:{PASSWORD}@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        """The URL of an empty database."""
        name = f"test_{secrets.token_hex(6)}"
        execute(self.url(), f"CREATE DATABASE {name}")
        return self.url(name)

    def start(self):
        settings = ["-h", "127.0.0.1", "-p", str(self.port), "-k", "", f"--fsync={self._flush}"]
        with (self._folder / "log").open("ab") as log:
            self._process = subprocess.Popen(
                [programs() / "postgres", "-D", "data", *settings],
                cwd=self._folder,
                stderr=log,
                **unprivileged(),
            )
        deadline = time.monotonic() + STARTING_PATIENCE
        while self._process.poll() is None and time.monotonic() < deadline:
            try:
                execute(self.url(), "SELECT 1")
                return
            except psycopg.OperationalError:
                time.sleep(0.05)
        raise AssertionError(f"PostgreSQL did not start:\n{(self._folder / 'log').read_text()}")

    def crash(self):
        """Stop with no checkpoint, so that the next start has to recover."""
        if self._process and self._process.poll() is None:
            self._process.send_signal(signal.SIGQUIT)
            self._process.wait()

    def processes(self):
        main = psutil.Process(self._process.pid)
        return [main, *main.children()]

    def _initialise(self):
        (self._folder / "password").write_text(PASSWORD)
        if user := unprivileged():
            for path in (self._folder, self._folder / "password"):
                shutil.chown(path, **user)
        login = ["--username=spillebord", "--pwfile=password", "--auth=scram-sha-256"]
        subprocess.run(
            [programs() / "initdb", "data", "--no-sync", "--no-locale", "-E", "UTF8", *login],
            cwd=self._folder,
            check=True,
            stdout=subprocess.DEVNULL,
            **unprivileged(),
        )


def execute(url, sql, values=None):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(sql, values)
        return cursor.fetchall() if cursor.description else None
