"""The files in deploy/, as far as one machine can run them."""

import json
import os
import re
import shutil
import ssl
import subprocess
import sys
from contextlib import contextmanager, suppress

import httpx
import pytest
import typer.main
from websockets.sync.client import connect

from spillebord.cli import app
from tests.commands import ROOT
from tests.mosquitto import Mosquitto, listener
from tests.serving import PATIENCE, PATIENT_SOCKET, Client, Server, free_port, until

DEPLOY = ROOT / "deploy"
ON_LOOPBACK = """{
    admin off
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
}
"""


@contextmanager
def caddy(folder, port, upstream, relay=""):
    """Real Caddy, with a certificate from an authority of its own; a client that trusts it."""
    assert shutil.which("caddy"), "Caddy is not installed. Run scripts/test --wide."
    (folder / "Caddyfile").write_text(ON_LOOPBACK + (DEPLOY / "Caddyfile").read_text())
    env = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    env |= {"SPILLEBORD_DOMAIN": f"localhost:{port}", "SPILLEBORD_UPSTREAM": upstream}
    env |= {"SPILLEBORD_RELAY_UPSTREAM": relay or upstream}
    command = [shutil.which("caddy"), "run"]
    with subprocess.Popen(command, cwd=folder, env=env, stderr=subprocess.DEVNULL) as process:
        try:
            root = folder / "caddy/pki/authorities/local/root.crt"
            until(lambda: root.exists() and root.stat().st_size, "Caddy's authority")
            trust = ssl.create_default_context(cafile=root)
            url = f"https://localhost:{port}"
            with httpx.Client(
                base_url=url, verify=trust, trust_env=False, timeout=PATIENCE
            ) as http:
                until(lambda: answers(http), "Caddy")
                yield http, trust
        finally:
            process.kill()


def answers(http):
    with suppress(httpx.TransportError):
        return http.get("/health").is_success


@pytest.mark.wide
def test_a_table_is_played_through_caddy_and_its_health_is_seen(tmp_path):
    port = free_port()
    flags = ("--public-url", f"https://localhost:{port}/", "--trusted-proxy", "*", "--metrics")
    check = json.loads(
        re.search(r"HEALTHCHECK .* CMD (.*)", (DEPLOY / "Dockerfile").read_text())[1]
    )
    with (
        Server(tmp_path, *flags, "--password", "gris", wrong_passwords_per_hour=1) as server,
        caddy(tmp_path, port, f"127.0.0.1:{server.port}") as (http, trust),
    ):

        def is_healthy():
            env = os.environ | {"SPILLEBORD_PORT": str(server.port)}
            done = subprocess.run([sys.executable, *check[1:]], env=env, capture_output=True)
            return done.returncode == 0

        made = http.post("/api/tables", json={"game": "svineheld", "password": "gris"}).json()
        host = Client(http, made["code"], made["key"])
        link = host.request("GET", "/invitation").json()["url"]
        assert (link, http.get(link).status_code) == (f"{http.base_url}/t/{host.code}", 200)
        address = f"wss://localhost:{port}/api/tables/{host.code}/live"
        with connect(address, ssl=trust, **PATIENT_SOCKET) as socket:
            socket.send(json.dumps({"key": host.key}))
            socket.recv(PATIENCE)
            host.do("sit", name="Ada")
            assert json.loads(socket.recv(PATIENCE))["seats"][0]["name"] == "Ada"
        assert http.get("/metrics").status_code == 404
        # What a client says of its own address counts for nothing.
        guess = {"game": "illusion", "password": "ko"}
        headers = ({"X-Forwarded-For": f"127.0.0.{n}"} for n in (2, 3))
        guesses = [http.post("/api/tables", json=guess, headers=each) for each in headers]
        assert [answer.status_code for answer in guesses] == [401, 429]
        assert is_healthy()
        server.stop()
        assert not is_healthy()
        assert host.send("lock", locked=True).json()["error"]["code"] == "unavailable"


@pytest.mark.wide
def test_the_relay_behind_caddy_carries_only_our_topics_and_sizes(tmp_path, server):
    port, ours = free_port(), "spillebord/table/guests/bo"
    with (
        Mosquitto(tmp_path) as relay,
        caddy(tmp_path, port, f"127.0.0.1:{server.port}", f"127.0.0.1:{relay.port}") as (_, trust),
        listener(port, trust) as guest,
    ):
        guest.publish("other/app", b"refused")
        guest.publish(ours, piece := bytes(33_000))
        assert until(lambda: guest.heard, "the piece") == [(ours, piece)]
        # Some versions drop the message, and others hang up.
        guest.on_disconnect = lambda *_: guest.heard.append(None)
        guest.publish(ours, bytes(50_000))
        guest.publish(ours, b"next")
        assert until(lambda: guest.heard[1:], "what follows")[0] in ((ours, b"next"), None)


def test_the_files_set_only_variables_that_the_server_reads():
    known = {flag.envvar for flag in typer.main.get_command(app).commands["serve"].params}
    files = [*DEPLOY.iterdir(), ROOT / "docs" / "small-server.md"]
    used = {name for file in files for name in re.findall(r"SPILLEBORD_\w+", file.read_text())}
    assert used - known == {"SPILLEBORD_DOMAIN", "SPILLEBORD_UPSTREAM", "SPILLEBORD_RELAY_UPSTREAM"}
