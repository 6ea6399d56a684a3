"""Copying all that can still be read out of a file with damaged pages."""

import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from spillebord.store.database import Row, placeholders
from spillebord.store.sqlite.schema import MIGRATIONS, begin_with, connect, is_corruption

_BEYOND_ANY_ROWID = 1 << 40

# A table whose own row is lost gets one from its log.
_LOST_HEADS = """
INSERT OR IGNORE INTO tables (code, seq, written_at)
SELECT code, max(seq), ? FROM entries GROUP BY code HAVING min(seq) = 1
"""


def has_sound_pages(connection: sqlite3.Connection) -> bool:
    return _first(connection, "PRAGMA integrity_check(1)") == [("ok",)]


def salvage(source: sqlite3.Connection, target: Path) -> None:
    """Fill an empty file with the readable rows, as they are and in the source's version."""
    source.execute("BEGIN")
    [(version,)] = source.execute("PRAGMA user_version")
    source.execute("SELECT * FROM installation, tables, entries, stock LIMIT 0")
    with closing(connect(target, "rw")) as copy:
        copy.execute("PRAGMA journal_mode = OFF").fetchall()
        begin_with(copy, MIGRATIONS[:version])
        copy.execute(f"PRAGMA user_version = {version}")
        saved = sum(
            _insert(copy, name, row)
            for name in ("installation", "entries", "stock")
            for row in _rows(source, name)
        )
        if not saved:
            raise sqlite3.DatabaseError("the database is damaged, and nothing in it can be read")
        for (code,) in copy.execute("SELECT DISTINCT code FROM entries").fetchall():
            _copy_heads(source, copy, "= ?", code)
        code = ""
        while (following := _copy_heads(source, copy, "> ?", code)) > code:
            code = following
        copy.execute(_LOST_HEADS, [time.time()])
        copy.execute(
            "INSERT INTO installation SELECT ? WHERE NOT EXISTS (SELECT 1 FROM installation)",
            [secrets.token_bytes(32)],
        )
        copy.execute("COMMIT")
    source.execute("ROLLBACK")


def _copy_heads(source: sqlite3.Connection, copy: sqlite3.Connection, like: str, code: str) -> str:
    """Copy the first row of `tables` whose code compares so, and give its code."""
    for row in _first(source, f"SELECT * FROM tables WHERE code {like} LIMIT 1", code) or ():
        _insert(copy, "tables", row)
        return str(row[0])
    return ""


def _rows(source: sqlite3.Connection, name: str) -> Iterator[Row]:
    """One row a query, and past no index, so that a damaged page costs only its own rows."""
    select = f"SELECT rowid, * FROM {name} WHERE rowid BETWEEN ? AND ? ORDER BY rowid"
    read_to = tried_to = 0
    while tried_to < _BEYOND_ANY_ROWID:
        found = _first(source, f"{select} LIMIT 1", tried_to + 1, _BEYOND_ANY_ROWID)
        if found is None:
            # The damage may reach to the end, so the steps grow.
            tried_to += 1 + (tried_to - read_to) // 100
            continue
        below = tried_to
        while below > read_to and (
            passed := _first(source, f"{select} DESC LIMIT 1", read_to + 1, below)
        ):
            yield passed[0][1:]
            below = min(below, passed[0][0]) - 1
        if not found:
            return
        yield found[0][1:]
        read_to = tried_to = max(found[0][0], tried_to + 1)


def _first(source: sqlite3.Connection, sql: str, *values: object) -> list[Row] | None:
    """The rows of a query for at most one, or `None` if it meets a damaged page."""
    try:
        return source.execute(sql, values).fetchall()
    except sqlite3.Error as error:
        if is_corruption(error):
            return None
        raise


def _insert(copy: sqlite3.Connection, name: str, row: Row) -> int:
    return copy.execute(
        f"INSERT OR IGNORE INTO {name} VALUES ({placeholders(len(row))})", row
    ).rowcount
