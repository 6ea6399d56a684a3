"""What the static site's store does besides keeping the contract."""

import pytest

from spillebord.browser.stock import store_missing
from spillebord.browser.store import IndexedStore
from spillebord.store.contract import DAMAGED, Conflict
from tests.store.indexed import storages

pytestmark = [pytest.mark.anyio, pytest.mark.wide]

DAMAGES = [
    ("entries", "(rows, all) => rows.delete(['GRIS', 1])", 0),
    ("entries", "(rows, all) => rows.delete(['GRIS', 2])", 1),
    ("entries", "(rows, all) => rows.delete(['GRIS', 3])", 2),
    ("entries", "(rows, all) => rows.put({ ...all[1], data: 'ZW50cnc=' })", 1),
    ("entries", "(rows, all) => rows.put({ ...all[1], data: 7 })", 1),
    ("entries", "(rows, all) => rows.put({ ...all[0], number: 3 })", 2),
    ("tables", "(rows, all) => rows.put({ ...all[0], seq: 2 })", 2),
    ("tables", "(rows, all) => rows.put({ ...all[0], seq: 'x' })", 0),
]


@pytest.fixture
async def new_storage():
    async with storages() as make:
        yield make


async def test_a_damaged_log_ends_where_the_damage_begins(new_storage):
    for place, change, whole in DAMAGES:
        store = IndexedStore(storage := new_storage())
        for seq in (1, 2, 3):
            await store.append("GRIS", seq, b"entry", None)
        await storage.damage(place, change)
        assert await store.read("GRIS") == [b"entry"] * whole + [DAMAGED], change


async def test_other_tabs_hear_only_of_what_was_written(new_storage):
    store = IndexedStore(storage := new_storage())
    await store.append("GRIS", 1, b"one", None)
    with pytest.raises(Conflict):
        await store.append("GRIS", 1, b"rival", None)
    await store.delete("GRIS")
    assert storage.broadcasts == [("GRIS", 1), ("GRIS", 0)]


async def test_a_sites_cards_mend_the_stock_and_join_an_earlier_versions(new_storage):
    store = IndexedStore(storage := new_storage())
    cards = [b"zero", b"one", b"two", b"three"]
    await store_missing(store, "cards", cards)
    await storage.damage(
        "stock", "(rows, all) => { rows.put({ ...all[0], data: '' }); rows.delete(['cards', 2]) }"
    )
    assert await store.read_stock("cards") == {0: DAMAGED, 1: b"one", 3: b"three"}
    await store_missing(store, "cards", cards)
    await store_missing(store, "cards", [b"new", b"two", b"newer"])
    assert await store.read_stock("cards") == dict(enumerate([*cards, b"new", b"newer"]))
