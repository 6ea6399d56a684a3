"""PostgreSQL, for any number of servers.

The driver is used in its blocking form, on threads: its async form does not run on Windows'
default event loop.
"""

import time
from collections.abc import Callable, Sequence
from typing import TypeVar

import msgspec
import psycopg
from psycopg import Connection, errors

from spillebord.errors import Unavailable
from spillebord.store.database import Append, Row
from spillebord.store.postgres.address import Address
from spillebord.store.postgres.channel import NOTIFY, Channel
from spillebord.store.postgres.schema import MIGRATIONS, migrate, version_of
from spillebord.store.refusals import BadDatabase

T = TypeVar("T")

REMOVE = """
DELETE FROM tables WHERE code IN (
    SELECT code FROM tables WHERE code = ANY(%s) AND written_at < %s ORDER BY code FOR UPDATE
) RETURNING code
"""

REMOVE_ENTRIES = """
DELETE FROM entries
WHERE code = ANY(%s) AND NOT EXISTS (SELECT 1 FROM tables WHERE tables.code = entries.code)
"""

GONE = "The database no longer holds Spillebord's tables. Restore it to go on."
DAMAGED = "The database is damaged. Restore a backup."

CAUSES: dict[type[psycopg.Error], str] = {
    errors.DataCorrupted: DAMAGED,
    errors.IndexCorrupted: DAMAGED,
    errors.DiskFull: "The database's disk is full. Free some space to go on.",
    errors.QueryCanceled: "The database did not answer in time.",
    errors.ReadOnlySqlTransaction: "The database is read-only.",
    errors.UndefinedTable: GONE,
    errors.UndefinedFunction: GONE,
}


class Postgres:
    """A `Database`."""

    repairs = 0

    def __init__(self, address: Address, channel: Channel) -> None:
        self._address = address
        self._channel = channel
        self._connection: Connection | None = None

    def open(self) -> None:
        try:
            self._connection = self._address.connect()
            migrate(self._connection)
            self._channel.open()
        except psycopg.Error as error:
            raise BadDatabase(f"Cannot use PostgreSQL: {self._address.explain(error)}") from None

    def run(self, sql: str, values: Sequence[object]) -> list[Row]:
        def run(connection: Connection) -> list[Row]:
            cursor = connection.execute(sql.replace("?", "%s"), values, binary=True)
            return cursor.fetchall() if cursor.description else []

        return self._use(run, repeatable=True)

    def append(self, group: Sequence[Append]) -> list[bool]:
        values = msgspec.json.encode(group).decode(), time.time(), self._channel.sender
        sql = "SELECT append_entries(%s::jsonb, %s, %s)"
        [(conflicts,)] = self._use(lambda connection: connection.execute(sql, values).fetchall())
        return [place not in conflicts for place in range(len(group))]

    def remove(self, codes: Sequence[str], before: float) -> list[str]:
        def remove(connection: Connection) -> list[str]:
            with connection.transaction():
                removed = [code for (code,) in connection.execute(REMOVE, (list(codes), before))]
                connection.execute(REMOVE_ENTRIES, [list(codes)])
                connection.execute(NOTIFY, [self._channel.pack([(code, 0) for code in removed])])
            return removed

        return self._use(remove, repeatable=True)

    def examine(self) -> bool:
        return False

    def check_room(self) -> None:
        """PostgreSQL does not tell."""

    def close(self) -> None:
        self._channel.close()
        self._hang_up()

    def _use(self, work: Callable[[Connection], T], *, repeatable: bool = False) -> T:
        was_connected = self._connection is not None
        try:
            return work(self._connection or self._reconnect())
        except psycopg.Error as error:
            # A connection that broke while idle says nothing about the database as it is now.
            was_stale = was_connected and self._connection and self._connection.broken
            self._hang_up()  # After a failover, the same address leads to the new primary.
            if was_stale and repeatable:
                return self._use(work)
            raise self._unavailable(error) from None

    def _reconnect(self) -> Connection:
        self._connection = connection = self._address.connect()
        try:
            if version_of(connection) != len(MIGRATIONS):
                raise BadDatabase(GONE)
        except BadDatabase as refusal:
            self._hang_up()
            raise Unavailable(str(refusal)) from None
        return connection

    def _hang_up(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _unavailable(self, error: psycopg.Error) -> Unavailable:
        is_the_line = isinstance(error, psycopg.OperationalError)
        otherwise = "cannot be reached" if is_the_line else f"failed ({error.sqlstate})"
        unavailable = Unavailable(CAUSES.get(type(error), f"The database {otherwise}."))
        unavailable.add_note(self._address.explain(error))  # For the log, and not for players.
        return unavailable
