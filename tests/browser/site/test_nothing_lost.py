"""Closed tabs, second tabs, storage that fails, and new versions."""

import json
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.devices import LARGE_PHONE
from tests.browser.engines.drivers import Firefox
from tests.browser.site import hosting
from tests.browser.site.steps import (
    SLOWLY,
    arrive,
    place,
    row,
    start_for_two,
    stored,
    until_kept_for_offline,
)
from tests.browser.site.versions import with_other_cards
from tests.serving import until

SAMPLE = Path(__file__).with_name("indexeddb-v1.json")

_HOLD = """() => new Promise((held) => {
  indexedDB.open("spillebord").onsuccess = ({ target: { result: database } }) => {
    const entries = database.transaction("entries", "readwrite").objectStore("entries");
    window.isHeld = true;
    const again = () => { entries.count().onsuccess = () => held(isHeld && again()) };
    again();
  };
})"""
_RESTORE = """(stores) => new Promise((done) => {
  const opening = indexedDB.open("spillebord", 1);
  opening.onupgradeneeded = () => {
    for (const [name, { keyPath, indexes, rows }] of Object.entries(stores)) {
      const store = opening.result.createObjectStore(name, { keyPath });
      for (const index of indexes) store.createIndex(index, index);
      for (const row of rows) store.put(row);
    }
  };
  opening.onsuccess = () => done(opening.result.close());
})"""
_LOSE_CARDS = """() => new Promise((done) => {
  indexedDB.open("spillebord").onsuccess = ({ target: { result: database } }) => {
    const within = database.transaction("stock", "readwrite");
    const rows = within.objectStore("stock");
    rows.getAll(IDBKeyRange.bound(["illusion", 0], ["illusion", Infinity])).onsuccess = (got) => {
      for (const row of got.target.result) rows.put({ ...row, data: "" });
    };
    within.oncomplete = () => done(database.close());
  };
})"""
_CACHED = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  return (await cache.keys()).map(({ url }) => url);
}"""


def tab_at(device, url):
    page = device.context.new_page()
    page.goto(url)
    return page


def test_two_tabs_play_one_game_which_outlasts_both(devices, host):
    phone = arrive(devices, host)
    start_for_two(phone.page)
    url = phone.page.url
    tabs = [phone.page, tab_at(phone, url)]
    for length, tab in enumerate([*tabs, tabs[0]], 1):
        assert row(tabs[0], length) == row(tabs[1], length)
        place(tab)
    cards = row(tabs[0], 4)
    assert row(tabs[1], 4) == cards
    for tab in tabs:
        tab.close()
    assert row(tab_at(phone, url), 4) == cards


def test_a_move_waits_while_storage_is_slow_or_full_and_is_then_made(devices, host):
    phone = arrive(devices, host)
    page = phone.page
    until_kept_for_offline(phone)
    start_for_two(page)
    row(page, 1)
    page.evaluate(_HOLD)
    place(page)
    page.get_by_text("No answer yet").first.wait_for()
    assert page.locator(".ill-gap").count() < 3
    page.evaluate("isHeld = false")
    row(page, 2)

    (engine,) = page.workers
    engine.evaluate("""() => {
      self.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = function (...given) {
        if (this.name === "tables") throw new DOMException("No room.", "QuotaExceededError");
        return put.apply(this, given);
      };
    }""")
    entries = stored(page, "entries")
    place(page)
    page.get_by_text("This device cannot save the game").wait_for()
    assert stored(page, "entries") == entries
    engine.evaluate("void (IDBObjectStore.prototype.put = put)")
    row(page, 3)
    assert len(stored(page, "entries")) == len(entries) + 1


def test_with_no_room_at_all_a_game_is_played_in_memory(devices, host):
    phone = devices(stored={"hints": False, "keys": [{"code": "KEPTK", "key": "k"}]})
    phone.context.set_default_timeout(SLOWLY)
    origin = "{}://{}".format(*urlsplit(host.url))
    devtools = phone.context.new_cdp_session(phone.page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 50_000})
    page = phone.open(f"{host.url}#/t/KEPTK").page
    page.get_by_text("That game cannot be opened while").wait_for()
    phone.button("OK").click()
    page.evaluate("location.hash = ''")
    start_for_two(page)
    row(page, 1)
    assert "KEPTK" in page.evaluate("localStorage['spillebord.keys']")


def test_a_browser_that_blocks_all_storage_warns_and_plays(visit, host):
    visitor = visit(Firefox, LARGE_PHONE, {"network.cookie.cookieBehavior": 2})
    visitor.open(host.url)
    visitor.wait_for(lambda: visitor.sees("storage is blocked or full"), "the warning")
    visitor.press("^OK$")
    assert not visitor.sees("storage is blocked")
    visitor.press("^Play Svineheld", then="Add a bot")
    visitor.press("^Play against bots")
    visitor.wait_for(lambda: visitor.has(".board-frame > *"), "the board")
    assert visitor.faults == []


def test_a_new_version_in_mid_game_keeps_the_game_and_its_cards(devices, host):
    phone = arrive(devices, host)
    page, old = phone.page, host.files
    start_for_two(page)
    until_kept_for_offline(phone)
    host.files = with_other_cards(old)
    page.evaluate("""() => new Promise(async (taken) => {
      navigator.serviceWorker.oncontrollerchange = () => taken();
      (await navigator.serviceWorker.ready).update();
    })""")
    host.stop()
    place(page)
    cards = row(page, 2)

    # The old tab turns to the new version as soon as another opens it.
    with page.expect_event("load"):
        newer = tab_at(phone, page.url)
    assert row(newer, 2) == row(page, 2) == cards
    assert [worker.url.removeprefix(host.url) in old for worker in page.workers] == [False]
    place(page)
    row(newer, 3)

    def cached():
        return {url.removeprefix(host.url).split("?")[0] for url in page.evaluate(_CACHED)}

    until(lambda: cached() <= host.files.keys(), "the old version's files to go")


def test_a_damaged_engine_and_lost_cards_come_back(devices, host):
    phone = arrive(devices, host)
    phone.expect_errors("are damaged or lost|must wait")
    page = phone.page
    start_for_two(page)
    until_kept_for_offline(phone)
    cards = row(page, 1)

    def engine_files():
        urls = [url for url in page.evaluate(_CACHED) if "snapshot" in url or "engine-wasm" in url]
        return len(urls) == 3 and urls

    kept = until(engine_files, "the engine to be kept packed, unpacked and started")
    page.evaluate(
        """async (urls) => {
          const cache = await caches.open((await caches.keys())[0]);
          for (const url of urls) await cache.put(url, new Response("what was left of it"));
        }""",
        kept,
    )
    page.evaluate(_LOSE_CARDS)
    page.reload()
    assert row(page, 1) == cards


def test_a_database_of_version_1_opens_with_its_unfinished_game(devices, host):
    sample = json.loads(SAMPLE.read_bytes())
    phone = arrive(devices, host, stored={"keys": sample["keys"]}, path=hosting.ELSEWHERE)
    phone.page.evaluate(_RESTORE, sample["stores"])
    page = phone.open(f"{host.url}#/t/{sample['keys'][0]['code']}").page
    row(page, 2)
    expect(page.locator(".ill-seats")).to_contain_text("Ada")
    page.locator(".ill-doubt").click()
    page.locator(".ill-reveal.told").wait_for()
