"""The migration to version 2: checksums, and marks for overdue tables. Never edit it."""

from collections.abc import Callable

from psycopg import Connection

from spillebord.store.checksums import first_of_entry, first_of_item

_AT_ONCE = 2000

# Locked in the order in which a running server of version 1 locks them.
_COLUMNS = """
LOCK TABLE tables, entries, stock;
ALTER TABLE tables ADD marks bigint NOT NULL DEFAULT 0, ADD marked_in bigint NOT NULL DEFAULT 0;
ALTER TABLE entries ADD checksum bigint;
ALTER TABLE stock ADD checksum bigint;
CREATE TABLE probes (filling bytea);
"""

# After this, a server of version 1 can write neither an entry nor an item. Without its
# function it would advise a restore, so that stays, and refuses.
_WRITING = """
ALTER TABLE entries ALTER checksum SET NOT NULL;
ALTER TABLE stock ALTER checksum SET NOT NULL;
CREATE OR REPLACE FUNCTION append(appends jsonb, now double precision, sender text)
RETURNS integer[] LANGUAGE plpgsql AS $$ BEGIN
    RAISE read_only_sql_transaction USING MESSAGE = 'A newer Spillebord uses it. Upgrade this one.';
END $$;

-- Takes [[code, seq, base64 entry, checksum, wake time], ...]; returns the conflicts' places.
CREATE FUNCTION append_entries(appends jsonb, now double precision, sender text)
RETURNS integer[] LANGUAGE plpgsql AS $$
DECLARE
    new record;
    conflicts integer[] = '{}';
    messages text[] = '{}';
BEGIN
    -- All servers lock tables in the order of their codes, so no two can deadlock.
    FOR new IN
        SELECT (one->>0) COLLATE "C" AS code, (one->>1)::bigint AS seq,
            decode(one->>2, 'base64') AS entry, (one->>3)::bigint AS checksum,
            (one->>4)::float8 AS wake_at, place
        FROM jsonb_array_elements(appends) WITH ORDINALITY AS given (one, place)
        ORDER BY code, place
    LOOP
        IF new.seq = 1 THEN
            INSERT INTO tables VALUES (new.code, 1, new.wake_at, now) ON CONFLICT DO NOTHING;
        ELSE
            UPDATE tables SET seq = new.seq, wake_at = new.wake_at, written_at = now, marks = 0
                WHERE code = new.code AND seq = new.seq - 1;
        END IF;
        IF FOUND THEN
            INSERT INTO entries VALUES (new.code, new.seq, new.entry, new.checksum);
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
"""


def to_version_2(connection: Connection) -> None:
    connection.execute(_COLUMNS)
    _fill(connection, "entries", "code, seq, entry", first_of_entry)
    _fill(connection, "stock", "game, number, item", first_of_item)
    connection.execute(_WRITING)


def _fill(
    connection: Connection, name: str, columns: str, first: Callable[[str, int, bytes], int]
) -> None:
    update = (
        f"UPDATE {name} SET checksum = given.checksum "
        "FROM unnest(%s::tid[], %s::bigint[]) AS given (place, checksum) WHERE ctid = given.place"
    )
    with connection.cursor("unchecked") as unchecked:
        unchecked.execute(f"SELECT ctid::text, {columns} FROM {name}")
        while rows := unchecked.fetchmany(_AT_ONCE):
            connection.execute(
                update, ([row[0] for row in rows], [first(*row[1:]) for row in rows])
            )
