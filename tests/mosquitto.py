"""A real Mosquitto on loopback, with the settings in deploy/, and someone who listens there."""

import getpass
import re
import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress
from threading import Event

from paho.mqtt.client import CallbackAPIVersion, Client

from tests.commands import ROOT
from tests.serving import PATIENCE, free_port, until


class Mosquitto:
    def __init__(self, folder):
        self.port = free_port()
        self.url = f"ws://127.0.0.1:{self.port}/relay"
        self._settings, self._process = folder / f"mosquitto-{self.port}.conf", None
        deployed = (ROOT / "deploy" / "mosquitto.conf").read_text()
        ports = iter([self.port, free_port()])
        here = re.sub(r"(?m)^listener .*", lambda _: f"listener {next(ports)} 127.0.0.1", deployed)
        here = here.replace("/mosquitto/config", str(ROOT / "deploy"))
        self._settings.write_text(f"user {getpass.getuser()}\n{here}")

    def start(self):
        program = shutil.which("mosquitto") or shutil.which("/usr/sbin/mosquitto")
        assert program, "Mosquitto is not installed. Run scripts/test --wide."
        self._process = subprocess.Popen([program, "-c", self._settings])
        try:
            until(self._listens, "Mosquitto")
        except AssertionError:
            self.stop()
            raise

    def stop(self):
        self._process.kill()
        self._process.wait()

    def _listens(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()


@contextmanager
def listener(port, trust=None):
    """A client that has subscribed to everything. Its `heard` has each topic and payload."""
    client, subscribed = Client(CallbackAPIVersion.VERSION2, transport="websockets"), Event()
    client.heard = []
    client.on_connect = lambda *_: client.subscribe("#")
    client.on_subscribe = lambda *_: subscribed.set()
    client.on_message = lambda _, __, said: client.heard.append((said.topic, said.payload))
    client.ws_set_options("/relay")
    if trust:
        client.tls_set_context(trust)
    client.connect("localhost" if trust else "127.0.0.1", port)
    client.loop_start()
    try:
        assert subscribed.wait(PATIENCE)
        yield client
    finally:
        client.disconnect()
        client.loop_stop()
