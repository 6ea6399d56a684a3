"""How to reach PostgreSQL, and how to speak of a failure without its password."""

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from spillebord.store.refusals import BadDatabase

DEFAULTS: dict[str, str | int | None] = {
    "application_name": "spillebord",
    "client_encoding": "utf8",
    "connect_timeout": 3,
    # A connection that died without a word is noticed in about ten seconds.
    "keepalives_idle": 4,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}

SESSION = """
SET search_path = spillebord;
SET default_transaction_isolation = 'read committed';
SET statement_timeout = '4s';
SET idle_in_transaction_session_timeout = '4s';
SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off';
"""

MALFORMED = (
    "The database URL is malformed. It should read postgresql://user:password@host:port/name, "
    "with any @, /, % or space in the password written as %40, %2F, %25 or %20."
)


class Address:
    def __init__(self, url: str) -> None:
        try:
            given = conninfo_to_dict(url)
        except (psycopg.Error, UnicodeError):
            raise BadDatabase(MALFORMED) from None  # The library's message quotes the URL.
        # A bare @ or / spills the rest of a password into the parts that errors do name.
        if any("@" in str(given.get(part)) for part in ("host", "port", "dbname")):
            raise BadDatabase(MALFORMED)
        self._password = str(given.get("password", ""))
        self._conninfo = make_conninfo("", **(DEFAULTS | given))

    def connect(self) -> psycopg.Connection:
        connection = psycopg.connect(self._conninfo, autocommit=True)
        try:
            connection.execute(SESSION)
        except BaseException:
            connection.close()
            raise
        return connection

    def explain(self, error: psycopg.Error) -> str:
        """For whoever runs the server: it may name the host and the user."""
        cause = str(error).partition("\n")[0]
        return cause.replace(self._password, "…") if self._password else cause
