"""The SQLite file in the data folder: one server at a time, and only while it is still there."""

import os
import sqlite3
from pathlib import Path

from spillebord.errors import Unavailable
from spillebord.store.refusals import DatabaseInUse
from spillebord.store.sqlite_schema import FILE_NAME, connect, migrate, recognise, wal_of

PRIVATE = 0o600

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
        self._lock = _lock(folder)
        try:
            self.connection = self._connect()
        except BaseException:
            self._lock.close()
            raise
        self._identity = self._identify()

    def is_in_place(self) -> bool:
        """SQLite would go on writing to a removed file, and call that durable."""
        try:
            return self._identify() == self._identity
        except OSError:
            return False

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

    def close(self) -> None:
        self.connection.close()
        self._lock.close()

    def _connect(self) -> sqlite3.Connection:
        if self._path.stat().st_size:
            recognise(self._path)
        connection = connect(self._path, "rw")
        try:
            connection.executescript(SAFETY)
            migrate(connection)  # Before WAL mode, so that a new file's own header names us.
            connection.executescript("PRAGMA journal_mode = WAL; SELECT 1 FROM installation;")
        except BaseException:
            connection.close()
            raise
        return connection

    def _identify(self) -> list[int]:
        return [os.stat(name).st_ino for name in self._names]  # noqa: PTH116 (once a commit)


def _lock(folder: Path) -> sqlite3.Connection:
    """SQLite's own lock works on every system, and ends with the process however that ends."""
    lock = connect(folder / "spillebord.lock", "rwc", timeout=0.5)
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
