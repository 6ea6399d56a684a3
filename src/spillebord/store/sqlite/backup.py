"""A consistent copy of the SQLite store, whether or not a server is using it."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from spillebord.errors import BadFile, NotFound
from spillebord.store import durable
from spillebord.store.sqlite.audit import Audit, audit
from spillebord.store.sqlite.salvage import has_sound_pages, salvage
from spillebord.store.sqlite.schema import (
    FILE_NAME,
    connect,
    index_of,
    is_corruption,
    recognise,
    wal_of,
)


@dataclass(frozen=True, slots=True)
class Backup:
    contents: Audit
    met_damaged_pages: bool


def back_up(data: Path, target: Path) -> Backup:
    """Write a copy of all that can be read, wholly or not at all."""
    source = data / FILE_NAME
    if not source.is_file():
        raise NotFound(f"There is no {FILE_NAME} in {data}. Name the server's folder with --data.")
    _check_target(source, target)
    return copy_whole(source, target)


def copy_whole(source: Path, target: Path) -> Backup:
    try:
        handle, name = tempfile.mkstemp(".part", f"{target.name}.", target.parent)
    except OSError as error:
        raise BadFile(f"Cannot write in {target.parent.absolute()}: {error.strerror}.") from None
    os.close(handle)
    part = Path(name)
    try:
        with _readable(source, target.parent) as readable:
            recognise(readable)
            if met_damaged_pages := not _copy_pages(readable, part):
                _copy_rows(readable, part)
        with closing(connect(part, "ro")) as copy:
            contents = audit(copy)
        durable.put_in_place(part, target)
    except sqlite3.Error as error:
        raise BadFile(f"No copy was made: {error}.") from error
    finally:
        part.unlink(missing_ok=True)
    return Backup(contents, met_damaged_pages)


@contextmanager
def _readable(source: Path, scratch: Path) -> Iterator[Path]:
    """SQLite writes an index beside a database that it reads. A running server has made one."""
    if os.access(source.parent, os.W_OK) or index_of(source).exists():
        yield source
        return
    with tempfile.TemporaryDirectory(dir=scratch) as folder:
        for file in filter(Path.exists, (source, wal_of(source))):
            shutil.copyfile(file, Path(folder, file.name))
        yield Path(folder, source.name)


def _check_target(source: Path, target: Path) -> None:
    if target.is_dir():
        raise BadFile(f"{target} is a folder. Name a file, such as {target / 'backup.db'}.")
    if not target.parent.is_dir():
        raise NotFound(f"There is no folder {target.parent}.")
    if target.parent.samefile(source.parent) and target.name.lower().startswith(FILE_NAME):
        raise BadFile(f"{target} is a name that the database itself uses. Choose another.")
    if target.exists():
        raise BadFile(f"{target} already exists. Choose another name, or remove it first.")


def _copy_pages(source: Path, part: Path) -> bool:
    """The quick way. `False` if damage is in the way of it."""
    try:
        with closing(connect(source, "ro")) as live:
            # From one snapshot, and only what is in use; the server writes on meanwhile.
            live.execute("VACUUM INTO ?", [str(part.absolute())])
    except sqlite3.Error as error:
        if is_corruption(error) or isinstance(error, sqlite3.IntegrityError):
            return False
        raise
    with closing(connect(part, "ro")) as copy:
        return has_sound_pages(copy)


def _copy_rows(source: Path, part: Path) -> None:
    part.write_bytes(b"")
    with closing(connect(source, "ro")) as live:
        # With this, SQLite also reads a file that has been cut short.
        live.execute("PRAGMA writable_schema = ON")
        salvage(live, part)
