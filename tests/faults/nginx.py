"""Real nginx on 127.0.0.1, from the very file that the docs recommend."""

import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.serving import free_port

RECOMMENDED = Path(__file__).parents[2] / "deploy" / "nginx.conf"

# What a system's own nginx.conf would give, moved to a folder that we may write.
MAIN = """
daemon off;
master_process off;
pid nginx.pid;
events { }
http {
    access_log off;
    client_body_temp_path temp;
    proxy_temp_path temp;
    fastcgi_temp_path temp;
    uwsgi_temp_path temp;
    scgi_temp_path temp;
    include spillebord.conf;
}
"""


def _with_ports(port, first, second):
    text = RECOMMENDED.read_text()
    for given, ours in {
        "listen 80;": f"listen 127.0.0.1:{port};",
        "127.0.0.1:8001 ": f"127.0.0.1:{first} ",
        "127.0.0.1:8002 ": f"127.0.0.1:{second} ",
    }.items():
        assert text.count(given) == 1
        text = text.replace(given, ours)
    return text


@contextmanager
def nginx(folder, first, second, upgrades=True):
    """Gives the port at which the servers on these two ports are reached."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    assert program, "nginx is not installed. Run scripts/test --wide."
    port = free_port()
    folder.mkdir()
    (folder / "nginx.conf").write_text(MAIN)
    lines = _with_ports(port, first, second).splitlines(keepends=True)
    kept = [line for line in lines if upgrades or "proxy_set_header Upgrade" not in line]
    (folder / "spillebord.conf").write_text("".join(kept))
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "errors"]) as process:
        try:
            _wait_for(process, port)
            yield port
        finally:
            process.terminate()


def _wait_for(process, port):
    while process.poll() is None:
        with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.02)
    raise AssertionError("nginx did not start.")
