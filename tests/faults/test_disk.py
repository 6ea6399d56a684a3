"""What players and the owner meet when the data folder lets a running server down."""

import resource
import shutil
from contextlib import contextmanager
from functools import partial

import psutil
import pytest

from tests import commands
from tests.faults.crowd import LIMITS, Crowd, seat_tables
from tests.faults.logs import in_sqlite, sqlite_log
from tests.serving import PATIENCE, Client, Server, command, play


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path, bot_pace=0, drawings=16, **LIMITS) as server:
        yield server


@contextmanager
def full_disk(server):
    """The kernel refuses the server's writes. Its log is short enough to go on."""
    process = psutil.Process(server.process.pid)
    usual = process.rlimit(resource.RLIMIT_FSIZE)
    process.rlimit(resource.RLIMIT_FSIZE, (4096, usual[1]))
    try:
        yield "disk is full"
    finally:
        process.rlimit(resource.RLIMIT_FSIZE, usual)


@contextmanager
def lost_file(server):
    file = server.data / "spillebord.db"
    away = file.rename(server.data.with_name("away.db"))
    try:
        yield "spillebord.db"
    finally:
        away.rename(file)


@contextmanager
def lost_folder(server):
    away = server.data.rename(server.data.with_name("away"))
    try:
        yield "spillebord.db"
    finally:
        away.rename(server.data)


FAULTS = pytest.mark.parametrize("fault", [full_disk, lost_file, lost_folder])


spillebord = partial(commands.spillebord, timeout=PATIENCE)


@FAULTS
def test_a_fault_is_named_confirms_nothing_and_heals(server, fault):
    ada, bo = server.seat()
    view = ada.view()
    move = command("move", turn=view["turn"], move=view["moves"][0])
    with bo.live() as socket:
        with fault(server) as cause:
            for response in (
                ada.request("POST", "/commands", json=move),
                ada.request("POST", "/commands", json=move),
                server.http.post("/api/tables", json={"game": "svineheld"}),
            ):
                assert response.status_code == 503
                assert response.json()["error"]["code"] == "unavailable"
                assert cause in response.json()["error"]["message"]
            socket.send(command("pause"))
            assert cause in socket.next("error")["error"]["message"]
            assert {heard["seq"] for heard in socket.heard if "seq" in heard} == {view["seq"]}
            assert cause in server.output
            assert cause in server.http.get("/health").json()["error"]["message"]

        assert server.http.get("/health").json() == {"status": "ready"}
        assert ada.request("POST", "/commands", json=move).json() == {"seq": view["seq"] + 1}
        socket.next("view", lambda shown: shown["seq"] == view["seq"] + 1)
    play([ada, bo])


@FAULTS
def test_a_fault_under_load_loses_nothing(server, fault):
    with Crowd(seat_tables(server, 8)) as crowd:
        for _ in range(2):
            crowd.plays_on()
            with fault(server):
                assert server.http.post("/api/tables", json={"game": "illusion"}).status_code == 503
        crowd.plays_on()
    server.kill()
    crowd.audit(partial(sqlite_log, server))


def test_health_follows_a_lost_file(server):
    with lost_file(server):
        assert server.http.get("/health").status_code == 503
    assert server.http.get("/health").status_code == 200


DAMAGES = [
    "UPDATE entries SET entry = x'ff00' WHERE code = ? AND seq = 3",
    "UPDATE entries SET entry = CAST(replace(entry, 'Ada', 'Ida') AS BLOB) WHERE code = ?",
    "UPDATE entries SET entry = CAST(x'ff' AS TEXT) WHERE code = ? AND seq = 3",
    "UPDATE entries SET entry = 7 WHERE code = ? AND seq = 3",
    "UPDATE entries SET entry = substr(entry, 1, 40) WHERE code = ? AND seq = 5",
    "DELETE FROM entries WHERE code = ? AND seq = 2",
    "DELETE FROM entries WHERE code = ? AND seq = 5",
    "UPDATE tables SET seq = 3 WHERE code = ?",
    "DELETE FROM entries WHERE code = ? AND seq = 1",
    "DELETE FROM tables WHERE code = ?",
]


def test_damaged_tables_are_named_and_do_not_stop_the_others(server):
    hosts, sound = [server.seat()[0] for _ in DAMAGES], server.seat(bots=["random"])
    server.stop()
    for host, damage in zip(hosts, DAMAGES, strict=True):
        in_sqlite(server, damage, host.code)
        in_sqlite(server, "UPDATE tables SET wake_at = 0 WHERE code = ?", host.code)
    server.start()
    for host in hosts:
        paths = ("", "/record", "/record?game=1", "/review", "/results.csv", "/invitation")
        for response in (*(host.request("GET", path) for path in paths), host.send("pause")):
            assert response.json()["error"]["code"] == "damaged-table"
        assert server.output.count(f"of table {host.code}") == 1
    assert server.http.get("/health").json() == {"status": "ready", "damaged_tables": len(hosts)}
    play(sound)

    done = spillebord("backup", server.data.with_name("copy.db"), "--data", server.data)
    assert done.returncode == 0
    assert all(f"Table {host.code} is damaged" in done.stderr for host in hosts)
    assert sound[0].code not in done.stderr

    for host in hosts:
        stranger = Client(server.http, host.code, sound[0].key)
        assert stranger.request("DELETE").json()["error"]["code"] == "not-host"
        assert [host.request(method).status_code for method in ("DELETE", "GET")] == [204, 404]
    assert server.http.get("/health").json() == {"status": "ready"}


def test_a_backup_taken_amid_play_holds_all_that_was_confirmed_before(server, tmp_path):
    copy = tmp_path / "copy.db"
    with Crowd(seat_tables(server, 4)) as crowd:
        crowd.plays_on()
        before = {party.code: sqlite_log(server, party.code) for party in crowd.parties}
        done = spillebord("backup", copy, "--data", server.data)
        crowd.plays_on()
    assert done.stdout == f"Saved 4 tables to {copy}\n"
    crowd.audit(partial(sqlite_log, server))

    restored = Server(tmp_path / "restored", bot_pace=0, **LIMITS)
    restored.data.mkdir()
    shutil.copy(copy, restored.data / "spillebord.db")
    for code, log in before.items():
        assert sqlite_log(restored, code)[: len(log)] == log
    tables = [[Client(restored.http, c.code, c.key) for c in p.clients] for p in crowd.parties]
    with restored, Crowd(tables) as again:
        again.plays_on()


def test_a_backup_put_back_under_a_running_server_takes_the_table_back(server, tmp_path):
    ada, bo = server.seat()
    saved = ada.view()
    assert spillebord("backup", tmp_path / "copy.db", "--data", server.data).returncode == 0
    ada.move()
    with bo.live() as socket:
        socket.next("view")
        shutil.copyfile(tmp_path / "copy.db", server.data / "spillebord.db")
        assert (
            socket.next("view", lambda view: view["seq"] == saved["seq"])["game"] == saved["game"]
        )
    play([ada, bo])


def serve_in(server):
    return spillebord(
        "serve", "--host=127.0.0.1", "--port=0", "--no-browser", "--data", server.data
    )


def test_a_second_server_on_the_folder_says_why_it_stops(server):
    second = serve_in(server)
    assert second.returncode == 1
    assert "already using" in second.stderr
    assert "Traceback" not in second.stderr
    play(server.seat())


def test_a_server_says_why_it_leaves_a_newer_database_alone(server):
    server.stop()
    in_sqlite(server, "PRAGMA user_version = 99")
    before = (server.data / "spillebord.db").read_bytes()
    older = serve_in(server)
    assert older.returncode == 1
    assert "newer Spillebord" in older.stderr
    assert (server.data / "spillebord.db").read_bytes() == before
