"""How long a table's link takes on a slow line, from the address to the seats on the board.

    python -m benchmarks.opening [--against CHECKOUT] [--runs 5]

A Danish phone of 390 by 844 comes to a running game with no key and an empty cache ("first"), and
then once more ("again"). Chromium slows the line to 150 ms and 1.6 Mbit/s. Times are medians, taken
in the page. Requests are those that reach the server, the socket included and the cards aside.
Another checkout, with a .venv of its own, is measured in turns with this one.
"""

import argparse
import json
import statistics
import tempfile
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from spillebord.games.registry import NAMES
from tests.browser.devices import Device, chromium
from tests.browser.shell.weight import listen
from tests.serving import Server

SCREEN = (390, 844)
BYTES_A_SECOND = 1_600_000 / 8
LINE = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": BYTES_A_SECOND,
    "uploadThroughput": BYTES_A_SECOND,
}
VISITS = ("first", "again")

STOPWATCH = """window.seatsShown = new Promise((shown) => {
  const look = () => {
    const board = document.querySelector(".board-frame")?.textContent ?? "";
    if (board.includes("Ada") && board.includes("Bodil")) shown(performance.now());
    else requestAnimationFrame(look);
  };
  look();
})"""


def visits(browser: Any, server: Any, game: str) -> list[tuple[float, int]]:
    """The milliseconds and the requests of each visit."""
    code = server.seat(game, names=("Ada", "Bodil"))[0].code
    device: Any = Device(browser, SCREEN, locale="da")
    device.context.add_init_script(STOPWATCH)
    devtools, paths = listen(device)
    devtools.send("Network.emulateNetworkConditions", LINE)
    found = []
    for _ in VISITS:
        device.page.goto("about:blank")
        paths.clear()
        device.page.goto(f"{server.url}/t/{code}", wait_until="commit")
        milliseconds = device.page.evaluate("seatsShown")
        device.page.wait_for_load_state("networkidle")
        found.append((milliseconds, len(paths)))
    device.close()
    return found


def offers(server: Any, game: str) -> bool:
    return any(facts["name"] == game for facts in server.http.get("/api/games").json()["games"])


def compare(browser: Any, servers: dict[str, Any], game: str, runs: int) -> None:
    taken = defaultdict(list)
    for _ in range(runs):
        for name, server in servers.items():
            for visit, figures in zip(VISITS, visits(browser, server, game), strict=True):
                taken[visit, name].append(figures)
    for visit in VISITS:
        line: dict[str, Any] = {"game": game, "visit": visit}
        for name in servers:
            times, requests = zip(*taken[visit, name], strict=True)
            line[name] = {"ms": round(statistics.median(times)), "requests": max(requests)}
        if "other" in line:
            line["ratio"] = round(line["this"]["ms"] / line["other"]["ms"], 2)
        print(json.dumps(line), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, metavar="CHECKOUT")
    parser.add_argument("--runs", type=int, default=5)
    asked = parser.parse_args()
    commands: dict[str, list[str] | None] = {"this": None}
    if asked.against:
        other = asked.against.resolve()
        python = ["env", f"PYTHONPATH={other / 'src'}", str(other / ".venv/bin/python")]
        commands["other"] = [*python, "-m", "spillebord", "serve"]
    with tempfile.TemporaryDirectory() as folder, ExitStack() as running:
        servers = {
            name: running.enter_context(Server(Path(folder, name), command=command))
            for name, command in commands.items()
        }
        browser = running.enter_context(chromium())
        for game in NAMES:
            offering = {name: server for name, server in servers.items() if offers(server, game)}
            compare(browser, offering, game, asked.runs)


if __name__ == "__main__":
    main()
