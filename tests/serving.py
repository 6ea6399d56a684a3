"""A real server process, and a small client for it."""

import asyncio
import json
import os
import random
import re
import signal
import socket
import ssl
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from uuid import uuid4

import httpx
from websockets.sync.client import connect

from spillebord.store.opening import open_store

PATIENCE = 60
DRAWINGS = 24
PATIENT_HTTP = {
    "timeout": PATIENCE,
    "trust_env": False,
    "verify": ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
}
"""These servers have no TLS, and loading the certificates would take longer than most tests."""
PATIENT_SOCKET = {"proxy": None, "open_timeout": PATIENCE, "ping_interval": None, "max_queue": None}
"""With the library's defaults, a socket closes if its test is slow to read or its peer is busy."""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def until(condition, what="the condition", patience=PATIENCE, pause=0.02):
    """The condition's first true value."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(pause)
    return value


def store_cards(cards, data=None, database=None):
    """Give a data folder, or a PostgreSQL database, this stock for Illusion."""

    async def store_them():
        store = await open_store(data, database)
        await store.add_stock("illusion", 0, cards)
        await store.close()

    with ThreadPoolExecutor(1) as thread:  # This one may be running Playwright's event loop.
        thread.submit(asyncio.run, store_them()).result()


class Reachable:
    """What a test can do with any server on loopback."""

    def __init__(self, port):
        self.port = port
        self.url = f"http://127.0.0.1:{port}"
        self.http = httpx.Client(base_url=self.url, **PATIENT_HTTP)

    def open_table(self, game="illusion", options=None, settings=None):
        """The host's client."""
        asked = {"game": game, "options": options or {}, "settings": settings or {}}
        made = _checked(self.http.post("/api/tables", json=asked), 201)
        return Client(self.http, made["code"], made["key"])

    def seat(self, game="illusion", names=("Ada", "Bo"), bots=(), start=True, **choices):
        """A client for each name, the host first. Seat 0 starts."""
        host = self.open_table(game, **choices)
        clients = [host, *(host.join() for _ in names[1:])]
        for client, name in zip(clients, names, strict=False):
            client.do("sit", name=name)
        for level in bots:
            host.do("add-bot", level=level)
        if start:
            host.do("start", starter=0)
        return clients


class Server(Reachable):
    """`spillebord serve` on loopback. Keyword arguments are limits; it can be started again.

    Under pytest, a new SQLite database comes with cards, which take seconds to draw. A server
    that is `bare`, or has a `command` of its own, makes its database and draws its cards itself.
    """

    drawn_cards = None

    def __init__(
        self, folder, *flags, port=None, command=None, bot_pace=0.02, bare=False, **limits
    ):
        super().__init__(port or free_port())
        limits = {"drawings": DRAWINGS, **limits}
        folder.mkdir(parents=True, exist_ok=True)
        self.data = folder / "data"
        self.process = None
        self._folder = folder
        self._output = folder / "output.txt"
        self._command = [
            *(command or [sys.executable, "-m", "spillebord", "serve"]),
            *("--host", "127.0.0.1", "--port", str(self.port), "--no-browser"),
            *("--data", str(self.data), "--bot-pace", str(bot_pace), *map(str, flags)),
            *(f"--limit={name}={value}" for name, value in limits.items()),
        ]
        is_bare = bare or command or any(str(flag).startswith("--database") for flag in flags)
        self._cards_given = 0 if is_bare else limits["drawings"]

    def __enter__(self):
        return self.start()

    def __exit__(self, *failure):
        self.stop()
        self.http.close()
        assert failure[0] or "Traceback" not in self.output, self.output

    def start(self):
        if self.drawn_cards and self._cards_given and not self.data.exists():
            store_cards(self.drawn_cards()[: self._cards_given], self.data)
        env = {k: v for k, v in os.environ.items() if not k.startswith("SPILLEBORD_")}
        with self._output.open("ab") as output:
            self.process = subprocess.Popen(
                self._command, stdout=output, stderr=subprocess.STDOUT, cwd=self._folder, env=env
            )
        until(self._is_ready, "the server")
        return self

    def stop(self, how=signal.SIGTERM):
        if self.process.poll() is None:
            self.process.send_signal(how)
        return self.process.wait(PATIENCE)

    def kill(self):
        self.stop(signal.SIGKILL)

    @property
    def output(self):
        return self._output.read_text(encoding="utf-8")

    @property
    def rescue_code(self):
        return until(lambda: re.findall(r"Rescue code: (\S+)", self.output))[-1]

    def _is_ready(self):
        assert self.process.poll() is None, self.output
        try:
            return self.http.get("/health").status_code == 200
        except httpx.TransportError:
            return False


class Client:
    """One key at one table."""

    def __init__(self, http, code, key):
        self.http, self.code, self.key = http, code, key

    def request(self, method, path="", **more):
        headers = {"Authorization": f"Bearer {self.key}"}
        return self.http.request(method, f"/api/tables/{self.code}{path}", headers=headers, **more)

    def join(self, **body):
        made = _checked(self.http.post(f"/api/tables/{self.code}/keys", json=body), 201)
        return Client(self.http, self.code, made["key"])

    def view(self):
        return _checked(self.request("GET"))

    def record(self, **query):
        return _checked(self.request("GET", "/record", params=query))

    def send(self, type, **fields):
        """The response, whatever it is."""
        return self.request("POST", "/commands", json=command(type, **fields))

    def do(self, type, **fields):
        return _checked(self.send(type, **fields))["seq"]

    def refused(self, type, **fields):
        """The code of a 4xx that changed nothing."""
        before = self.view()["seq"]
        response = self.send(type, **fields)
        assert 400 <= response.status_code < 500, response.text
        assert self.view()["seq"] == before
        return response.json()["error"]["code"]

    def move(self, **like):
        """Make the first of my moves that has these fields."""
        view = self.view()
        move = next(move for move in view["moves"] if like.items() <= move.items())
        return self.do("move", turn=view["turn"], move=move)

    @contextmanager
    def live(self, **more):
        url = self.http.base_url.copy_with(scheme="ws").join(f"api/tables/{self.code}/live")
        with connect(str(url), **PATIENT_SOCKET | more) as connection:
            socket = Socket(connection)
            socket.send({"key": self.key})
            yield socket


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.heard = []

    def send(self, message):
        self.connection.send(json.dumps(message))

    def next(self, type, where=lambda message: True):
        """The next message of this type that meets the condition."""
        while True:
            message = json.loads(self.connection.recv(PATIENCE))
            self.heard.append(message)
            if message["type"] == type and where(message):
                return message


def command(type, **fields):
    return {"id": uuid4().hex, "type": type, **fields}


def play(clients, stop=lambda view: view["result"], seed=1):
    """Move at random for the clients until the first one's view meets `stop`; that view."""
    rng = random.Random(seed)

    def step():
        while True:
            if stop(view := clients[0].view()):
                return view
            views = [(client, client.view()) for client in clients]
            if not (able := [pair for pair in views if pair[1]["moves"]]):
                return None
            client, view = rng.choice(able)
            response = client.send("move", turn=view["turn"], move=rng.choice(view["moves"]))
            assert response.status_code in (200, 409), response.text

    return until(step, "the game to get there", patience=4 * PATIENCE)


def code_of(response):
    return response.status_code, response.json()["error"]["code"]


def _checked(response, status=200):
    assert response.status_code == status, response.text
    return response.json()
