"""A consistent copy of the SQLite store, whether or not a server is using it."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from spillebord.errors import BadFile, NotFound
from spillebord.store.sqlite.schema import FILE_NAME, connect, recognise


def back_up(data: Path, target: Path) -> int:
    """Write the copy wholly or not at all, and count its tables."""
    source = data / FILE_NAME
    if not source.is_file():
        raise NotFound(f"There is no {FILE_NAME} in {data}. Name the server's folder with --data.")
    _check_target(source, target)
    handle, name = tempfile.mkstemp(".part", f"{target.name}.", target.parent)
    os.close(handle)
    part = Path(name)
    try:
        recognise(source)
        tables = _copy(source, part)
        part.replace(target)
    except sqlite3.Error as error:
        raise BadFile(f"No backup was made: {error}.") from error
    finally:
        part.unlink(missing_ok=True)
    return tables


def _check_target(source: Path, target: Path) -> None:
    if target.is_dir():
        raise BadFile(f"{target} is a folder. Name a file, such as {target / 'backup.db'}.")
    if not target.parent.is_dir():
        raise NotFound(f"There is no folder {target.parent}.")
    if target.parent.samefile(source.parent) and target.name.lower().startswith(FILE_NAME):
        raise BadFile(f"{target} is a name that the database itself uses. Choose another.")
    if target.exists():
        raise BadFile(f"{target} already exists. Choose another name, or remove it first.")


def _copy(source: Path, part: Path) -> int:
    with closing(connect(source, "ro")) as live:
        # From one snapshot, and only what is in use; the server writes on meanwhile.
        live.execute("VACUUM INTO ?", [str(part.absolute())])
    with part.open("rb+") as file:
        os.fsync(file.fileno())
    with closing(connect(part, "ro")) as copy:
        [(tables,)] = copy.execute("SELECT count(*) FROM tables")
    return int(tables)
