"""What Windows and other web servers ask for, tried here. tests/on_windows.py has the real one."""

import asyncio
import errno
import io
import re
import socket
import sys
from types import SimpleNamespace

import pytest
import segno
from typer.main import get_command
from typer.testing import CliRunner

from spillebord.cli import app
from spillebord.server.acceptor import Acceptor
from spillebord.server.config import Config
from spillebord.server.terminal import Terminal
from tests.serving import PATIENCE, Server, command, play

URL = "https://example.org/"


def test_connections_that_fail_as_they_are_accepted_do_not_close_the_port(caplog):
    failures = [
        ConnectionResetError(),
        OSError(errno.ENOTCONN, "Gone"),
        OSError(errno.EMFILE, "Full"),
    ]

    class Listener(socket.socket):
        def accept(self):
            if failures:
                raise failures.pop()
            return super().accept()

    class Greeting(asyncio.Protocol):
        def connection_made(self, transport):
            transport.write(b"Hello")
            transport.close()

    async def greeting(listener):
        acceptor = Acceptor(listener, Greeting)
        reader, writer = await asyncio.open_connection(*listener.getsockname())
        heard = await asyncio.wait_for(reader.read(), PATIENCE)
        writer.close()
        acceptor.close()
        await acceptor.wait_closed()
        return heard

    with Listener(fileno=socket.create_server(("127.0.0.1", 0)).detach()) as listener:
        assert (asyncio.run(greeting(listener)), failures) == (b"Hello", [])
    assert ["Full" in message for message in caplog.messages] == [True]


def test_a_web_server_that_keeps_its_connections_to_itself_still_serves_sockets(tmp_path):
    hidden = (
        "from spillebord import cli; from spillebord.server import fast_socket, transports;"
        "transports.Transports.watch = lambda self, protocol: protocol;"
        "fast_socket.FastSocket = None; cli.main()"
    )
    with Server(tmp_path, command=[sys.executable, "-c", hidden, "serve"]) as server:
        clients = host, guest = server.seat("svineheld")
        with host.live() as live:
            view = live.next("view")
            live.send(command("move", turn=view["turn"], move=view["moves"][0]))
            assert live.next("ack")["seq"] == live.heard[-2]["seq"] == view["seq"] + 1
            assert play(clients)["seq"] == live.next("view", lambda view: view["result"])["seq"]
        guest.key = "wrong"
        with guest.live() as refused:
            assert refused.next("error")["error"]["code"] == "bad-key"


def shown(monkeypatch, tmp_path, *, encoding="utf-8", system="linux", columns=None):
    """With `columns` it is a terminal, and else a pipe."""
    output = io.TextIOWrapper(io.BytesIO(), encoding)
    output.isatty = lambda: columns is not None
    with monkeypatch.context() as patch:
        patch.setenv("COLUMNS", str(columns))
        patch.setattr(sys, "stdout", output)
        patch.setattr(
            "spillebord.server.terminal.sys", SimpleNamespace(stdout=output, platform=system)
        )
        Terminal(Config(tmp_path, public_url=URL), 8765).show_addresses("BCDFG")
    output.seek(0)
    return output.read()


@pytest.mark.parametrize("where", [{}, {"encoding": "cp850"}, {"system": "win32", "columns": 80}])
def test_the_terminals_qr_code_is_whole(monkeypatch, tmp_path, where):
    text = re.sub(r"\x1b\[[\d;]*m", "", shown(monkeypatch, tmp_path, **where))
    lines = [line[2:] for line in text.splitlines() if "█" in line or "▀" in line]
    dark = [[int(block not in light) for block in line] for line in lines for light in ("█▀", "█▄")]
    assert dark[:-1] == list(map(list, segno.make_qr(URL, error="l").matrix_iter(border=2)))


@pytest.mark.parametrize("where", [{"encoding": "cp1252"}, {"system": "win32"}, {"columns": 20}])
def test_a_qr_code_that_would_not_scan_is_left_out(monkeypatch, tmp_path, where):
    text = shown(monkeypatch, tmp_path, **where)
    assert (URL in text, text.isascii(), "?" in text) == (True, True, False)


@pytest.mark.parametrize("name", ["", *get_command(app).commands])
def test_help_is_plain_and_explains_every_flag(name):
    text = CliRunner().invoke(app, [*name.split(), "--help"]).output
    assert text.startswith("Usage:")
    assert text.isascii()
    assert not re.search(r"<\w+( range)?>|INTEGER|FLOAT|TEXT|<=|>=", text), text
    if name:
        assert all(flag.help for flag in get_command(app).commands[name].params)
