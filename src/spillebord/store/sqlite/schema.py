"""What the SQLite file holds, and how to tell that a file is one of ours."""

import secrets
import sqlite3
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from spillebord.store.checksums import NEVER_RIGHT, first_of_entry, first_of_item
from spillebord.store.refusals import BadDatabase, refuse_newer

FILE_NAME = "spillebord.db"
PRIVATE = 0o600
APPLICATION_ID = int.from_bytes(b"Spbd")

# https://www.sqlite.org/fileformat.html#the_database_header
MAGIC = b"SQLite format 3\0"
HEADER_SIZE = 100
VERSION_FIELD = slice(60, 64)
APPLICATION_FIELD = slice(68, 72)

MIGRATIONS = [
    f"""
    PRAGMA application_id = {APPLICATION_ID};
    CREATE TABLE installation (secret BLOB NOT NULL);
    CREATE TABLE tables (
        code TEXT PRIMARY KEY, seq INTEGER NOT NULL, wake_at REAL, written_at REAL NOT NULL
    ) WITHOUT ROWID;
    CREATE INDEX tables_to_wake ON tables (wake_at) WHERE wake_at IS NOT NULL;
    CREATE TABLE entries (
        code TEXT NOT NULL, seq INTEGER NOT NULL, entry BLOB NOT NULL, PRIMARY KEY (code, seq)
    );
    CREATE TABLE stock (
        game TEXT NOT NULL, number INTEGER NOT NULL, item BLOB NOT NULL, PRIMARY KEY (game, number)
    );
    """,
    f"""
    ALTER TABLE tables ADD marks INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE tables ADD marked_in INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE entries ADD checksum INTEGER NOT NULL DEFAULT {NEVER_RIGHT};
    ALTER TABLE stock ADD checksum INTEGER NOT NULL DEFAULT {NEVER_RIGHT};
    UPDATE entries SET checksum = first_of_entry(CAST(code AS BLOB), seq, entry)
        WHERE typeof(code) = 'text' AND typeof(seq) = 'integer' AND typeof(entry) = 'blob';
    UPDATE stock SET checksum = first_of_item(CAST(game AS BLOB), number, item)
        WHERE typeof(game) = 'text' AND typeof(number) = 'integer' AND typeof(item) = 'blob';
    CREATE TABLE probes (filling BLOB);
    """,
]
"""Script number n takes the schema from version n to n + 1. Add to the end; never edit one.

`marks` counts the hours for which a table has been overdue. `probes` holds only a trial write.
"""


def migrate(connection: sqlite3.Connection) -> None:
    """Bring the schema up to date, wholly or not at all."""
    [(version,)] = connection.execute("PRAGMA user_version")
    if version == len(MIGRATIONS):
        return
    with connection:
        begin_with(connection, MIGRATIONS[version:])
        if version == 0:
            connection.execute("INSERT INTO installation VALUES (?)", [secrets.token_bytes(32)])
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def begin_with(connection: sqlite3.Connection, scripts: list[str]) -> None:
    """Run these migrations in a transaction, and leave it open."""
    for first in (first_of_entry, first_of_item):
        connection.create_function(first.__name__, 3, partial(_by_stored_name, first))
    connection.executescript("BEGIN IMMEDIATE;" + "".join(scripts))


def is_corruption(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_CORRUPT


def recognise(path: Path) -> None:
    """Refuse a file that is not ours to write. SQLite would change it by merely opening it."""
    with path.open("rb") as file:
        header = file.read(HEADER_SIZE)
    if not header.startswith(MAGIC) or int.from_bytes(header[APPLICATION_FIELD]) != APPLICATION_ID:
        raise BadDatabase(
            f"{path} is not a Spillebord database. Move it away, or choose another folder "
            "with --data. Nothing was changed."
        )
    refuse_newer(str(path), int.from_bytes(header[VERSION_FIELD]), len(MIGRATIONS))
    if wal_of(path).exists():  # After a crash, the true version may be there alone.
        with closing(connect(path, "ro")) as connection:
            [(version,)] = connection.execute("PRAGMA user_version")
        refuse_newer(str(path), version, len(MIGRATIONS))


def wal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def index_of(path: Path) -> Path:
    """The WAL's."""
    return path.with_name(f"{path.name}-shm")


def connect(path: Path, mode: str, timeout: float = 2.0) -> sqlite3.Connection:
    # Not "file://host/share": SQLite takes a Windows network path only with an empty host.
    address = path.absolute().as_uri().replace("file://", "", 1)
    address = address if address.startswith("/") else f"//{address}"
    connection = sqlite3.connect(
        f"file://{address}?mode={mode}",
        uri=True,
        timeout=timeout,
        isolation_level=None,
        cached_statements=256,
    )
    connection.text_factory = _text
    return connection


def _text(stored: bytes) -> str:
    """Garbled text fails its own row's checksum, and not the whole query."""
    return stored.decode(errors="replace")


def _by_stored_name(
    first: Callable[[str, int, bytes], int], name: bytes, number: int, data: bytes
) -> int:
    return first(_text(name), number, data)
