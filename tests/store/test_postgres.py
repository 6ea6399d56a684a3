import asyncio
import random
import sys
import traceback

import pytest

from spillebord.errors import Unavailable
from spillebord.store import worker
from spillebord.store.contract import Conflict
from spillebord.store.postgres import schema
from spillebord.store.refusals import BadDatabase
from tests.postgres import PASSWORD, execute
from tests.store.hearing import Hearing

pytestmark = pytest.mark.anyio


@pytest.fixture
def database(postgres):
    return postgres.new_database()


@pytest.fixture
async def other(opened, database):
    return await opened(database)


async def test_servers_that_start_together_share_one_secret(opened, database):
    stores = await asyncio.gather(*(opened(database) for _ in range(6)))
    assert len({await store.secret() for store in stores}) == 1


async def test_of_racing_servers_exactly_one_writes_each_entry(store, other):
    rng = random.Random(1)
    codes = [f"T{number}" for number in range(150)]
    for seq in range(1, 9):
        tries = [(by, code) for code in codes for by in (store, other)]
        rng.shuffle(tries)
        outcomes = await asyncio.gather(
            *(by.append(code, seq, b"%d" % id(by), None) for by, code in tries),
            return_exceptions=True,
        )
        winners = [tried for tried, error in zip(tries, outcomes, strict=True) if error is None]
        assert sorted(code for _, code in winners) == sorted(codes)
        assert sum(isinstance(error, Conflict) for error in outcomes) == len(codes)
    for by, code in winners:
        assert await store.read(code, 7) == [b"%d" % id(by)]


async def test_a_server_hears_the_others_and_not_itself(store, other):
    mine, theirs = Hearing(store), Hearing(other)
    await store.append("GRIS", 1, b"", None)
    with pytest.raises(Conflict):
        await store.append("GRIS", 1, b"", None)
    await store.delete("GRIS")
    await store.append("OLD", 1, b"", None)
    await store.expire(float("inf"))
    store.signal("GRIS", 'set "øje"\0')
    assert await theirs.next(5) == [
        ("GRIS", 1),
        ("GRIS", 0),
        ("OLD", 1),
        ("OLD", 0),
        ("GRIS", 'set "øje"\0'),
    ]
    other.signal("GRIS", "1")
    assert await mine.next() == [("GRIS", "1")]


async def test_more_than_one_notification_holds_all_arrives(store, other):
    hearing = Hearing(other)
    codes = [f"{number:040}" for number in range(450)]
    await asyncio.gather(*(store.append(code, 1, b"", None) for code in codes))
    assert await hearing.next(450) == [(code, 1) for code in codes]
    for code in codes:
        store.signal(code, "ø" * 450)
    assert await hearing.next(450) == [(code, "ø" * 450) for code in codes]


async def test_a_strangers_notification_is_ignored(store, other, database):
    hearing = Hearing(other)
    execute(database, "NOTIFY spillebord, 'hello there, all you servers'")
    await store.append("GRIS", 1, b"", None)
    assert await hearing.next() == [("GRIS", 1)]


async def test_a_crash_of_the_database_loses_nothing_and_heals(store, other, postgres, database):
    hearing = Hearing(other)
    await store.append("GRIS", 1, b"one", None)
    await hearing.next()
    postgres.crash()
    try:
        store.signal("GRIS", "lost")
        for call in (store.append("GRIS", 2, b"refused", None), store.check(), store.read("GRIS")):
            with pytest.raises(Unavailable, match="cannot be reached"):
                await call
        await store._sending
    finally:
        postgres.start()
    assert await hearing.next() == ["reconnected"]
    assert await other.read("GRIS") == [b"one"]
    await store.append("GRIS", 2, b"two", None)
    assert ("GRIS", 2) in await hearing.next()


async def test_a_database_that_hangs_is_given_up_on_and_heals(
    store, postgres, database, monkeypatch
):
    name = database.split("/")[-1]
    pids = execute(postgres.url(), "SELECT pid FROM pg_stat_activity WHERE datname = %s", [name])
    processes = [process for process in postgres.processes() if (process.pid,) in pids]
    monkeypatch.setattr(worker, "PATIENCE", 0.2)
    for process in processes:
        process.suspend()
    try:
        for call in (store.check(), store.append("GRIS", 1, b"refused", None)):
            with pytest.raises(Unavailable, match="in time"):
                await call
    finally:
        for process in processes:
            process.resume()
    monkeypatch.undo()
    await store.append("GRIS", 1, b"one", None)


async def test_lost_tables_are_named_and_not_made_anew(store, database):
    await store.append("GRIS", 1, b"one", None)
    execute(database, "ALTER SCHEMA spillebord RENAME TO away")
    for _ in range(2):
        with pytest.raises(Unavailable, match="no longer holds"):
            await store.append("GRIS", 2, b"refused", None)
    execute(database, "ALTER SCHEMA away RENAME TO spillebord")
    await store.append("GRIS", 2, b"two", None)


async def test_commits_are_flushed_even_where_the_database_says_not_to(opened, database):
    execute(database, f"ALTER DATABASE {database.split('/')[-1]} SET synchronous_commit = off")
    assert await (await opened(database))._run("SHOW synchronous_commit") == [("on",)]


async def test_a_newer_database_is_refused_untouched(store, opened, database):
    execute(database, "UPDATE spillebord.installation SET version = 99")
    with pytest.raises(BadDatabase, match="newer Spillebord"):
        await opened(database)
    assert execute(database, "SELECT version FROM spillebord.installation") == [(99,)]


async def test_a_migration_runs_once_and_wholly_or_not_at_all(store, opened, database, monkeypatch):
    await store.append("GRIS", 1, b"", None)
    known, step = schema.MIGRATIONS, "UPDATE tables SET seq = seq + 1"
    monkeypatch.setattr(schema, "MIGRATIONS", [*known, step, "NONSENSE"])
    with pytest.raises(BadDatabase):
        await opened(database)
    monkeypatch.setattr(schema, "MIGRATIONS", [*known, step])
    await asyncio.gather(opened(database), opened(database))
    assert await store.heads(["GRIS"]) == {"GRIS": 2}


async def test_another_programs_tables_are_left_alone(opened, database):
    execute(database, "CREATE TABLE entries AS SELECT 1; CREATE SCHEMA spillebord")
    await (await opened(database)).append("GRIS", 1, b"one", None)
    assert execute(database, "SELECT * FROM public.entries") == [(1,)]


async def test_another_programs_schema_of_our_name_is_refused(opened, database):
    execute(database, "CREATE SCHEMA spillebord; CREATE TABLE spillebord.recipes ()")
    with pytest.raises(BadDatabase, match="did not make"):
        await opened(database)


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("postgresql://spillebord:wrong-{secret}@{place}/postgres", "authentication failed"),
        ("postgresql://spillebord:{secret}@{place}/nowhere", '"nowhere" does not exist'),
        ("postgresql://spillebord:{secret}%zz@{place}/postgres", "malformed"),
        ("postgresql://spillebord:a@{secret}@{place}/postgres", "malformed"),
        ("postgresql://spillebord:{secret}/a@{place}/postgres", "malformed"),
        ("postgresql://spillebord:{secret}@[{place}/postgres", "malformed"),
        ("mysql://spillebord:{secret}@{place}/postgres", "takes a URL"),
    ],
)
async def test_a_wrong_url_is_explained_without_its_password(opened, postgres, url, cause):
    with pytest.raises(BadDatabase, match=cause) as refusal:
        await opened(url.format(secret=PASSWORD, place=f"127.0.0.1:{postgres.port}"))
    assert PASSWORD not in "".join(traceback.format_exception(refusal.value))


async def test_a_missing_driver_says_what_to_install(opened, database, monkeypatch):
    for name in ("store", "database"):
        monkeypatch.delitem(sys.modules, f"spillebord.store.postgres.{name}", raising=False)
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(BadDatabase, match=r"pip install .*\[postgres\]"):
        await opened(database)
