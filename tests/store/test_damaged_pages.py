"""A SQLite file that the disk has damaged, beneath the rows."""

import asyncio
import os
import random
import sqlite3
from contextlib import closing

import pytest

from spillebord.cli.backup import backup
from spillebord.errors import Unavailable
from spillebord.store import durable
from spillebord.store.contract import DAMAGED
from spillebord.store.refusals import BadDatabase
from spillebord.store.sqlite.backup import back_up

pytestmark = pytest.mark.anyio

FLIPS = int(os.environ.get("FLIPS", 25))
PAGE = 4096
LOGS = {f"T{n}": [b"<T%d %d>" % (n, seq) * 25 for seq in range(1, 21)] for n in range(6)}
CARDS = [b"<card %d>" % number * 150 for number in range(12)]


@pytest.fixture
async def file(opened, tmp_path):
    store = await opened()
    await store.add_stock("cards", 0, CARDS)
    for code, log in LOGS.items():
        await asyncio.gather(*(store.append(code, n, e, None) for n, e in enumerate(log, 1)))
    await store.close()
    return tmp_path / "spillebord.db"


def zero_page(file, at):
    with file.open("r+b") as opened:
        opened.seek(at // PAGE * PAGE)
        opened.write(bytes(PAGE))
    return file.read_bytes()


def root_of(file, name):
    with closing(sqlite3.connect(file)) as connection:
        [(page,)] = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [name])
    return (page - 1) * PAGE


async def contents(store):
    logs = {code: await store.read(code) for code in LOGS}
    return logs, {n: card for n, card in (await store.read_stock("cards")).items() if card}


def still_in(damaged):
    def log_left(log):
        whole = next((n for n, entry in enumerate(log) if entry not in damaged), None)
        return log if whole is None else [*log[:whole], DAMAGED]

    cards = {number: card for number, card in enumerate(CARDS) if card in damaged}
    return {code: log_left(log) for code, log in LOGS.items()}, cards


@pytest.mark.parametrize(
    "row", [CARDS[0], CARDS[5], CARDS[-1], LOGS["T2"][9], LOGS["T5"][-1]], ids=range(5)
)
async def test_a_zeroed_page_costs_only_its_own_rows(opened, file, row, tmp_path_factory, caplog):
    damaged = zero_page(file, file.read_bytes().rindex(row))
    restored = tmp_path_factory.mktemp("restored")
    assert back_up(file.parent, restored / file.name).met_damaged_pages
    assert file.read_bytes() == damaged

    store, copy = await opened(), await opened(data=restored)
    assert (
        await contents(store)
        == await contents(copy)
        == still_in(damaged)
        != (LOGS, dict(enumerate(CARDS)))
    )
    assert (store.repairs, copy.repairs) == (1, 0)
    assert "kept as damaged-1.db" in caplog.text
    assert file.with_name("damaged-1.db").read_bytes()[PAGE:] == damaged[PAGE:]
    await store.add_stock("cards", 0, CARDS)
    await store.append("NEW", 1, b"one", None)
    assert await store.read_stock("cards") == dict(enumerate(CARDS))


@pytest.mark.parametrize(
    "name", ["installation", "tables", "sqlite_autoindex_entries_1", "sqlite_autoindex_stock_1"]
)
async def test_a_page_without_entries_or_cards_costs_none(opened, file, name):
    zero_page(file, root_of(file, name))
    store = await opened()
    await store.append("T1", 21, b"more", None)
    logs = LOGS | {"T1": [*LOGS["T1"], b"more"]}
    assert await contents(store) == (logs, dict(enumerate(CARDS)))
    assert (len(await store.secret()), store.repairs) == (32, 1)


async def test_a_repair_that_fails_leaves_the_file_and_the_other_tables(opened, file, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    damaged = zero_page(file, file.read_bytes().rindex(LOGS["T2"][9]))
    monkeypatch.setattr(durable, "flush", full)
    store = await opened()
    with pytest.raises(Unavailable, match="damaged"):
        await store.read("T2")
    assert await store.read("T5") == LOGS["T5"]
    await store.close()
    assert file.read_bytes()[PAGE:] == damaged[PAGE:]
    assert {path.name for path in file.parent.iterdir()} == {file.name, "spillebord.lock"}


async def test_a_file_cut_short_is_left_alone_and_backed_up_as_far_as_it_goes(opened, file, capsys):
    file.write_bytes(short := file.read_bytes()[: -2 * PAGE])
    with pytest.raises(BadDatabase, match="damaged"):
        await opened()
    assert file.read_bytes() == short
    (restored := file.with_name("restored")).mkdir()
    backup(restored / file.name, file.parent)
    assert await contents(await opened(data=restored)) == still_in(short)
    said = capsys.readouterr().err
    assert "Table T5 is damaged from entry" in said
    assert "damaged pages" in said


async def test_a_backup_counts_the_cards_that_it_could_not_save(file, capsys):
    file.write_bytes(file.read_bytes().replace(b"card 3>", b"card 2>"))
    backup(file.with_name("copy.db"), file.parent)
    assert "1 card could not be saved" in capsys.readouterr().err


async def test_no_flipped_bit_is_read_as_data(opened, file):
    whole, rng = file.read_bytes(), random.Random(1)
    for attempt in range(FLIPS):
        # Half of them hit the head of a page, where SQLite's own pointers are.
        at = PAGE * rng.randrange(1, len(whole) // PAGE) + rng.randrange(rng.choice([24, PAGE]))
        flipped = bytearray(whole)
        flipped[at] ^= 1 << rng.randrange(8)
        (folder := file.with_name(str(attempt))).mkdir()
        (folder / file.name).write_bytes(flipped)
        back_up(folder, folder / "copy.db")
        store = await opened(data=folder)
        logs, cards = await contents(store)
        assert cards.items() <= dict(enumerate(CARDS)).items(), at
        for code, log in logs.items():
            assert log in (LOGS[code], [], [*LOGS[code][: len(log) - 1], DAMAGED]), at
        await store.add_stock("cards", 0, CARDS)
        assert await store.read_stock("cards") == dict(enumerate(CARDS)), at
        await store.close()
