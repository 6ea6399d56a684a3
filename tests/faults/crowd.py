"""Tables that play through any outage as a page would, and an audit of what they were told."""

import itertools
import json
import random
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import httpx

from tests.serving import PATIENCE, command, until

GAMES = [
    {"game": "illusion"},
    {"game": "svineheld"},
    {"game": "illusion", "bots": ["normal"]},
    {"game": "svineheld", "bots": ["random"], "options": {"act": 2}},
]

# The crowd is faster than any hand, and a long run fills many games.
LIMITS = {"commands_per_minute": 1_000_000, "events_per_table": 1_000_000}


def insist(client, method, path="", **more):
    """The first answer that is not an outage, and whether there was one."""
    deadline = time.monotonic() + 2 * PATIENCE
    had_outage = False
    while True:
        try:
            response = client.request(method, path, **more)
            if response.status_code != 503:
                return response, had_outage
        except httpx.TransportError:
            pass
        assert time.monotonic() < deadline, "the outage never ended"
        had_outage = True
        time.sleep(0.1)


class Party:
    """The people at one table."""

    def __init__(self, clients, seed):
        self.clients = clients
        self.code = clients[0].code
        self.confirmed = {}
        self.refused = set()
        self.resent = 0
        self._rng = random.Random(seed)
        self._last = None
        self._shown = 0

    def step(self):
        client = self._rng.choice(self.clients)
        view = self._view(client)
        if view["result"]:
            self._send(self.clients[0], command("start"))
        elif view["moves"]:
            move = self._rng.choice(view["moves"])
            self._send(client, command("move", turn=view["turn"], move=move))

    def audit(self, log):
        """Each confirmed command is in the log once, where it was said to be; no refused one is."""
        receipts = [(seq, json.loads(entry).get("receipt")) for seq, entry in enumerate(log, 1)]
        ours = self.confirmed.keys() | self.refused
        logged = [(receipt[1], seq) for seq, receipt in receipts if receipt and receipt[1] in ours]
        assert logged == list(self.confirmed.items())

    def _view(self, client):
        response, had_outage = insist(client, "GET")
        assert response.status_code == 200, response.text
        view = response.json()
        assert view["seq"] >= self._shown, "something that was shown has been lost"
        self._shown = view["seq"]
        if had_outage and self._last:  # As if its answer had been lost on the way.
            self._send(*self._last)
        return view

    def _send(self, client, sent):
        response, had_outage = insist(client, "POST", "/commands", json=sent)
        self.resent += had_outage
        if response.status_code == 409 and sent["id"] not in self.confirmed:
            self.refused.add(sent["id"])  # A bot or a countdown came first.
            return
        assert response.status_code == 200, response.text
        seq = response.json()["seq"]
        assert self.confirmed.setdefault(sent["id"], seq) == seq
        self._shown, self._last = max(self._shown, seq), (client, sent)


class Crowd:
    """Plays for as long as its `with` lasts."""

    def __init__(self, tables):
        self.parties = [Party(clients, seed) for seed, clients in enumerate(tables)]
        self._stopping = Event()

    def __enter__(self):
        self._threads = ThreadPoolExecutor(len(self.parties))
        self._playing = [self._threads.submit(self._play, party) for party in self.parties]
        return self

    def __exit__(self, *_):
        self._stopping.set()
        self._threads.shutdown()
        self._raise_any_failure()

    def plays_on(self, commands=3):
        """Wait until every table has had this many more commands confirmed."""
        goals = [(party, len(party.confirmed) + commands) for party in self.parties]

        def all_have():
            self._raise_any_failure()
            return all(len(party.confirmed) >= goal for party, goal in goals)

        until(all_have, "every table to play on")

    def audit(self, read_log):
        for party in self.parties:
            party.audit(read_log(party.code))

    def _play(self, party):
        while not self._stopping.is_set():
            party.step()

    def _raise_any_failure(self):
        for playing in self._playing:
            if playing.done():
                playing.result()


def seat_tables(server, count):
    return [server.seat(**game) for game in itertools.islice(itertools.cycle(GAMES), count)]
