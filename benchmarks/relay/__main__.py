"""A table in a laptop's tab, through Mosquitto, beside one on our server with SQLite.

    python -m benchmarks.relay [--runs 7] [--games 7]

Seated: a Danish phone with an empty cache follows the link, and taps "Sit down" as soon as it can.
Its line has 150 ms and 1.6 Mbit/s, without TLS, and Caddy serves the site with gzip. The host is on
loopback. A move: one of four guests places a card, until all four have the view. A class: 40 pupils
answer at once, until all have the next view. Those guests have no screens, and share one page;
the host's page is a real one, and shows the game. The two take turns, on this machine.
"""

import argparse
import json
import os
import statistics
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import product
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import httpx

from benchmarks.relay.slow_line import slow_line
from benchmarks.relay.tab import Tab
from tests.browser.devices import Device, chromium
from tests.browser.relay.sites import site_with
from tests.browser.site.versions import worker_in
from tests.commands import ROOT
from tests.mosquitto import Mosquitto
from tests.serving import Server, free_port, until

PHONE = (390, 844)
TURNS_A_GAME = 15
BLANK = {"server": "health", "relay": "static/licences.txt"}
"""A page with no script, from which a guest may reach the table."""
TABLE = "document.querySelector('table-page').table"
SITS_DOWN = """window.seated = new Promise((done) => {
  let hasTapped = false;
  const look = () => {
    const button = document.querySelector(".sit-form button");
    if (button && !hasTapped) hasTapped = !button.click();
    if (document.querySelector("table-page")?.table.view?.mine.length) done(performance.now());
    else setTimeout(look, 5);
  };
  look();
})"""


@contextmanager
def web_host(folder: Path, port: int, files: dict[str, bytes]) -> Iterator[None]:
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    site = f"http://:{port} {{\nbind 127.0.0.1\nencode gzip\nfile_server\n}}\n"
    (folder / "Caddyfile").write_text("{\nadmin off\n}\n" + site)

    def answers() -> object:
        with suppress(httpx.TransportError):
            return httpx.get(f"http://127.0.0.1:{port}/", trust_env=False)
        return None

    env = {"HOME": str(folder), "PATH": os.environ["PATH"]}
    with subprocess.Popen(
        ["caddy", "run"], cwd=folder, env=env, stderr=subprocess.DEVNULL
    ) as caddy:
        try:
            until(answers, "Caddy")
            yield
        finally:
            caddy.kill()


def open_table(host: Tab, front: str, game: str) -> str:
    host.open(front)
    host.click(f".box[data-game={game}]")
    host.wait_for(".choice-line.ready")
    host.run("document.querySelector('.invitation > .primary')?.click()")
    host.wait_for(".qr svg")
    code: str = host.run(f"{TABLE}.code")
    return code


def send(host: Tab, command: str) -> int:
    if not host.run(f"{TABLE}.send({{type: {command!r}}})"):
        raise SystemExit(f"The table refused {command}.")
    seq: int = host.run(f"{TABLE}.view.seq")
    return seq


def seated(browser: Any, link: str) -> float:
    phone: Any = Device(browser, PHONE, locale="da")
    phone.context.add_init_script(SITS_DOWN)
    phone.page.goto(link, wait_until="commit")
    milliseconds: float = phone.page.evaluate("seated")
    phone.close()
    return milliseconds


def one_game(host: Tab, guests: Tab) -> list[float]:
    times: list[float] = guests.run(f"play({TURNS_A_GAME}, {send(host, 'start')})")
    send(host, "end-game")
    return times


def percentiles(times: list[float]) -> dict[str, int]:
    ordered = sorted(times)
    return {f"p{p}": round(ordered[ceil(p / 100 * len(times)) - 1]) for p in (50, 99, 100)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--games", type=int, default=7, help=f"of {TURNS_A_GAME} turns each")
    asked = parser.parse_args()
    bundling = [
        ROOT / "node_modules/.bin/esbuild",
        "--bundle",
        Path(__file__).with_name("devices.js"),
    ]
    script = subprocess.run(bundling, capture_output=True, text=True, check=True).stdout
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        server: Any = stack.enter_context(Server(folder / "server"))
        relay: Any = stack.enter_context(Mosquitto(folder))
        port = free_port()
        slow_server, slow_web, slow_relay = stack.enter_context(
            slow_line(server.port, port, relay.port)
        )
        # The host's worker gets the relay itself, and a guest's page gets the slow line.
        unused = f"ws://127.0.0.1:{free_port()}/relay"
        files = site_with(relay.url, unused, for_guests=f"ws://127.0.0.1:{slow_relay}/relay")
        stack.enter_context(web_host(folder / "site", port, files))
        fronts = {"server": f"{server.url}/", "relay": f"http://127.0.0.1:{port}/"}
        hosts = {name: Tab(stack, folder / f"{name}-host") for name in fronts}
        slow = {"server": f"{slow_server}/t/", "relay": f"{slow_web}/#/t/"}
        links = [
            f"http://127.0.0.1:{slow[name]}{open_table(host, fronts[name], 'illusion-together')}"
            for name, host in hosts.items()
        ]
        hosts["relay"].wait_for("html[data-offline]")
        with chromium() as browser:
            runs = [[seated(browser, link) for link in links] for _ in range(asked.runs)]
        medians = [round(statistics.median(times)) for times in zip(*runs, strict=True)]
        print(json.dumps({"seated": dict(zip(hosts, medians, strict=True))}))

        guests = {name: Tab(stack, folder / f"{name}-guests") for name in fronts}
        by_relay = {"relays": [relay.url], "version": worker_in(files).removeprefix("static/")}
        for game, seats in (("illusion", 4), ("illusion-together", 40)):
            for name, host in hosts.items():
                guests[name].open(f"{fronts[name]}{BLANK[name]}")
                code = open_table(host, fronts[name], game)
                table = json.dumps({"code": code, **(by_relay if name == "relay" else {})})
                guests[name].run(f"{script}; seat({table}, {seats})")
            times: dict[str, list[float]] = {name: [] for name in hosts}
            for _, name in product(range(asked.games), hosts):
                times[name] += one_game(hosts[name], guests[name])
            figures = {name: percentiles(taken) for name, taken in times.items()}
            print(json.dumps({f"{seats} guests": figures}), flush=True)


if __name__ == "__main__":
    main()
