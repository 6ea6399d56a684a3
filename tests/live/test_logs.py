"""Long logs and damaged ones."""

import asyncio

import pytest

from spillebord.live import log
from spillebord.table.refusals import DamagedTable
from spillebord.table.state import Table


@pytest.fixture
def evening(server):
    """The host of three finished games, their records, and the seq at which each ended."""
    host, guest = server.seat(start=False)
    records, ends = [], []
    for game in ("illusion", "svineheld", "illusion"):
        host.do("rename", seat="s1", name=f"Ada {len(ends)}")
        host.do("start", game=game)
        ends.append(server.play([host, guest])["seq"])
        records.append(host.record())
    return host, records, ends


@pytest.fixture
def work(server, monkeypatch):
    """Each read's count of entries, and `"applied"` for each entry that was applied."""
    done, read, after = [], server.store.read, Table.after

    async def counted_read(*arguments):
        done.append(len(entries := await read(*arguments)))
        return entries

    def counted_after(table, entry):
        done.append("applied")
        return after(table, entry)

    monkeypatch.setattr(server.store, "read", counted_read)
    monkeypatch.setattr(Table, "after", counted_after)
    monkeypatch.setattr(log, "READ_AT_ONCE", 16)
    monkeypatch.setattr(log, "APPLIED_AT_ONCE", 4)
    return done


def entries_of(server, device):
    return server.store._logs[device.code].entries


def test_a_record_reads_and_applies_its_own_game_alone(server, evening, work):
    host, records, ends = evening
    server.restart()
    host.view()
    for number in (2, 3):
        work.clear()
        assert host.record(number) == records[number - 1]
        own = ends[number - 1] - ends[number - 2] - len(["rename"])
        assert work.count("applied") == sum(n for n in work if n != "applied") == own


def test_a_log_is_loaded_in_small_steps_with_other_work_between(server, evening, work):
    host, _, ends = evening
    view = host.view()
    server.restart()
    steps = []

    async def watch_it_load():
        loading = asyncio.create_task(server.tables.find(host.code))
        while not loading.done():
            work.clear()
            await asyncio.sleep(0)
            steps.append(work.copy())

    server.run(watch_it_load())
    applied = [step.count("applied") for step in steps]
    assert (max(applied), sum(applied)) == (log.APPLIED_AT_ONCE, ends[-1])
    assert max(n for step in steps for n in step if n != "applied") == log.READ_AT_ONCE
    assert host.view() | {"away": None} == view | {"away": None}


@pytest.mark.parametrize("restart", [False, True])
def test_a_damaged_table_still_gives_the_games_before_the_damage(server, evening, restart):
    host, records, ends = evening
    entries_of(server, host)[ends[1] - 1] = b""
    if restart:
        server.restart()
    for number in (2, 3, None):
        with pytest.raises(DamagedTable, match=f"entry {ends[1]} of"):
            host.record(number)
    assert host.record(1) == records[0]
    with pytest.raises(DamagedTable):
        host.view()
    with pytest.raises(DamagedTable):
        server.run(server.tables.finished(host.code, "a wrong key", 1))


def test_another_log_of_the_same_length_is_not_taken_for_the_known_one(server):
    host, _ = server.seat(start=False)
    entries = entries_of(server, host)
    entries[-1] = entries[-1].replace(b'"Bo"', b'"Cy"')

    async def reconnect():
        server.tables.reconnected()

    server.run(reconnect())
    assert [seat["name"] for seat in host.view()["seats"]] == ["Ada", "Cy"]
