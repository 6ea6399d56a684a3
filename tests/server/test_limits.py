import socket
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import pytest
from websockets.exceptions import ConnectionClosed

from spillebord import printing
from spillebord.table.limits import Limits
from tests.serving import PATIENCE, Server, code_of, command, play

UNREAD_VIEWS = 300


def test_a_large_or_deep_message_is_refused(server):
    host = server.open_table()
    deep = b'{"id":1,"type":"configure","options":{"a":' + b"[" * 5000 + b"]" * 5000 + b"}}"
    assert code_of(host.send("sit", name="x" * 20_000)) == (413, "too-large")
    assert code_of(host.request("POST", "/commands", content=iter([b" " * 9000] * 2)))[0] == 413
    assert "nests" in host.request("POST", "/commands", content=deep).text
    assert host.do("sit", name="[" * 30)
    with host.live() as live:
        live.send(command("sit", name="x" * 20_000))
        assert live.next("error", lambda error: error["id"])["error"]["code"] == "too-large"
        live.connection.send(deep.decode())
        assert "nests" in live.next("error")["error"]["message"]
        live.send(command("sit", name="x" * 200_000))
        with pytest.raises(ConnectionClosed, match="1009"):
            live.next("error")


@pytest.mark.parametrize(("flags", "second"), [((), 429), (("--trusted-proxy", "127.0.0.1"), 201)])
def test_forwarded_headers_are_believed_only_from_a_named_proxy(tmp_path, flags, second):
    with Server(tmp_path, *flags, tables_per_hour=1) as server:
        answers = [
            server.http.post(
                "/api/tables", json={"game": "illusion"}, headers={"X-Forwarded-For": a}
            )
            for a in ("127.0.0.2", "127.0.0.3")
        ]
        assert [answer.status_code for answer in answers] == [201, second]


@contextmanager
def client_far_behind(tmp_path, stalled_seconds):
    """The players, and a socket that has left more unread than the system's buffers hold."""
    script = (
        "from spillebord import cli; from spillebord.server import fast_socket, web_server;"
        f"fast_socket.STALLED_SECONDS = {stalled_seconds}; "
        "web_server._PING_SECONDS = None; cli.main()"
    )
    serve = [sys.executable, "-c", script, "serve"]
    with Server(tmp_path, command=serve, name_length=15_000) as server, socket.socket() as narrow:
        clients = host, _ = server.seat("svineheld", ["A" * 15_000, "B" * 15_000], start=False)
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65_536)
        narrow.connect(("127.0.0.1", server.port))
        with host.join().live(sock=narrow, max_queue=1) as stalled:
            stalled.next("view")
            for _ in range(UNREAD_VIEWS):
                host.do("lock", locked=False)
            host.do("start")
            yield clients, stalled


def test_a_client_that_stops_reading_holds_nobody_up_and_gets_the_newest_view(tmp_path):
    with client_far_behind(tmp_path, stalled_seconds=3600) as (clients, stalled):
        last = play(clients)["seq"]
        stalled.next("view", lambda view: view["seq"] == last)
        assert len(stalled.heard) < UNREAD_VIEWS


def test_a_client_that_stops_reading_for_too_long_is_dropped(tmp_path):
    with client_far_behind(tmp_path, stalled_seconds=0) as (clients, stalled):
        last = play(clients)["seq"]
        with pytest.raises(ConnectionClosed):
            stalled.next("view", lambda view: view["seq"] == last)


def test_half_sent_requests_are_ended_and_a_quiet_socket_is_not(server):
    post = b"POST /api/review HTTP/1.1\r\nHost: test\r\nContent-Length: 9\r\n\r\n{"
    with ExitStack() as held:
        live = held.enter_context(server.open_table().live())
        answers = []
        for sent in (b"", post[:30], post):
            slow = held.enter_context(
                socket.create_connection(("127.0.0.1", server.port), PATIENCE)
            )
            slow.sendall(sent)
            answers.append(slow.makefile("rb"))
        # A connection that is made after them is read after them.
        with server.open_table().live() as later:
            later.next("view")
        server.wait(Limits().request_seconds + 1)
        assert answers.pop().read()[:12] == b"HTTP/1.1 408"
        server.call(server.transports.drop_overdue())
        assert [answer.read() for answer in answers] == [b"", b""]
        live.send({"type": "ping"})
        assert live.next("pong")


def test_only_so_many_pdfs_are_made_at_once_and_the_tables_play_on(servers, monkeypatch):
    has_begun, may_end = threading.Event(), threading.Event()

    def make_pdf(order):
        has_begun.set()
        assert may_end.wait(PATIENCE)
        return b"%PDF"

    monkeypatch.setattr(printing, "make_pdf", make_pdf)
    server = servers(pdfs_at_once=1)
    host, _ = server.seat("svineheld")
    with ThreadPoolExecutor(1) as thread:
        first = thread.submit(server.http.post, "/api/games/illusion/print")
        assert has_begun.wait(PATIENCE)
        host.move()
        assert code_of(server.http.post("/api/games/svineheld/print")) == (429, "busy")
        may_end.set()
        assert first.result().content == b"%PDF"
    assert server.http.post("/api/games/svineheld/print").content == b"%PDF"


def test_an_address_that_guesses_codes_learns_nothing_but_its_keys_still_work(servers):
    server = servers(wrong_codes_per_hour=3)
    host = server.open_table()
    guesses = [server.http.post("/api/tables/AAAAA/keys").status_code for _ in range(4)]
    assert guesses == [404, 404, 404, 429]
    table = f"/api/tables/{host.code}"
    for response in (server.http.post(f"{table}/keys"), server.http.get(table)):
        assert code_of(response) == (429, "too-many-wrong-codes")
    host.do("sit", name="Ada")


def test_each_limit_can_be_set_and_gives_its_own_refusal(servers):
    limits = {"name_length": 3, "keys_per_table": 2, "sockets_per_table": 1, "upload_bytes": 10}
    server = servers(commands_per_minute=3, tables_per_hour=2, **limits)
    host, _ = server.open_table(), server.open_table()
    guest = host.join()
    refusals = [
        server.http.post("/api/tables", json={"game": "illusion"}),
        server.http.post(f"/api/tables/{host.code}/keys"),
        server.http.post("/api/review", content=b" " * 11),
        *(host.send("sit", name="Søren") for _ in range(4)),
    ]
    assert list(map(code_of, refusals)) == [
        (429, "too-many-tables"),
        (429, "too-many-keys"),
        (413, "too-large"),
        *[(400, "bad-name")] * 3,
        (429, "too-many-commands"),
    ]
    with host.live() as first:
        first.next("view")
        with guest.live() as second:
            assert second.next("error")["error"]["code"] == "too-many-sockets"
        guest.do("sit", name="Bo")
        with guest.live() as seated:
            assert seated.next("view")["mine"] == [0]
