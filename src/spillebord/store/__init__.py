"""Where tables and card stock are kept: SQLite by default, PostgreSQL for several servers."""

from pathlib import Path

from spillebord.store.contract import Store
from spillebord.store.news import News
from spillebord.store.refusals import BadDatabase
from spillebord.store.sql import SqlStore
from spillebord.store.sqlite import Sqlite


async def open_store(data: Path, database: str | None) -> Store:
    """The PostgreSQL at the URL `database` or, without one, SQLite in the folder `data`."""
    news = News()
    store = _shared_store(database, news) if database else SqlStore(Sqlite(data, news), news)
    await store.open()
    return store


def _shared_store(url: str, news: News) -> SqlStore:
    if not url.startswith(("postgresql://", "postgres://")):
        raise BadDatabase(
            "--database takes a URL such as postgresql://user@host/spillebord. "
            "For SQLite, leave it out and name a folder with --data."
        )
    try:
        from spillebord.store.shared import SharedStore
    except ImportError as error:
        raise BadDatabase(
            "PostgreSQL needs the postgres extra. In Spillebord's folder, run: "
            'pip install ".[postgres]"'
        ) from error
    return SharedStore(url, news)
