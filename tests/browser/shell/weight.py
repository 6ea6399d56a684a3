"""What a phone loads from the front page to its first turn, and for a table's link.

`python -m tests.browser.shell.weight` prints the first, file by file.
"""

from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from spillebord.games.registry import NAMES
from tests.browser.devices import Device, chromium
from tests.browser.shell.steps import client_of, comes_true
from tests.serving import Server

BUDGET = 100_000
MOST_REQUESTS = 15
# By lots, one bot could doubt another first, and the game would wait for the reveal to be watched.
_HOST_STARTS = """{
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (message) {
    send.call(this, message.replace('"type":"start"', '"type":"start","starter":0'));
  };
}"""


def listen(device):
    """A list that fills with the path of each request and socket that reaches the server."""
    devtools = device.context.new_cdp_session(device.page)
    devtools.send("Network.enable")
    paths = []

    def note(url):
        if url.startswith(("http", "ws")) and "/pictures/" not in url:
            paths.append(urlsplit(url).path)

    cached = set()
    devtools.on("Network.requestServedFromCache", lambda event: cached.add(event["requestId"]))

    def answered(event):
        if event["requestId"] not in cached and not event["response"].get("fromDiskCache"):
            note(event["response"]["url"])

    devtools.on("Network.responseReceived", answered)
    devtools.on("Network.webSocketCreated", lambda event: note(event["url"]))
    return devtools, paths


@contextmanager
def _fetching(device):
    """Gives the requests that finish. It ends when the page asks for no more, given time."""
    page, asked, finished, failed = device.page, [], [], []
    page.clock.install()
    page.on("request", lambda request: asked.append(request))
    page.on("requestfinished", lambda request: finished.append(request))
    page.on("requestfailed", lambda request: failed.append(request))
    yield finished
    known = None
    while known != len(asked):
        known = len(asked)
        comes_true(device, lambda: set(asked) <= {*finished, *failed})
        page.clock.run_for(500)
        page.evaluate("new Promise((on) => requestAnimationFrame(() => requestAnimationFrame(on)))")


def table_link(device, server, code):
    """The paths that the link to a running game asks the server for, cards aside."""
    device.page.goto("about:blank")
    devtools, paths = listen(device)
    with _fetching(device):
        device.open(f"{server.url}/t/{code}").page.locator(".board-frame > *").wait_for()
    devtools.detach()
    return paths


def first_turn(device, server, game):
    """Bytes sent by path, cards and typeface aside, for a host who starts at the front page."""
    device.context.add_init_script(_HOST_STARTS)
    with _fetching(device) as asked:
        page = device.open(server.url).page
        page.locator(f".box[data-game={game}]").click()
        page.locator(".choice-line.ready").wait_for()
        page.locator(".start-bar button").click()
        page.locator(".board-frame > *").wait_for()
    assert client_of(device, server).view()["moves"], "the host has the first turn"
    sizes = {}
    for request in asked:
        path = urlsplit(request.url).path
        if "/pictures/" not in path and ".woff2" not in path and request.url.startswith("http"):
            sizes[path] = sizes.get(path, 0) + max(0, request.sizes()["responseBodySize"])
    return sizes


def _main():
    with TemporaryDirectory() as folder, Server(Path(folder)) as server, chromium() as browser:
        for game in NAMES:
            sizes = first_turn(Device(browser, locale="da"), server, game)
            for path, size in sorted(sizes.items()):
                print(f"{size:7} {path}")
            shell = sum(size for path, size in sizes.items() if "/shell" in path)
            print(f"{sum(sizes.values()):7} in all for {game}; the shell is {shell}\n")


if __name__ == "__main__":
    _main()
