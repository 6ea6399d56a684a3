import asyncio
import fcntl
import itertools
import os
import shutil
import sys

import pytest

from spillebord.cli.backup import backup
from spillebord.errors import Refusal
from spillebord.store import durable
from spillebord.store.sqlite.audit import Audit
from spillebord.store.sqlite.backup import Backup, back_up
from spillebord.store.sqlite.restoring import restore
from tests.commands import spillebord

pytestmark = pytest.mark.anyio


async def test_a_backup_taken_amid_writes_is_a_whole_database(opened, tmp_path):
    store = await opened()
    await store.add_stock("cards", 0, [b"card" * 2000] * 500)
    await store.append("GRIS", 1, b"1", None)
    restored = tmp_path / "restored"
    restored.mkdir()
    copying = asyncio.create_task(asyncio.to_thread(back_up, tmp_path, restored / "spillebord.db"))
    for seq in itertools.takewhile(lambda _: not copying.done(), itertools.count(2)):
        await store.append("GRIS", seq, b"%d" % seq, None)

    assert await copying == Backup(Audit(1, {}, 0), met_damaged_pages=False)
    assert [path.name for path in restored.iterdir()] == ["spillebord.db"]
    copy = await opened(data=restored)
    head = (await copy.heads(["GRIS"]))["GRIS"]
    assert await copy.read("GRIS") == (await store.read("GRIS"))[:head]
    assert await copy.secret() == await store.secret()
    assert len(await copy.read_stock("cards")) == 500


@pytest.mark.parametrize(
    ("data", "target", "cause"),
    [
        ("nowhere", "copy.db", "no spillebord.db in"),
        (".", ".", "is a folder"),
        (".", "nowhere/copy.db", "no folder"),
        (".", "spillebord.db", "database itself"),
        (".", "spillebord.db-wal", "database itself"),
        (".", "diary.txt", "already exists"),
    ],
)
async def test_a_backup_that_cannot_be_made_changes_nothing(opened, tmp_path, data, target, cause):
    await (await opened()).close()
    (tmp_path / "diary.txt").write_text("Dear diary")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(Refusal, match=cause):
        back_up(tmp_path / data, tmp_path / target)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize("platform", ["linux", "darwin"])
async def test_a_backup_is_flushed_then_named_and_then_its_name_is_flushed(
    opened, tmp_path, monkeypatch, platform
):
    await (await opened()).close()
    target, flushed = tmp_path / "copy.db", []

    def note(how, handle):
        flushed.append((how, os.fstat(handle).st_ino, target.exists()))

    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        patch.setattr(durable.os, "fsync", lambda handle: note("fsync", handle))
        patch.setattr(fcntl, "F_FULLFSYNC", "full", raising=False)
        patch.setattr(fcntl, "fcntl", lambda handle, how: note(how, handle))
        back_up(tmp_path, target)
    how = "full" if platform == "darwin" else "fsync"
    assert flushed == [(how, target.stat().st_ino, False), (how, tmp_path.stat().st_ino, True)]


async def test_a_database_with_nothing_readable_gives_no_backup(opened, tmp_path):
    await (await opened()).close()
    file = tmp_path / "spillebord.db"
    whole = file.read_bytes()
    file.write_bytes(whole[:4096].ljust(len(whole), b"\xff"))
    with pytest.raises(Refusal, match="No copy was made"):
        back_up(tmp_path, tmp_path / "copy.db")
    assert not list(tmp_path.glob("copy*"))


async def test_an_old_sqlite_file_is_not_passed_off_as_postgresqls(opened, tmp_path, monkeypatch):
    await (await opened()).close()
    monkeypatch.setenv("SPILLEBORD_DATABASE", "postgresql:///spillebord")
    with pytest.raises(Refusal, match="pg_dump"):
        backup(tmp_path / "copy.db", tmp_path)


async def test_a_folder_that_cannot_be_written_is_backed_up_with_its_newest_moves(
    opened, tmp_path, monkeypatch
):
    store = await opened()
    await store.append("GRIS", 1, b"1", None)
    (snapshot := tmp_path / "snapshot").mkdir()
    for name in ("spillebord.db", "spillebord.db-wal"):
        shutil.copy(tmp_path / name, snapshot)
    # Root may write anywhere.
    monkeypatch.setattr(os, "access", lambda folder, _: folder != snapshot)
    assert back_up(snapshot, tmp_path / "copy.db").contents == Audit(1, {}, 0)
    assert {path.name for path in snapshot.iterdir()} == {"spillebord.db", "spillebord.db-wal"}


async def test_a_backup_is_restored_for_the_folders_owner_and_what_was_there_is_kept(
    opened, tmp_path
):
    data, copy = tmp_path / "data", tmp_path / "friday.db"
    store = await opened(data=data)
    await store.append("GRIS", 1, b"1", None)
    back_up(data, copy)
    await store.append("GRIS", 2, b"2", None)
    with pytest.raises(Refusal, match="already using"):
        restore(copy, data)
    await store.close()
    if os.geteuid() == 0:
        os.chown(data, 10001, 10001)

    kept = [restore(copy, data)[1].name for _ in range(2)]
    assert kept == ["replaced-1.db", "replaced-2.db"]
    for name in ("spillebord.db", "spillebord.lock"):
        assert (data / name).stat().st_uid == data.stat().st_uid
    assert await (await opened(data=data)).read("GRIS") == [b"1"]
    restore(data / kept[0], tmp_path / "undone")
    assert await (await opened(data=tmp_path / "undone")).read("GRIS") == [b"1", b"2"]


def test_what_is_no_backup_is_not_restored(tmp_path):
    (tmp_path / "diary.txt").write_text("Dear diary")
    done = spillebord("restore", tmp_path / "diary.txt", "--data", tmp_path / "data")
    assert (done.returncode, "not a Spillebord database" in done.stderr) == (1, True)
    assert not (tmp_path / "data").exists()
