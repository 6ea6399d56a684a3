"""What every store must do alike."""

import asyncio
import time

import pytest

from spillebord.browser.store import IndexedStore
from spillebord.errors import Unavailable
from spillebord.store.contract import DAMAGED, Conflict
from spillebord.store.memory import MemoryStore
from tests.store.indexed import storages

pytestmark = pytest.mark.anyio


WIDE = [pytest.param(name, marks=pytest.mark.wide) for name in ("postgresql", "indexeddb")]


@pytest.fixture
async def new_storage(request):
    if request.node.callspec.params["new_store"] != "indexeddb":
        yield None
        return
    async with storages() as make:
        yield make


@pytest.fixture(params=["memory", "sqlite", *WIDE])
def new_store(request, opened, new_storage, tmp_path_factory):
    postgres = request.getfixturevalue("postgres") if request.param == "postgresql" else None

    async def new_store():
        if new_storage:
            return IndexedStore(new_storage())
        if request.param == "memory":
            return MemoryStore(lambda: time.time())  # Looked up late: a test sets the clock.
        return await opened(postgres and postgres.new_database(), tmp_path_factory.mktemp("data"))

    return new_store


@pytest.fixture
async def store(new_store):
    return await new_store()


async def outcomes(*appends):
    return [type(error) for error in await asyncio.gather(*appends, return_exceptions=True)]


WRITTEN = type(None)


async def test_entries_come_back_in_order_and_byte_for_byte(store):
    entries = [b"", bytes(range(256)), b"'; DROP TABLE entries; --%s?", b"\0" * 2_000_000]
    for seq, entry in enumerate(entries, 1):
        await store.append("GRIS", seq, entry, None)
    assert await store.read("GRIS") == entries
    assert await store.read("GRIS", 2) == entries[2:]
    assert await store.read("GRIS", 4) == []
    assert await store.read("GRIS", 1, 2) == entries[1:3]
    assert await store.read("GRIS", 3, 2) == entries[3:]


@pytest.mark.parametrize("code", ["0012", "1e3", "a'\"\\%s?", "ÆØÅ🐷"])
async def test_a_code_is_only_text(store, code):
    await store.append(code, 1, b"one", 1.0)
    assert await store.heads([code, "12", "1000"]) == {code: 1}
    assert await store.due(2.0, 5) == [code]
    await store.delete(code)
    assert await store.read(code) == []


async def test_an_entry_must_follow_the_last(store):
    await store.append("GRIS", 1, b"one", None)
    await store.append("GRIS", 2, b"two", None)
    for seq in (0, 1, 2, 4):
        with pytest.raises(Conflict):
            await store.append("GRIS", seq, b"wrong", 1.0)
    assert await store.read("GRIS") == [b"one", b"two"]
    assert await store.due(2.0, 5) == []


async def test_only_the_first_entry_opens_a_table(store):
    with pytest.raises(Conflict):
        await store.append("GRIS", 2, b"two", None)
    assert await store.heads(["GRIS"]) == {}


async def test_a_conflict_spares_the_rest_of_its_group(store):
    assert await outcomes(
        store.append("Z", 1, b"first", None),
        store.append("Z", 1, b"rival", None),
        store.append("M", 7, b"gap", None),
        store.append("A", 1, b"other", None),
        store.append("Z", 2, b"second", None),
    ) == [WRITTEN, Conflict, Conflict, WRITTEN, WRITTEN]
    assert await store.read("Z") == [b"first", b"second"]
    assert await store.heads(["A", "M", "Z"]) == {"A": 1, "Z": 2}


async def test_more_tables_than_fit_in_one_group_all_get_written(store):
    codes = [f"T{number}" for number in range(1100)]
    for seq in (1, 2):
        await asyncio.gather(*(store.append(code, seq, code.encode(), None) for code in codes))
    assert await store.heads(codes) == dict.fromkeys(codes, 2)
    assert await store.read("T777") == [b"T777"] * 2
    assert await store.heads([]) == {}


async def test_a_cancelled_waiter_harms_nobody(store):
    appends = [asyncio.create_task(store.append(code, 1, b"one", None)) for code in "ABC"]
    reading = asyncio.create_task(store.read("A"))
    await asyncio.sleep(0)
    appends[1].cancel()
    reading.cancel()
    assert await outcomes(*appends) == [WRITTEN, asyncio.CancelledError, WRITTEN]
    await store.append("A", 2, b"two", None)


async def test_tables_are_due_by_their_latest_wake_time_longest_first(store):
    now = 1_800_000_000.123456
    for code, wake_at in {"A": now, "B": now - 9, "C": now + 0.001, "D": 1, "E": None}.items():
        await store.append(code, 1, b"", wake_at)
    await store.append("D", 2, b"", None)
    await store.append("E", 2, b"", now - 1)
    assert await store.due(now, 10) == ["B", "E", "A"]
    assert await store.due(now, 2) == ["B", "E"]
    assert await store.due(now - 5, 10, or_after=now) == ["B", "C"]


async def test_a_deleted_table_takes_no_more_entries_and_frees_its_code(store):
    for code in ("GONE", "KEPT"):
        await store.append(code, 1, b"old", 1.0)
    await store.delete("GONE")
    await store.delete("NEVER")
    with pytest.raises(Conflict):
        await store.append("GONE", 2, b"late", None)
    assert await store.due(2.0, 5) == ["KEPT"]
    await store.append("GONE", 1, b"new", None)
    assert await store.read("GONE") == [b"new"]


async def test_tables_expire_by_their_last_write(store, monkeypatch):
    old = [f"T{number}" for number in range(60)]
    monkeypatch.setattr(time, "time", lambda: 1000.0)
    await asyncio.gather(*(store.append(code, 1, b"", None) for code in [*old, "BUSY"]))
    monkeypatch.setattr(time, "time", lambda: 3000.0)
    await store.append("BUSY", 2, b"", None)
    assert sorted(await store.expire(2000.0)) == sorted(old)
    assert await store.heads([*old, "BUSY"]) == {"BUSY": 2}
    assert await store.read("T0") == []


async def test_overdue_tables_get_a_mark_a_period_until_they_are_used_or_no_longer_overdue(store):
    later = time.time() + 1000
    for code in ("LEFT", "USED"):
        await store.append(code, 1, b"", None)
    for before, period in [(later, 7), (later, 8), (0, 9), (later, 10), (later, 10)]:
        await store.mark_overdue(before, period)
    assert await store.expire(later, marks=2) == []
    await store.append("USED", 2, b"", None)
    await store.mark_overdue(later, 11)
    assert await store.expire(later, marks=2) == ["LEFT"]


async def test_a_taken_stock_number_keeps_its_item(store):
    items = [b"%d" % number for number in range(450)]
    await store.add_stock("cards", 0, items)
    await store.add_stock("cards", 449, [b"rival", b"next"])
    await store.add_stock("other", 0, [])
    assert await store.read_stock("cards") == dict(enumerate([*items, b"next"]))
    assert await store.read_stock("cards", 449) == {449: b"449", 450: b"next"}
    assert await store.read_stock("other") == {}


async def test_closing_finishes_the_writes_under_way_and_refuses_the_rest(store):
    append = asyncio.create_task(store.append("GRIS", 1, b"one", None))
    await asyncio.sleep(0)
    await store.close()
    await append
    with pytest.raises(Unavailable):
        await store.append("GRIS", 2, b"late", None)
    with pytest.raises(Unavailable):
        await store.read("GRIS")


async def test_a_database_that_closed_in_mid_write_opens_with_all_of_it(opened, database):
    store = await opened(database)
    secret = await store.secret()
    append = asyncio.create_task(store.append("GRIS", 1, b"one", 5.0))
    await asyncio.sleep(0)
    await store.close()
    await append

    again = await opened(database)
    await again.check()
    assert await again.read("GRIS") == [b"one"]
    assert await again.due(5.0, 5) == ["GRIS"]
    assert await again.secret() == secret
    assert again.shared == bool(database)


async def test_each_store_has_a_secret_of_its_own(store, new_store):
    other = await new_store()
    assert len(await store.secret()) == 32
    assert await store.secret() != await other.secret()


@pytest.mark.parametrize(
    ("damage", "whole"),
    [
        ("DELETE FROM entries WHERE seq = 1", 0),
        ("DELETE FROM entries WHERE seq = 2", 1),
        ("DELETE FROM entries WHERE seq = 3", 2),
        ("DELETE FROM entries", 0),
        ("DELETE FROM tables", 3),
        ("UPDATE tables SET seq = 2", 2),
        ("UPDATE entries SET entry = substr(entry, 2) WHERE seq = 2", 1),
        ("UPDATE entries SET checksum = checksum + 1 WHERE seq = 3", 2),
        ("UPDATE entries SET checksum = (SELECT checksum FROM entries WHERE seq = 1)", 1),
    ],
)
async def test_a_damaged_log_ends_where_the_damage_begins(opened, database, damage, whole):
    store = await opened(database)
    for seq in (1, 2, 3):
        await store.append("GRIS", seq, b"entry", None)
    await store._run(damage)
    assert await store.read("GRIS") == [b"entry"] * whole + [DAMAGED]
    await store.delete("GRIS")
    assert await store._run("SELECT 1 FROM entries") == []


async def test_a_log_that_has_lost_its_row_stays_damaged_and_expires(opened, database):
    store = await opened(database)
    for code in ("AND", "GRIS", "KO"):
        await store.append(code, 1, b"entry", None)
    await store._run("DELETE FROM tables WHERE code = 'GRIS'")

    for period in (1, 2):
        await store.mark_overdue(0, period)

    assert await store.read("GRIS") == [b"entry", DAMAGED]
    assert await store.read("KO") == [b"entry"]
    assert await store.expire(0) == []
    assert sorted(await store.expire(1e12)) == ["AND", "GRIS", "KO"]
    assert await store._run("SELECT 1 FROM entries") == []


async def test_a_log_under_another_code_is_damaged(opened, database):
    store = await opened(database)
    await store.append("GRIS", 1, b"entry", None)
    for name in ("tables", "entries"):
        await store._run(f"UPDATE {name} SET code = 'GRUS'")
    assert await store.read("GRUS") == [DAMAGED]


async def test_a_garbled_or_misplaced_item_is_damaged_until_it_is_replaced(opened, database):
    store = await opened(database)
    await store.add_stock("cards", 0, [b"zero", b"one", b"two"])
    await store._run("UPDATE stock SET item = ? WHERE number = 1", b"onf")
    await store._run("UPDATE stock SET number = 3 WHERE number = 2")
    assert await store.read_stock("cards") == {0: b"zero", 1: DAMAGED, 3: DAMAGED}
    await store.add_stock("cards", 0, [b"0", b"1", b"2", b"3"])
    assert await store.read_stock("cards") == {0: b"zero", 1: b"1", 2: b"2", 3: b"3"}
