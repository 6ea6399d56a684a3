"""WebKit must not be left with a locked database by a page that goes in mid-transaction."""

from tests.browser.devices import LARGE_PHONE
from tests.browser.engines.drivers import WebKit
from tests.browser.site import hosting
from tests.browser.site.versions import with_worker_prelude
from tests.serving import until
from tests.store.indexed import database_script

RELOADS = 60

_HOLD_WHEN_ASKED = b"""{
  const channel = new BroadcastChannel("hold");
  channel.onmessage = () => indexedDB.open("spillebord").onsuccess = ({ target: { result } }) => {
    const entries = result.transaction("entries", "readwrite").objectStore("entries");
    const again = () => { entries.count().onsuccess = again };
    entries.count().onsuccess = () => channel.postMessage(again());
  };
}
"""
_ASK_TO_HOLD = """(() => {
  window.channel = new BroadcastChannel("hold");
  channel.onmessage = () => { window.isHeld = true; channel.close() };
  channel.postMessage("");
})()"""
_WRITE = """void (indexedDB.open("spillebord").onsuccess = ({ target: { result } }) => {
  const within = result.transaction("entries", "readwrite");
  within.objectStore("entries").delete(["NONE", 1]);
  within.oncomplete = () => { window.hasWritten = true; result.close() };
})"""
_BUSY_PAGE = b"""<main></main><script>
  new Worker("busy.js").onmessage = () => { window.hasWritten = true };
</script>"""
_BUSY_WORKER = """
const database = new workers.Database("busy");
const ask = async (...question) => JSON.parse(await database.ask(JSON.stringify(question)));
(async () => { for (;;) await ask("due", 0, 0) })();
(async () => {
  for (const name = `${Math.random()}`; ; ) {
    if ((await ask("append", [{ name, number: 1 }], null, 0)).value) postMessage("");
    await ask("delete", name);
  }
})();
"""


def test_a_page_that_is_left_frees_the_database_and_plays_again_after_back(visit, host):
    host.files = with_worker_prelude(host.files, _HOLD_WHEN_ASKED)
    visitor = visit(WebKit, LARGE_PHONE)
    visitor.open(host.url)
    visitor.press("^Play Svineheld", then="Add a bot")
    visitor.run(_ASK_TO_HOLD)
    until(lambda: visitor.run("!!window.isHeld"), "the worker's transaction")

    visitor.open(host.url + hosting.ELSEWHERE)
    visitor.run(_WRITE)
    until(lambda: visitor.run("!!window.hasWritten"), "a write from another page")

    visitor.load_anew("history.back()")
    visitor.press("^Add a bot", then="Pixel")


def reload_often(visitor, url):
    visitor.open(url)
    for reloads in range(RELOADS):
        until(lambda: visitor.run("!!window.hasWritten"), f"a write after {reloads} reloads")
        visitor.load_anew("location.reload()")


def test_reloads_among_reads_and_writes_never_lock_the_database(visit):
    files = {"index.html": _BUSY_PAGE, "busy.js": (database_script() + _BUSY_WORKER).encode()}
    with hosting.WebHost(files) as host:
        visitor = visit(WebKit, LARGE_PHONE)
        try:
            reload_often(visitor, host.url)
        except AssertionError:
            # Very rarely, WebKit itself aborts on such a reload. That says nothing of the lock.
            if not visitor.driver.has_crashed():
                raise
            reload_often(visit(WebKit, LARGE_PHONE), host.url)
