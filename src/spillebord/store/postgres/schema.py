"""What PostgreSQL holds, all of it in the schema `spillebord`."""

import secrets
from collections.abc import Callable

from psycopg import Connection

from spillebord.store.postgres.version_2 import to_version_2
from spillebord.store.refusals import BadDatabase, refuse_newer

MIGRATING = int.from_bytes(b"Spbd")
"""The advisory lock under which servers that start together take turns."""

MIGRATIONS: list[str | Callable[[Connection], None]] = [
    """
    CREATE TABLE installation (version integer NOT NULL, secret bytea NOT NULL);
    CREATE TABLE tables (
        code text COLLATE "C" PRIMARY KEY,
        seq bigint NOT NULL,
        wake_at double precision,
        written_at double precision NOT NULL
    ) WITH (fillfactor = 70);
    CREATE INDEX tables_to_wake ON tables (wake_at) WHERE wake_at IS NOT NULL;
    CREATE TABLE entries (code text COLLATE "C", seq bigint, entry bytea NOT NULL,
        PRIMARY KEY (code, seq));
    CREATE TABLE stock (game text, number bigint, item bytea NOT NULL, PRIMARY KEY (game, number));

    -- Takes [[code, seq, base64 entry, wake time], ...]; returns the places of the conflicts.
    CREATE FUNCTION append(appends jsonb, now double precision, sender text)
    RETURNS integer[] LANGUAGE plpgsql AS $$
    DECLARE
        new record;
        conflicts integer[] = '{}';
        messages text[] = '{}';
    BEGIN
        -- All servers lock tables in the order of their codes, so no two can deadlock.
        FOR new IN
            SELECT (one->>0) COLLATE "C" AS code, (one->>1)::bigint AS seq,
                decode(one->>2, 'base64') AS entry, (one->>3)::float8 AS wake_at, place
            FROM jsonb_array_elements(appends) WITH ORDINALITY AS given (one, place)
            ORDER BY code, place
        LOOP
            IF new.seq = 1 THEN
                INSERT INTO tables VALUES (new.code, 1, new.wake_at, now) ON CONFLICT DO NOTHING;
            ELSE
                UPDATE tables SET seq = new.seq, wake_at = new.wake_at, written_at = now
                    WHERE code = new.code AND seq = new.seq - 1;
            END IF;
            IF FOUND THEN
                INSERT INTO entries VALUES (new.code, new.seq, new.entry);
                messages = messages || format('[%s,%s]', to_json(new.code), new.seq);
            ELSE
                conflicts = conflicts || (new.place - 1)::integer;
            END IF;
        END LOOP;
        -- A notification holds under 8,000 bytes.
        PERFORM pg_notify('spillebord', format('%s[%s]', sender, string_agg(message, ',')))
            FROM unnest(messages) WITH ORDINALITY AS sent (message, place)
            GROUP BY place / 100 ORDER BY place / 100;
        RETURN conflicts;
    END $$;
    """,
    to_version_2,
]
"""Step number n takes the schema from version n to n + 1. Add to the end; never edit one."""


def migrate(connection: Connection) -> None:
    """Bring the schema up to date, wholly or not at all."""
    with connection.transaction():
        connection.execute("SET LOCAL statement_timeout = 0")
        connection.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        connection.execute("SELECT pg_advisory_xact_lock(%s)", [MIGRATING])
        version = version_of(connection)
        if version == len(MIGRATIONS):
            return
        # An administrator may have made the schema for a role that could not.
        if connection.execute("SELECT to_regnamespace('spillebord')").fetchone() == (None,):
            connection.execute("CREATE SCHEMA spillebord")
        for step in MIGRATIONS[version:]:
            if isinstance(step, str):
                connection.execute(step)
            else:
                step(connection)
        if version == 0:
            connection.execute("INSERT INTO installation VALUES (0, %s)", [secrets.token_bytes(32)])
        connection.execute("UPDATE installation SET version = %s", [len(MIGRATIONS)])


def version_of(connection: Connection) -> int:
    """0 for a database without our schema. Refuses one that is not ours to write."""
    columns = connection.execute(
        "SELECT relname, attname FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid "
        "WHERE relnamespace = to_regnamespace('spillebord')"
    ).fetchall()
    if not columns:
        return 0
    if ("installation", "version") not in columns:
        raise BadDatabase(
            'The database has a schema "spillebord" that Spillebord did not make. '
            "Nothing was changed."
        )
    versions = connection.execute("SELECT version FROM installation").fetchall()
    if len(versions) != 1:
        cause = "was restored over what was there" if versions else "was only partly restored"
        raise BadDatabase(
            f"The database has {len(versions)} rows in spillebord.installation, and not one: "
            f"a backup {cause}. Restore it again, as docs/storage.md shows. Nothing was changed."
        )
    [(version,)] = versions
    refuse_newer("The database", version, len(MIGRATIONS))
    return int(version)
