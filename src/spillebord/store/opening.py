"""Chooses the database: SQLite by default, PostgreSQL for several servers."""

from pathlib import Path

from spillebord.store.contract import Store
from spillebord.store.notifications import Notifications
from spillebord.store.refusals import BadDatabase
from spillebord.store.sql import SqlStore
from spillebord.store.sqlite.database import Sqlite


async def open_store(data: Path, database: str | None) -> Store:
    """The PostgreSQL at the URL `database` or, without one, SQLite in the folder `data`."""
    notifications = Notifications()
    store = (
        _shared_store(database, notifications)
        if database
        else SqlStore(Sqlite(data, notifications), notifications)
    )
    await store.open()
    return store


def _shared_store(url: str, notifications: Notifications) -> SqlStore:
    if not url.startswith(("postgresql://", "postgres://")):
        raise BadDatabase(
            "--database takes a URL such as postgresql://user@host/spillebord. "
            "For SQLite, leave it out and name a folder with --data."
        )
    try:
        from spillebord.store.postgres.store import SharedStore
    except ImportError as error:
        raise BadDatabase(
            "PostgreSQL needs the postgres extra. In Spillebord's folder, run: "
            'pip install ".[postgres]"'
        ) from error
    return SharedStore(url, notifications)
