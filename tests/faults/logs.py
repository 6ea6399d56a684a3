"""What the database really holds, read without the server."""

import sqlite3
from contextlib import closing

from tests import postgres

LOG = "SELECT entry FROM {}entries WHERE code = {} ORDER BY seq"


def in_sqlite(server, sql, *values):
    file = server.data / "spillebord.db"
    with closing(sqlite3.connect(file, timeout=30, isolation_level=None)) as connection:
        return connection.execute(sql, values).fetchall()


def sqlite_log(server, code):
    return [entry for (entry,) in in_sqlite(server, LOG.format("", "?"), code)]


def postgres_log(url, code):
    return [entry for (entry,) in postgres.execute(url, LOG.format("spillebord.", "%s"), [code])]
