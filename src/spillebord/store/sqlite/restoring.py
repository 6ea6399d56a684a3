"""Putting a backup in the place of a stopped server's database."""

import os
import sys
from contextlib import closing
from itertools import count
from pathlib import Path

from spillebord.errors import NotFound
from spillebord.store import durable
from spillebord.store.sqlite.backup import Backup, copy_whole
from spillebord.store.sqlite.file import LOCK_NAME, lock_folder
from spillebord.store.sqlite.schema import FILE_NAME, index_of, recognise, wal_of


def restore(backup: Path, data: Path) -> tuple[Backup, Path | None]:
    """Returns what was restored, and where the database that it replaces is kept."""
    if not backup.is_file():
        raise NotFound(f"There is no file {backup}.")
    recognise(backup)
    data.mkdir(parents=True, exist_ok=True)
    database, arriving = data / FILE_NAME, data / "restoring.db"
    with closing(lock_folder(data)):
        _give_to_folders_owner(data / LOCK_NAME)
        restored = copy_whole(backup, arriving)
        _give_to_folders_owner(arriving)
        replaced = _put_aside(database)
        durable.put_in_place(arriving, database)
    return restored, replaced


def _put_aside(database: Path) -> Path | None:
    """With its WAL, which has its newest moves and would damage any other file."""
    names = (database.with_name(f"replaced-{n}.db") for n in count(1))
    aside = next(name for name in names if not name.exists())
    index_of(database).unlink(missing_ok=True)
    for file, target in ((wal_of(database), wal_of(aside)), (database, aside)):
        if file.exists():
            file.rename(target)
    return aside if aside.exists() else None


def _give_to_folders_owner(file: Path) -> None:
    """Root restores for a server that runs as another user."""
    if sys.platform != "win32" and os.geteuid() == 0:
        folder = file.parent.stat()
        os.chown(file, folder.st_uid, folder.st_gid, follow_symlinks=False)
