"""A relay that passes all on to a Mosquitto, until it is told to meddle."""

from contextlib import suppress
from random import Random
from threading import Event, Thread

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect
from websockets.sync.server import serve

from tests.serving import PATIENT_SOCKET

PUBLISH = 0x30


class Meddler:
    def __init__(self, mosquitto):
        self.meddles, self.connections, self.dropped = False, 0, 0
        self._far, self._rng, self._recorded = mosquitto.url, Random(1), []
        self._host_is_awake = Event()
        self.wake()
        self._server = serve(self._carry, "127.0.0.1", 0, subprotocols=["mqtt"], ping_interval=None)
        self.url = f"ws://127.0.0.1:{self._server.socket.getsockname()[1]}/relay"

    def put_host_to_sleep(self):
        self._host_is_awake.clear()

    def wake(self):
        self._host_is_awake.set()

    def _carry(self, near):
        self.connections += 1
        opening = {"subprotocols": ["mqtt"], "compression": None, **PATIENT_SOCKET}
        with suppress(OSError, EOFError, ConnectionClosed), connect(self._far, **opening) as far:
            # The page sends each packet as a message of its own. A host's will is for its guests.
            far.send(first := near.recv())
            wait = self._host_is_awake.wait if b"/guests" in first else lambda: None
            Thread(target=self._bring_back, args=(far, near, wait), daemon=True).start()
            late = []
            for packet in near:
                wait()
                for each in self._fate(packet, late):
                    far.send(each)

    def _bring_back(self, far, near, wait):
        with suppress(ConnectionClosed):
            for part in far:
                wait()
                near.send(part)
        near.close()

    def _fate(self, packet, late):
        """Of twenty, one is dropped and one is overtaken. The rest are doubled, with a replay."""
        if packet[0] != PUBLISH:
            return [packet]
        self._recorded.append(packet)
        lot = self._rng.randrange(20) if self.meddles else None
        self.dropped += lot == 0
        if lot == 1:
            late.append(packet)
        if lot in (0, 1):
            return []
        overtaken, late[:] = late[:], []
        more = [packet, self._rng.choice(self._recorded)] if self.meddles else []
        return [packet, *overtaken, *more]

    def __enter__(self):
        Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *error):
        self.wake()
        self._server.shutdown()
