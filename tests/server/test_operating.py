import os
import re
import signal
import socket

import psutil
import pytest

from spillebord.server import network
from spillebord.server.config import Config
from spillebord.server.invitation import invitation
from spillebord.server.terminal import Terminal
from tests.commands import spillebord
from tests.serving import Server, play, until


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_the_server_cleanly(tmp_path, how):
    with Server(tmp_path, drawings=500) as server:
        host, _ = server.seat("svineheld")
        with host.live() as live:
            view = live.next("view")
            assert server.stop(how) == 0
        assert server.output.endswith("Stopped. Every confirmed move is saved.\n")
        assert "Warning" not in server.output
        server.start()
        assert host.view()["game"] == view["game"]


def test_a_request_that_is_still_waiting_when_the_server_stops_is_told_so(tmp_path):
    with Server(tmp_path) as server, socket.create_connection(("127.0.0.1", server.port)) as slow:
        slow.sendall(b"POST /api/review HTTP/1.1\r\nHost: test\r\nContent-Length: 9\r\n\r\n{")
        server.open_table()
        assert server.stop() == 0
        assert b'"code":"unavailable"' in slow.makefile("rb").read()


@pytest.mark.wide
def test_a_killed_server_leaves_no_worker_behind(tmp_path):
    with Server(tmp_path, drawings=500) as server:
        server.seat("illusion")
        workers = psutil.Process(server.process.pid).children()
        server.kill()
        assert workers
        until(lambda: all(map(has_ended, workers)))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_no_key_is_stored_and_no_key_or_name_is_logged(tmp_path):
    with Server(tmp_path, "--metrics") as server:
        clients = server.seat(names=["Ingeborg", "Torvald"])
        seq = play(clients)["seq"]
        clients[0].refused("sit", name="Ingeborg\n2")
        metrics = server.http.get("/metrics").text
        assert f"spillebord_entries_total {seq}.0" in metrics
        stored = b"".join(file.read_bytes() for file in server.data.iterdir())
    assert b"Ingeborg" in stored
    assert not any(client.key.encode() in stored for client in clients)
    for secret in ("Ingeborg", "Torvald", *(client.key for client in clients)):
        assert secret not in server.output + metrics


def test_the_page_has_a_strict_policy_and_is_cached_by_content(server):
    page = server.http.get("/t/BCDFG")
    assert '<base href="../"' in page.text
    assert "default-src 'none'" in page.headers["content-security-policy"]
    assert "unsafe" not in page.headers["content-security-policy"]
    assert page.headers["content-encoding"] == "gzip"
    again = server.http.get("/t/BCDFG", headers={"If-None-Match": page.headers["etag"]})
    assert again.status_code == 304


@pytest.mark.parametrize("path", ["/games", "/br%C3%A6tspil"])
def test_the_public_address_is_in_links_and_its_path_may_be_passed_on(tmp_path, path):
    with Server(tmp_path, "--public-url", f"https://example.org{path}") as server:
        host = server.open_table()
        link = host.request("GET", "/invitation").json()["url"]
        assert link == f"https://example.org{path}/t/{host.code}"
        assert '<base href="../"' in server.http.get(f"{path}/t/{host.code}").text
        assert server.http.get(path).headers["location"] == f"{path}/"


@pytest.mark.parametrize(
    ("typed", "forms"),
    [
        ("*", ["*"]),
        ("127.0.0.1", ["127.0.0.1", "::ffff:127.0.0.1/128"]),
        ("10.0.0.0/24", ["10.0.0.0/24", "::ffff:10.0.0.0/120"]),
        ("::1", ["::1"]),
        ("localhost", []),
        ("10.0.0.5/24", []),
        ("127.0.0.1,10.0.0.5", []),
    ],
)
def test_a_proxy_is_an_address_or_a_network_and_is_known_on_a_dual_stack_socket(typed, forms):
    assert network.proxy_forms(typed) == forms


def test_a_taken_port_gives_way_to_another_which_is_tried_first_next_time(tmp_path):
    def port_taken():
        with network.listen("127.0.0.1", None, tmp_path / "port") as listener:
            return listener.getsockname()[1]

    with socket.create_server(("127.0.0.1", 0)) as other:
        (tmp_path / "port").write_text(str(taken := other.getsockname()[1]))
        second = port_taken()
        assert second != taken
        assert (tmp_path / "port").read_text().strip() == str(second)
    (tmp_path / "port").write_text(str(taken))
    assert port_taken() == taken


def test_a_port_that_was_asked_for_is_never_swapped(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        flags = {"HOST": "127.0.0.1", "PORT": port, "DATA": tmp_path, "NO_BROWSER": 1}
        done = spillebord(env=os.environ | {f"SPILLEBORD_{k}": str(v) for k, v in flags.items()})
    assert done.returncode == 1
    assert f"Port {port} is in use" in done.stderr


def test_the_address_that_a_phone_can_reach_comes_first():
    adapters = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("VirtualBox Host-Only Adapter", "192.168.56.1"),
        ("eth0", "169.254.3.4"),
        ("wlan0", "10.0.0.7"),
    ]
    assert network.rank(adapters) == ["10.0.0.7", "192.168.56.1", "172.17.0.1", "169.254.3.4"]


def test_the_hosts_own_page_invites_to_the_network_address(tmp_path, monkeypatch):
    monkeypatch.setattr(network, "addresses", lambda host: ["10.0.0.7", "172.17.0.1"])
    invited = invitation("BCDFG", "http://localhost:8765/", Config(tmp_path), 8765)
    assert invited["url"] == "http://10.0.0.7:8765/t/BCDFG"
    assert invited["others"] == ["http://172.17.0.1:8765/t/BCDFG"]
    proxied = invitation("BCDFG", "https://example.org/games/", Config(tmp_path), 8765)
    assert proxied["url"] == "https://example.org/games/t/BCDFG"


def test_the_terminal_shows_a_new_address_with_the_rescue_code(tmp_path, monkeypatch, capsys):
    terminal, shown = Terminal(Config(tmp_path), 8765), []
    for address in ("10.0.0.7", "10.0.0.7", "10.0.0.9"):
        monkeypatch.setattr(network, "addresses", lambda host, address=address: [address])
        terminal.show_addresses("BCDFG-HJKLM")
        shown.append(capsys.readouterr().out)
    assert "http://10.0.0.7:8765/" in shown[0]
    assert shown[1] == ""
    assert all(text in shown[2] for text in ("changed", "10.0.0.9:8765", "BCDFG-HJKLM", "█"))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--limit", "names=3"], "name_length"),
        (["--limit", "drawings=1"], ">= 16"),
        (["--public-url", "example.org"], "https://"),
    ],
)
def test_a_wrong_flag_is_explained(tmp_path, flags, cause):
    done = spillebord("serve", "--host", "127.0.0.1", "--data", tmp_path, *flags)
    assert done.returncode == 1
    assert cause in done.stderr


def test_only_a_browser_gets_the_page_at_an_unknown_address(server):
    host = server.open_table()
    for path, accept, status, kind in [
        (f"/{host.code}", "text/html", 200, "text/html"),
        ("/no/such", "text/html", 404, "text/html"),
        ("/no/such", "*/*", 404, "application/json"),
        ("/api/no/such", "text/html", 404, "application/json"),
    ]:
        answer = server.http.get(path, headers={"Accept": accept})
        assert (answer.status_code, answer.headers["content-type"].split(";")[0]) == (status, kind)


def test_only_a_file_whose_name_tells_its_content_is_cached_for_ever(server):
    page = server.http.get("/")
    script = re.search(r'src="(.+?)"', page.text)[1]
    assert "immutable" in server.http.get(script).headers["cache-control"]
    assert page.headers["cache-control"] == "no-cache"
    assert server.http.get("/static/licences.txt").headers["cache-control"] == "no-cache"
