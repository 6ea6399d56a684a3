"""SQLite, for one server."""

import logging
import math
import shutil
import sqlite3
import time
from collections.abc import Callable, Sequence
from functools import cache
from itertools import chain
from pathlib import Path
from typing import TypeVar

from spillebord.errors import Refusal, Unavailable
from spillebord.store.database import Append, Row, placeholders
from spillebord.store.notifications import Notifications
from spillebord.store.refusals import BadDatabase
from spillebord.store.sqlite.file import QUICK_TO_REBUILD, SqliteFile, mend_in
from spillebord.store.sqlite.salvage import has_sound_pages
from spillebord.store.sqlite.schema import FILE_NAME, is_corruption

T = TypeVar("T")

logger = logging.getLogger(__name__)

LEAST_ROOM = 1_000_000
"""Bytes. With less than this free, the disk counts as full."""

BETWEEN_MENDINGS = 60.0
"""Seconds. An attempt reads the whole file, and every table waits for it."""

# Python hands the GIL back and forth several times for each statement, which costs more than
# the statement does. With this trigger, a whole group is checked and written by one.
APPENDS = """
PRAGMA temp_store = MEMORY;
CREATE TEMP VIEW appends (code, seq, entry, checksum, wake_at, now) AS SELECT 0, 0, 0, 0, 0, 0;
CREATE TEMP TRIGGER append INSTEAD OF INSERT ON appends BEGIN
    INSERT OR IGNORE INTO tables (code, seq, written_at) SELECT new.code, 0, 0 WHERE new.seq = 1;
    UPDATE tables SET seq = new.seq, wake_at = new.wake_at, written_at = new.now, marks = 0
        WHERE code = new.code AND seq = new.seq - 1;
    SELECT RAISE(ABORT, 'conflict') WHERE changes() = 0;
    INSERT INTO entries VALUES (new.code, new.seq, new.entry, new.checksum);
END;
"""

CAUSES = {
    sqlite3.SQLITE_FULL: "The server's disk is full. Free some space to go on.",
    sqlite3.SQLITE_IOERR: "The server's disk is full or failing: the database cannot be written.",
    sqlite3.SQLITE_BUSY: "Another program has locked the database.",
    sqlite3.SQLITE_CORRUPT: "The database file is damaged. Restore a backup.",
}


class Sqlite:
    """A `Database`."""

    def __init__(self, folder: Path, notifications: Notifications) -> None:
        self.repairs = 0
        self._may_mend_at = -math.inf
        self._folder = folder
        self._notifications = notifications
        self._file: SqliteFile | None = None
        self._has_removed = False
        self._wal_holds_removed = True  # The last server may have been killed in mid-removal.

    def open(self) -> None:
        try:
            self._despite_damage(lambda: self._open(create=True))
        except (sqlite3.Error, OSError) as error:
            path = self._folder / FILE_NAME
            raise BadDatabase(f"Cannot open {path}. {_cause_of(error)}") from error

    def run(self, sql: str, values: Sequence[object]) -> list[Row]:
        return self._use(lambda connection: connection.execute(sql, values).fetchall())

    def append(self, group: Sequence[Append]) -> list[bool]:
        return self._use(lambda connection: _append(connection, group))

    def remove(self, codes: Sequence[str], before: float) -> list[str]:
        def remove(connection: sqlite3.Connection) -> list[str]:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                removed = [code for code in codes if _remove(connection, code, before)]
            self._has_removed = self._wal_holds_removed = True
            return removed

        return self._use(remove)

    def examine(self) -> bool:
        def hides_damage(connection: sqlite3.Connection) -> bool:
            is_small = (self._folder / FILE_NAME).stat().st_size < QUICK_TO_REBUILD
            return is_small and not has_sound_pages(connection)

        return self._use(hides_damage) and self._mend()

    def check_room(self) -> None:
        def free(_: sqlite3.Connection) -> int:
            return shutil.disk_usage(self._folder).free

        if self._use(free) < LEAST_ROOM:
            raise Unavailable(CAUSES[sqlite3.SQLITE_FULL])

    def close(self) -> None:
        if self._file:
            if self._has_removed:
                self._file.rebuild()
            self._file.close()
            self._file = None

    def _open(self, *, create: bool) -> SqliteFile:
        self._file = SqliteFile(self._folder, create=create)
        self._file.connection.executescript(APPENDS)
        return self._file

    def _use(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            return self._despite_damage(lambda: self._use_file(work))
        except (sqlite3.Error, OSError) as error:
            raise Unavailable(_cause_of(error)) from error

    def _use_file(self, work: Callable[[sqlite3.Connection], T]) -> T:
        file = self._file or self._reopen()
        if not file.is_in_place():
            self._let_go(file)
            raise Unavailable(f"The database file {FILE_NAME} was removed or replaced.")
        result = work(file.connection)
        if self._wal_holds_removed:
            self._wal_holds_removed = not file.empty_wal()
        return result

    def _despite_damage(self, attempt: Callable[[], T]) -> T:
        """An attempt that meets a damaged page has changed nothing, so it can be made again."""
        try:
            return attempt()
        except sqlite3.Error as error:
            if not (is_corruption(error) and self._mend()):
                raise
        return attempt()

    def _mend(self) -> bool:
        if time.monotonic() < self._may_mend_at:
            return False
        if self._file:
            self._let_go(self._file)
        try:
            is_mended = mend_in(self._folder)
        except (sqlite3.Error, OSError, Refusal) as error:
            logger.error("%s is damaged, and could not be rebuilt: %s", FILE_NAME, error)
            is_mended = False
        self.repairs += is_mended
        if not is_mended:
            self._may_mend_at = time.monotonic() + BETWEEN_MENDINGS
        return is_mended

    def _let_go(self, file: SqliteFile) -> None:
        if not file.settle():
            raise Unavailable(f"The database file {FILE_NAME} was moved, and is not yet whole.")
        file.close()
        self._file = None

    def _reopen(self) -> SqliteFile:
        try:
            file = self._open(create=False)
        except Refusal as refusal:
            # Players read this one, so it does not say where the folder is.
            raise Unavailable(str(refusal).replace(str(self._folder), "…")) from refusal
        self._notifications.reconnected()
        return file


def _cause_of(error: sqlite3.Error | OSError) -> str:
    if isinstance(error, OSError):
        return f"The data folder cannot be used: {error.strerror}."
    primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return CAUSES.get(primary_code, f"The database failed: {error}.")


def _append(connection: sqlite3.Connection, group: Sequence[Append]) -> list[bool]:
    if _append_all(connection, group):
        return [True] * len(group)
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        return [_append_all(connection, [append]) for append in group]


def _append_all(connection: sqlite3.Connection, group: Sequence[Append]) -> bool:
    try:
        connection.execute(_insert(len(group)), [time.time(), *chain.from_iterable(group)])
    except sqlite3.IntegrityError:
        return False
    return True


@cache
def _insert(count: int) -> str:
    rows = placeholders(count, "(?1,?,?,?,?,?)")
    return f"INSERT INTO appends (now, code, seq, entry, checksum, wake_at) VALUES {rows}"


def _remove(connection: sqlite3.Connection, code: str, before: float) -> bool:
    sql = "DELETE FROM tables WHERE code = ? AND written_at < ?"
    is_removed = connection.execute(sql, (code, before)).rowcount > 0
    sql = (
        "DELETE FROM entries WHERE code = ?1 AND NOT EXISTS (SELECT 1 FROM tables WHERE code = ?1)"
    )
    connection.execute(sql, [code])
    return is_removed
