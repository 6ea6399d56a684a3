"""The launcher and the server under Wine. Too slow for every run: `scripts/test-windows`."""

import os
import shutil
import signal
import socket
import struct
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psutil
import pytest

from tests.checkout import copy_project
from tests.serving import PATIENCE, Server, play

pytestmark = pytest.mark.timeout(1800)

HOME = Path(os.environ["SPILLEBORD_WINE"])
LAUNCHER = "Start on Windows.bat"
DEVICES = 40
CONNECTIONS_EACH = 14
"""Two browsers' worth, so that the class needs more than `select`'s 512."""


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


def wine(*command, python=None, path=()):
    folders = [*path, *([python, python / "Library" / "bin"] if python else [])]
    return [
        *("env", "-u", "PYTHONPATH", "-u", "DISPLAY", "-u", "PIP_CONSTRAINT", "LC_ALL=C.UTF-8"),
        *(f"WINEPREFIX={HOME / 'prefix'}", "WINEDEBUG=-all"),
        "WINEDLLOVERRIDES=mscoree,mshtml,winedbg.exe=;ucrtbase=n,b",
        f"WINEPATH={';'.join(map(on_windows, folders))}",
        *("PIP_NO_INDEX=1", f"PIP_FIND_LINKS={on_windows(HOME / 'wheels')}", "PIP_COMPILE=no"),
        *("wine", *command),
    ]


def launcher(folder, python="3.11", **more):
    found = python and HOME / f"python{python}"
    return wine("cmd", "/c", "call", on_windows(folder / LAUNCHER), python=found, **more)


def double_click(folder, *flags, **more):
    """Its status and what it said, once a key has been pressed."""
    command = [*launcher(folder, **more), *flags]
    done = subprocess.run(command, input=b"\r\n", stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    return done.returncode, done.stdout.decode(errors="replace")


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    subprocess.run(wine("winecfg", "-v", "win10"), check=True)
    # In Windows' code page, the UTF-8 of "Á" is no text at all.
    return copy_project(tmp_path_factory.mktemp("windows") / "Søren Ágúst" / "Spillebord (1)")


@pytest.fixture(scope="module")
def first_start(project):
    return double_click(project, "--help")


class WindowsServer(Server):
    def stop(self, how=signal.SIGINT):
        """Wine makes Ctrl-C of SIGINT. The process that serves is not the one that was started."""
        if self.process.poll() is None:
            for process in psutil.process_iter(["cmdline"]):
                words = process.info["cmdline"] or []
                if str(self.data) in words and "spillebord" in words:
                    process.send_signal(how)
        return self.process.wait(PATIENCE)


@pytest.fixture
def windows(project, first_start, tmp_path):
    # Under Wine, Python can be given pipes but not Linux's files.
    piped = ["bash", "-o", "pipefail", "-c", 'echo | "$@" 2>&1 | cat', "-"]
    with WindowsServer(
        tmp_path, command=[*piped, *launcher(project)], request_seconds=600
    ) as server:
        yield server


@contextmanager
def connection(server):
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as opened:
        yield opened


def test_without_python_the_launcher_says_what_to_do_and_waits(project, tmp_path):
    # Like the Microsoft Store's stub, this is called python, and fails at all that it is asked.
    shutil.copy(HOME / "prefix/drive_c/windows/system32/hostname.exe", tmp_path / "python.exe")
    for path in ([], [tmp_path]):
        status, said = double_click(project, python=None, path=path)
        assert status == 1
        assert all(words in said for words in ("not on this computer", "python.org", "any key"))


def test_an_old_python_is_called_too_old(project):
    status, said = double_click(project, python="3.10")
    assert (status, "too old" in said, "python.org" in said) == (1, True, True), said


def test_a_launcher_that_was_opened_inside_the_zip_file_says_to_unpack_it(project, tmp_path):
    shutil.copy(project / LAUNCHER, tmp_path)
    assert "Extract All" in double_click(tmp_path)[1]


def test_the_first_start_shows_its_progress_and_the_next_installs_nothing(project, first_start):
    status, said = first_start
    assert status == 0, said
    assert all(words in said for words in ("Installing", "numpy", "Unpacking", "--public-url"))
    assert "Installing" not in double_click(project, "--help")[1]


def test_the_window_stays_open_on_an_error(project, first_start):
    status, said = double_click(project, "--no-such-flag")
    assert (status, "no-such-flag" in said, "any key" in said) == (1, True, True), said


def test_aborted_connections_do_not_stop_the_server(windows):
    host = windows.open_table()
    for sent in [b"", b"", b"GET /hea", b"GET /health HTTP/1.1\r\nHost: test\r\n\r\n"] * 25:
        with connection(windows) as aborted:
            aborted.sendall(sent)
            aborted.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    with host.live() as live:
        assert live.next("view")


def test_ctrl_c_stops_a_server_whose_workers_are_still_starting(windows):
    assert windows.stop() == 0


def test_a_class_plays_both_games_and_ctrl_c_stops_the_server_cleanly(windows):
    clients = windows.seat("svineheld", bots=["expert"])
    with ExitStack() as held:
        watchers = [held.enter_context(clients[0].join().live()) for _ in range(DEVICES)]
        spare = [held.enter_context(connection(windows)) for _ in range(DEVICES * CONNECTIONS_EACH)]
        end = play(clients)
        for each in spare:
            each.sendall(b"GET /nothing.js HTTP/1.1\r\nHost: test\r\n\r\n")
        assert {each.recv(8) for each in spare} == {b"HTTP/1.1"}
        for watcher in watchers:
            assert watcher.next("view", lambda view: view["result"])["result"] == end["result"]
        assert clients[0].request("GET", "/review").json()["result"] == end["result"]
        assert play(windows.seat("illusion", bots=["normal"]))["result"]["winners"]
        assert windows.http.post("/api/games/svineheld/print").content.startswith(b"%PDF")
        assert windows.stop() == 0
    assert "Stopped. Every confirmed move is saved." in windows.output
    windows.start()
    assert clients[0].view()["result"] == end["result"]
