"""What the static site costs: bytes on a first visit, and time on a return visit.

    python -m benchmarks.site [--site FOLDER] [--runs 7]

Bytes are all that a host which compresses nothing has sent a Danish phone when its first move of
Illusion is on offer, the service worker's fetching aside. A return visit is timed in the page, from
the address of a running game to its seats on the board, with the host stopped. In turns with it,
stock Pyodide starts in a worker of an empty page, also on a return visit, until `loadPyodide` ends.
"""

import argparse
import json
import statistics
from pathlib import Path
from typing import Any

from tests.browser.devices import Device, chromium
from tests.browser.site.hosting import WebHost, built_site, files_in
from tests.commands import ROOT

SCREEN = (390, 844)
STOPWATCH = """window.shown = new Promise((shown) => {
  const look = () => document.querySelector(".board-frame > *")?.textContent.trim()
    ? shown(performance.now()) : setTimeout(look, 10);
  look();
})"""
STOCK = {
    "index.html": b"""<!doctype html><main>Pyodide</main><script>
      window.shown = new Promise((shown) => {
        new Worker("start.mjs", { type: "module" }).onmessage = () => shown(performance.now());
      })</script>""",
    "start.mjs": b"""import { loadPyodide } from "./pyodide.mjs";
      loadPyodide().then(() => postMessage(""))""",
}


def first_visit(device: Any, host: Any) -> dict[str, int]:
    held: list[Any] = []
    device.context.route("**/service-worker.js", lambda route: held.append(route))
    page = device.open(host.url).page
    page.locator(".box[data-game=illusion]").click()
    page.locator(".start-bar button").first.click()
    page.locator(".board-frame img[src^=data]").first.wait_for()
    sent = {"bytes_to_first_move": sum(size for _, size in host.sent)}
    for route in held:
        route.continue_()
    device.context.unroute_all()
    page.locator("html[data-offline]").wait_for()
    return {**sent, "bytes_for_offline": sum(size for _, size in host.sent)}


def visit(device: Any, url: str) -> float:
    device.page.goto("about:blank")
    device.page.wait_for_timeout(1000)
    device.page.goto(url, wait_until="commit")
    milliseconds: float = device.page.evaluate("shown")
    device.page.goto("about:blank")
    return milliseconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, metavar="FOLDER", help="one that is built already")
    parser.add_argument("--runs", type=int, default=7)
    asked = parser.parse_args()
    files = files_in(asked.site) if asked.site else built_site(1)
    pyodide = {**files_in(ROOT / "node_modules" / "pyodide"), **STOCK}
    with WebHost(files) as host, WebHost(pyodide, for_ever=True) as plain, chromium() as browser:
        ours, stock = (Device(browser, SCREEN, locale="da") for _ in range(2))
        ours.context.add_init_script(STOPWATCH)
        figures: dict[str, Any] = first_visit(ours, host)
        game = ours.page.url
        host.stop()
        visit(stock, plain.url)
        runs = [(visit(ours, game), visit(stock, plain.url)) for _ in range(asked.runs)]
    for name, times in zip(("return_ms", "stock_ms"), zip(*runs, strict=True), strict=True):
        figures[name] = round(statistics.median(times))
        figures[f"{name}_range"] = [round(min(times)), round(max(times))]
    print(json.dumps({**figures, "ratio": round(figures["return_ms"] / figures["stock_ms"], 2)}))


if __name__ == "__main__":
    main()
