"""From version 1, which had no checksums, and beside servers that still speak it."""

import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import psycopg
import pytest

from spillebord.store.contract import DAMAGED
from spillebord.store.sqlite.backup import back_up
from tests import postgres as pg
from tests.commands import FIXTURES

pytestmark = pytest.mark.anyio

SAMPLE = FIXTURES / "formats" / "1" / "unfinished"

KILLED_HALF_WAY = """
import asyncio, os, pathlib, signal, sys
from spillebord.store import checksums

def first_of_item(*row):
    os.kill(os.getpid(), signal.SIGKILL)

checksums.first_of_item = first_of_item
from spillebord.store.opening import open_store
asyncio.run(open_store(pathlib.Path(sys.argv[1]), sys.argv[2] or None))
"""


@pytest.fixture
def old(database, tmp_path):
    """Runs SQL on a database of version 1."""
    if database:
        pg.execute(database, (SAMPLE / "postgresql.sql").read_text(encoding="utf-8"))
    else:
        shutil.copy(SAMPLE / "sqlite.db", tmp_path / "spillebord.db")

    def execute(sql, *values):
        if database:
            url = f"{database}?options=-csearch_path%3Dspillebord"
            return pg.execute(url, sql.replace("?", "%s"), values)
        with closing(sqlite3.connect(tmp_path / "spillebord.db")) as connection, connection:
            return connection.execute(sql, values).fetchall()

    return execute


def rows_in(old):
    logs = {}
    for code, entry in old("SELECT code, entry FROM entries ORDER BY seq"):
        logs.setdefault(code, []).append(entry)
    return logs, dict(old("SELECT number, item FROM stock"))


async def read_back(store, logs):
    return {code: await store.read(code) for code in logs}, await store.read_stock("illusion")


@pytest.mark.slow
async def test_a_kill_half_way_loses_nothing(old, opened, database, tmp_path):
    logs, cards = rows_in(old)
    command = [sys.executable, "-c", KILLED_HALF_WAY, tmp_path, database or ""]
    assert subprocess.call(command) == -signal.SIGKILL  # noqa: ASYNC221
    assert len(old("SELECT * FROM entries")[0]) == len(["code", "seq", "entry"])
    assert await read_back(await opened(database), logs) == (logs, cards)


async def test_what_was_damaged_before_is_damaged_after(old, opened, database):
    logs, cards = rows_in(old)
    code = min(logs)
    old("UPDATE entries SET entry = ? WHERE code = ? AND seq = 3", b'{"at":\xff', code)
    for number, at in enumerate([3, cards[1].index(b"\x94") + 1, 30, -100, -1]):
        flipped = bytearray(cards[number])
        flipped[at] ^= 1
        old("UPDATE stock SET item = ? WHERE number = ?", bytes(flipped), number)
        cards[number] = DAMAGED
    logs[code][2:] = [DAMAGED]
    assert await read_back(await opened(database), logs) == (logs, cards)


@pytest.mark.parametrize("database", [None])
async def test_damaged_pages_and_types_do_not_stop_it_or_a_backup_before_it(old, opened, tmp_path):
    logs, cards = rows_in(old)
    code = min(logs)
    old("UPDATE entries SET entry = CAST(x'ff' AS TEXT) WHERE code = ? AND seq = 3", code)
    logs[code][2:] = [DAMAGED]
    file = tmp_path / "spillebord.db"
    whole = bytearray(file.read_bytes())
    page = whole.index(cards[7][:60]) // 4096 * 4096
    whole[page : page + 4096] = bytes(4096)
    file.write_bytes(whole)

    saved = back_up(tmp_path, tmp_path / "copy.db").contents
    read_logs, read_cards = await read_back(await opened(), logs)
    assert (read_logs, saved.damaged_tables) == (logs, {code: 3})
    assert read_cards.items() < cards.items()
    assert len(cards) - len(read_cards) == saved.lost_items < 4


@pytest.mark.slow
@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
async def test_a_server_of_version_1_that_still_runs_can_write_nothing(old, opened, database):
    writes = [
        """SELECT append('[["NEW", 1, "", null]]'::jsonb, 0, '')""",
        "INSERT INTO stock (game, number, item) VALUES ('illusion', 99, '') ON CONFLICT DO NOTHING",
    ]
    with psycopg.connect(database, autocommit=True) as running:
        running.execute("SET search_path = spillebord")
        with running.transaction(force_rollback=True):
            for write in writes:
                running.execute(write)
        await opened(database)
        for write in writes:
            with pytest.raises(psycopg.Error, match=r"newer Spillebord|checksum"):
                running.execute(write)
