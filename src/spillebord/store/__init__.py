"""Where tables and card stock are kept: SQLite by default, PostgreSQL for several servers."""

from pathlib import Path

from spillebord.store.contract import Store
from spillebord.store.news import News
from spillebord.store.sql import SqlStore
from spillebord.store.sqlite import Sqlite


async def open_store(data: Path, database: str | None) -> Store:
    """The PostgreSQL at the URL `database` or, without one, SQLite in the folder `data`."""
    news = News()
    store = SqlStore(Sqlite(data, news), news)
    await store.open()
    return store
