"""What a phone loads from the front page to its first turn, cards aside, as sent.

`python -m tests.browser.shell.weight` prints it, file by file.
"""

from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from spillebord.games.registry import NAMES
from tests.browser.devices import Device, chromium
from tests.browser.shell.steps import client_of
from tests.serving import Server, until

BUDGET = 100_000


def first_turn(device, server, game):
    """Bytes by path, for a host who starts at the front page: the longest way to a turn."""
    asked = []
    device.page.on("requestfinished", lambda request: asked.append(request))
    page = device.open(server.url).page
    page.locator(f".box[data-game={game}]").click()
    page.locator(".game-blurb").wait_for()
    page.locator(".start-bar button").click()
    page.locator(".board-frame > *").wait_for()
    client = client_of(device, server)
    until(lambda: client.view()["moves"], "the first turn")
    known = None
    while known != len(asked):
        known = len(asked)
        page.wait_for_timeout(1000)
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
