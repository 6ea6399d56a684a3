"""A table in a laptop's tab, through Mosquitto, beside one on our server with SQLite.

    python -m benchmarks.relay [--runs 7] [--cards 200]

Seated: a Danish phone with an empty cache follows the link, and taps "Sit down" as soon as it can.
Its line has 150 ms and 1.6 Mbit/s, without TLS, and Caddy serves the site with gzip. The host is on
loopback. A move: one of four guests places a card, until all four have the view. A class: 40 pupils
answer at once, until all have the next view. Those guests have no screens, and share one page;
the host's page is a real one, and shows the game. All of it runs on this machine.
"""

import argparse
import json
import statistics
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import httpx

from benchmarks.relay.slow_line import slow_line
from spillebord.games.illusion_together.state import MOST_ROUNDS
from tests.browser.devices import LAPTOP, Device, chromium
from tests.browser.relay.sites import site_with
from tests.browser.site.versions import worker_in
from tests.commands import ROOT
from tests.mosquitto import Mosquitto
from tests.serving import Server, free_port, until

PHONE = (390, 844)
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
    (folder / "Caddyfile").write_text("{\nadmin off\npersist_config off\n}\n" + site)

    def answers() -> object:
        with suppress(httpx.TransportError):
            return httpx.get(f"http://127.0.0.1:{port}/", trust_env=False)
        return None

    with subprocess.Popen(["caddy", "run"], cwd=folder, stderr=subprocess.DEVNULL) as caddy:
        try:
            until(answers, "Caddy")
            yield
        finally:
            caddy.kill()


def open_table(host: Any, front: str, game: str) -> str:
    host.open(front).page.locator(f".box[data-game={game}]").click()
    host.page.locator(".choice-line.ready").wait_for()
    for button in host.button("Show the code").all():
        button.click()
    host.page.locator(".qr svg").wait_for()
    code: str = host.page.evaluate(f"{TABLE}.code")
    return code


def send(host: Any, **command: object) -> None:
    if not host.page.evaluate(f"(command) => {TABLE}.send(command)", command):
        raise SystemExit(f"The table refused {command}.")


def seated(browser: Any, link: str) -> float:
    phone: Any = Device(browser, PHONE, locale="da")
    phone.context.add_init_script(SITS_DOWN)
    phone.page.goto(link, wait_until="commit")
    milliseconds: float = phone.page.evaluate("seated")
    phone.close()
    return milliseconds


def played(host: Any, guests: Any, table: dict[str, object], seats: int, turns: int) -> list[float]:
    guests.evaluate("([table, seats]) => seat(table, seats)", [table, seats])
    times: list[float] = []
    while len(times) < turns:
        send(host, type="start")
        times += guests.evaluate("play", min(turns - len(times), 60))
        send(host, type="end-game")
    return times


def percentiles(times: list[float]) -> dict[str, int]:
    ordered = sorted(times)
    return {f"p{p}": round(ordered[ceil(p / 100 * len(times)) - 1]) for p in (50, 99, 100)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--cards", type=int, default=200)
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
        browser = stack.enter_context(chromium())
        fronts = {"server": f"{server.url}/", "relay": f"http://127.0.0.1:{port}/"}
        links = {"server": f"{slow_server}/t/", "relay": f"{slow_web}/#/t/"}
        hosts: dict[str, Any] = {name: Device(browser, LAPTOP) for name in fronts}
        hosts["relay"].open(fronts["relay"]).button("Get ready to play with no network").click()
        hosts["relay"].page.locator("html[data-offline]").wait_for()

        def table_of(name: str, game: str) -> str:
            return open_table(hosts[name], fronts[name], game)

        addresses = {
            n: f"http://127.0.0.1:{links[n]}{table_of(n, 'illusion-together')}" for n in hosts
        }
        runs = [[seated(browser, addresses[name]) for name in hosts] for _ in range(asked.runs)]
        medians = [round(statistics.median(times)) for times in zip(*runs, strict=True)]
        ratio = round(medians[1] / medians[0], 2)
        print(json.dumps({"seated": dict(zip(hosts, medians, strict=True)), "ratio": ratio}))

        by_relay = {"relays": [relay.url], "version": worker_in(files).removeprefix("static/")}
        for game, seats, turns in (("illusion", 4, 100), ("illusion-together", 40, asked.cards)):
            figures = {}
            for name, host in hosts.items():
                table = {"code": table_of(name, game), **(by_relay if name == "relay" else {})}
                if seats > 4:
                    send(host, type="configure", options={"rounds": MOST_ROUNDS})
                guests: Any = Device(browser, bypass_csp=True)
                guests.page.goto(f"{server.url}/health")
                guests.page.evaluate(script)
                figures[name] = percentiles(played(host, guests.page, table, seats, turns))
                guests.close()
            print(json.dumps({f"{seats} guests": figures}), flush=True)


if __name__ == "__main__":
    main()
