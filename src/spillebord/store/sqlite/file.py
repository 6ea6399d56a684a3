"""The SQLite file in the data folder: one server at a time, and only while it is still there."""

import os
import sqlite3
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from spillebord.errors import Unavailable
from spillebord.store.refusals import BadDatabase, DatabaseInUse
from spillebord.store.sqlite.mending import mend
from spillebord.store.sqlite.schema import FILE_NAME, PRIVATE, connect, migrate, recognise, wal_of

LOCK_NAME = "spillebord.lock"

QUICK_TO_REBUILD = 100_000_000
"""Bytes."""

WAL_MODE_OFFSET = 18
WAL_MODE = b"\2\2"

# `fullfsync` is what makes macOS really flush.
SAFETY = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON;"


class SqliteFile:
    """An open connection, with the lock that keeps a second server out."""

    def __init__(self, folder: Path, *, create: bool) -> None:
        self._path = path = folder / FILE_NAME
        self._names = str(path), str(wal_of(path))
        if create:
            folder.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                path.touch(PRIVATE)
        elif not path.exists() or not path.stat().st_size:
            raise Unavailable(f"The database file {FILE_NAME} is missing. Put it back to go on.")
        with ExitStack() as held:
            held.enter_context(closing(lock_folder(folder)))
            # Open for as long as the connection is: closing it would drop SQLite's POSIX locks.
            self._raw = held.enter_context(path.open("rb", buffering=0))
            if path.stat().st_size:
                recognise(path)
            self.connection = held.enter_context(closing(connect(path, "rw")))
            self.connection.executescript(SAFETY)
            migrate(self.connection)  # Before WAL mode, so that a new file's own header names us.
            if self.connection.execute("PRAGMA journal_mode = WAL").fetchall() != [("wal",)]:
                raise BadDatabase(f"{folder} cannot hold a database. Choose a local folder.")
            self.connection.execute("SELECT 1 FROM installation").fetchall()  # Makes the WAL.
            self._identity = self._identify()
            self._held = held.pop_all()

    def is_in_place(self) -> bool:
        """SQLite would go on writing to a removed file, and call that durable."""
        try:
            return self._identify() == self._identity and not self._is_overwritten()
        except OSError:
            return False

    def settle(self) -> bool:
        """Leave no WAL behind to be applied to another file, and say whether that worked."""
        if not self._is_overwritten():
            return self.empty_wal()
        with suppress(FileNotFoundError):
            os.truncate(wal_of(self._path), 0)
        return True

    def empty_wal(self) -> bool:
        """Move all that the WAL holds into the file, unless a backup or a full disk prevents it."""
        [(patience,)] = self.connection.execute("PRAGMA busy_timeout")
        self.connection.execute("PRAGMA busy_timeout = 0")
        try:
            [(busy, _, _)] = self.connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        except sqlite3.Error:
            return False
        finally:
            self.connection.execute(f"PRAGMA busy_timeout = {patience}")
        return not busy

    def rebuild(self) -> None:
        """Drop the stray copies of rows that `secure_delete` misses when pages are rebalanced."""
        if self.is_in_place() and self._path.stat().st_size < QUICK_TO_REBUILD:
            with suppress(sqlite3.Error):
                self.connection.execute("VACUUM")

    def close(self) -> None:
        self.settle()
        self._held.close()

    def _is_overwritten(self) -> bool:
        """Whether something has been copied over the file: a backup is never in WAL mode."""
        self._raw.seek(WAL_MODE_OFFSET)
        return self._raw.read(len(WAL_MODE)) != WAL_MODE

    def _identify(self) -> list[int]:
        return [os.stat(name).st_ino for name in self._names]  # noqa: PTH116 (once a commit)


def mend_in(folder: Path) -> bool:
    """For when no connection is open. `False` if the file's pages were sound after all."""
    with closing(lock_folder(folder)):
        recognise(folder / FILE_NAME)
        return mend(folder / FILE_NAME)


def lock_folder(folder: Path) -> sqlite3.Connection:
    """SQLite's own lock works on every system, and ends with the process however that ends."""
    lock = connect(folder / LOCK_NAME, "rwc", timeout=0.5)
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;")
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise DatabaseInUse(
            f"Another Spillebord is already using {folder}. Play there, stop it, "
            "or give this one a folder of its own with --data."
        ) from None
    return lock
