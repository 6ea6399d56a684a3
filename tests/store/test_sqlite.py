import asyncio
import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from spillebord.errors import Unavailable
from spillebord.store.refusals import BadDatabase, DatabaseInUse
from spillebord.store.sqlite import schema
from spillebord.store.sqlite.backup import back_up
from tests.store.hearing import Hearing

pytestmark = pytest.mark.anyio


@pytest.fixture
def file(tmp_path):
    return tmp_path / "spillebord.db"


@pytest.fixture
async def store(opened):
    store = await opened()
    await store.append("GRIS", 1, b"one", None)
    return store


def execute(file, sql):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(sql)


def on_disk(folder):
    return b"".join(path.read_bytes() for path in folder.glob("spillebord.db*"))


async def assert_refused_untouched(opened, folder, cause):
    def contents():
        return [
            path.read_bytes() for path in sorted(folder.glob("*.db*")) if "shm" not in path.name
        ]

    before = contents()
    with pytest.raises(BadDatabase, match=cause):
        await opened(data=folder)
    assert contents() == before


async def test_a_newer_database_is_refused_untouched(store, opened, file):
    await store.close()
    execute(file, "PRAGMA user_version = 99")
    await assert_refused_untouched(opened, file.parent, "newer Spillebord")


async def test_so_is_one_whose_server_crashed_just_after_migrating(store, opened, file):
    await store.close()
    crashed = file.parent / "crashed"
    crashed.mkdir()
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA user_version = 99")
        for name in ("spillebord.db", "spillebord.db-wal"):
            shutil.copy(file.parent / name, crashed)
    await assert_refused_untouched(opened, crashed, "newer Spillebord")


@pytest.mark.parametrize("content", [b"x", b"Dear diary\n" * 500, b"SQLite format 3\0"])
async def test_a_file_that_is_no_database_is_refused_untouched(opened, file, content):
    file.write_bytes(content)
    await assert_refused_untouched(opened, file.parent, "not a Spillebord database")


async def test_another_programs_database_is_refused_untouched(opened, file):
    execute(file, "PRAGMA journal_mode = WAL; CREATE TABLE recipes (name)")
    await assert_refused_untouched(opened, file.parent, "not a Spillebord database")


async def test_a_database_that_was_cut_short_is_refused_untouched(store, opened, file):
    await store.close()
    file.write_bytes(file.read_bytes()[:5000])
    with pytest.raises(BadDatabase, match="damaged"):
        await opened()
    assert file.stat().st_size == 5000


async def test_a_file_in_the_folders_place_is_named(opened, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(BadDatabase, match="data folder cannot be used"):
        await opened(data=tmp_path / "file")


async def test_any_folder_name_will_do(opened, tmp_path):
    folder = tmp_path / "Søren's spil #1 100%" / "data"
    await (await opened(data=folder)).append("GRIS", 1, b"one", None)
    assert b"GRIS" in on_disk(folder)


async def test_a_migration_runs_once_and_wholly_or_not_at_all(store, opened, monkeypatch):
    await store.close()
    known, step = schema.MIGRATIONS, "UPDATE tables SET seq = seq + 1;"
    monkeypatch.setattr(schema, "MIGRATIONS", [*known, step, "NONSENSE;"])
    with pytest.raises(BadDatabase):
        await opened()
    monkeypatch.setattr(schema, "MIGRATIONS", [*known, step])
    await (await opened()).close()
    assert await (await opened()).heads(["GRIS"]) == {"GRIS": 2}


async def test_a_second_server_on_the_folder_is_refused(store, opened):
    with pytest.raises(DatabaseInUse, match="already using"):
        await opened()
    await store.append("GRIS", 2, b"two", None)


async def test_a_deleted_table_is_gone_from_the_disk_at_once(store, tmp_path):
    await store.append("HEMMELIG", 1, b"Sara" * 5000, 1.0)
    assert b"Sara" in on_disk(tmp_path)
    await store.delete("HEMMELIG")
    assert b"Sara" not in on_disk(tmp_path)
    assert b"HEMMELIG" not in on_disk(tmp_path)


async def test_a_reader_only_puts_that_off(store, file):
    await store.append("HEMMELIG", 1, b"Sara", None)
    with closing(sqlite3.connect(file)) as reader:
        reader.executescript("BEGIN; SELECT * FROM entries;")
        await store.delete("HEMMELIG")
    await store.check()
    assert b"Sara" not in on_disk(file.parent)


async def test_no_stray_copy_of_a_deleted_table_outlives_the_server(store, tmp_path):
    rng = random.Random(1)
    codes = [f"<{rng.getrandbits(32):08x}>" for _ in range(300)]
    for seq in range(1, 40):
        entries = {code: code.encode() * rng.randint(3, 40) for code in codes}
        await asyncio.gather(*(store.append(code, seq, entries[code], None) for code in codes))
    deleted = rng.sample(codes, 200)
    for code in deleted:
        await store.delete(code)
    await store.close()
    left = on_disk(tmp_path)
    assert {code for code in codes if code.encode() not in left} == set(deleted)


async def test_a_file_moved_away_confirms_nothing_until_it_is_back(store, file):
    hearing = Hearing(store)
    away = file.rename(file.with_name("away"))
    with pytest.raises(Unavailable, match="removed or replaced"):
        await store.append("GRIS", 2, b"refused", None)
    with pytest.raises(Unavailable, match="missing"):
        await store.check()
    shutil.copy(away, file)
    await store.append("GRIS", 2, b"two", None)
    assert await store.read("GRIS") == [b"one", b"two"]
    assert await hearing.next() == ["reconnected"]


async def test_a_removed_wal_loses_nothing(store, opened, file):
    file.with_name("spillebord.db-wal").unlink()
    with pytest.raises(Unavailable):
        await store.append("GRIS", 2, b"refused", None)
    await store.append("GRIS", 2, b"two", None)
    await store.close()
    assert await (await opened()).read("GRIS") == [b"one", b"two"]


@pytest.mark.parametrize("put", [shutil.move, shutil.copyfile])
async def test_a_backup_put_in_the_files_place_is_taken_up_whole(store, file, put):
    back_up(file.parent, file.with_name("backup"))
    for seq in range(2, 50):
        await store.append("GRIS", seq, b"later" * 200, None)
    put(file.with_name("backup"), file)
    with pytest.raises(Unavailable, match="removed or replaced"):
        await store.append("GRIS", 50, b"refused", None)
    await store.append("GRIS", 2, b"two", None)
    assert await store.read("GRIS") == [b"one", b"two"]


async def test_something_else_in_the_files_place_is_left_alone(store, file):
    file.write_bytes(b"Dear diary")
    for cause in ("removed or replaced", "not a Spillebord database"):
        with pytest.raises(Unavailable, match=cause) as refusal:
            await store.append("GRIS", 2, b"refused", None)
        assert str(file.parent) not in str(refusal.value)
    await store.close()
    assert file.read_bytes() == b"Dear diary"


async def test_a_lock_held_by_another_program_is_named_and_outlived(store, file):
    with closing(sqlite3.connect(file)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(Unavailable, match="locked"):
            await store.append("GRIS", 2, b"refused", None)
    await store.append("GRIS", 2, b"two", None)


async def test_a_full_disk_is_named_and_outlived(store):
    # SQLite reports its page limit with the very error that a full disk gives.
    await store._run("PRAGMA max_page_count = 1")
    with pytest.raises(Unavailable, match="disk is full"):
        await store.append("GRIS", 2, b"refused" * 5000, None)
    assert await store.read("GRIS") == [b"one"]
    with pytest.raises(Unavailable, match="disk is full"):
        await store.check()
    await store._run("PRAGMA max_page_count = 1000")
    await store.check()
    await store.append("GRIS", 2, b"two" * 5000, None)


async def test_a_disk_without_room_fails_the_check_before_any_write_has_failed(store, monkeypatch):
    usage = shutil.disk_usage(".")._replace(free=4096)
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: usage)
        with pytest.raises(Unavailable, match="disk is full"):
            await store.check()
    await store.check()


async def test_every_commit_is_flushed(store):
    """A killed process cannot show this: only a power cut loses what is not flushed."""
    full = 2
    assert await store._run("PRAGMA synchronous") == [(full,)]
    assert await store._run("PRAGMA journal_mode") == [("wal",)]
