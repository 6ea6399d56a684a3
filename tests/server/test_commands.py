"""The HTTP and WebSocket interface."""

import json

import pytest

from spillebord.games.record import replay
from tests.serving import Client, code_of, command


@pytest.mark.parametrize(
    ("game", "options"),
    [("illusion", {}), ("illusion", {"goal": "twelve-rounds"}), ("svineheld", {"act": 2})],
)
def test_a_whole_game_gives_a_record_that_replays_to_its_result(server, game, options):
    clients = server.seat(game, bots=["random", "normal", "expert"], options=options)
    assert clients[0].request("GET", "/record").json()["error"]["code"] == "game-running"
    view = server.play(clients)
    record = clients[1].record()
    assert code_of(clients[0].request("GET", "/record?game=2")) == (404, "no-such-game")
    result = replay(json.dumps(record).encode()).result
    assert view["result"] == {"winners": list(result.winners), "scores": list(result.scores)}
    assert record["seats"] == ["Ada", "Bo", "Pixel", "Turbo", "Dot"]
    if game == "illusion":
        drawn = {event["card"] for event in record["events"] if event["type"] == "draw"}
        assert drawn == set(range(len(record["deck"])))
        assert all(card["drawing"]["patches"] for card in record["deck"])
    else:
        assert len(record["options"]["wheel"]["arcs"]) == 12
    reviewed = server.http.post("/api/review", json=record).json()
    assert reviewed == clients[0].request("GET", "/review").json()
    assert reviewed["result"] == view["result"]


def test_a_code_is_blind_to_case_and_spaces(server):
    host = server.open_table()
    typed = Client(server.http, f" {host.code[:2].lower()} {host.code[2:]}", host.key)
    assert typed.view() == host.view()


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "code"),
    [
        ("POST", "/api/tables", b'{"game": "chess"}', 400, "unknown-game"),
        ("POST", "/api/tables", b'{"game": "illusion", "options": {"act": 2}}', 400, "bad-options"),
        ("POST", "/api/tables", b'{"game": "illusion", "settings": {"a": 2}}', 400, "bad-settings"),
        (
            "POST",
            "/api/tables",
            b'{"game": "illusion", "settings": {"close_calls": true, "clear_differences": true}}',
            400,
            "bad-settings",
        ),
        ("POST", "/api/tables", b"{", 400, "bad-request"),
        ("POST", "/api/tables", b'{"game": "\xff"}', 400, "bad-request"),
        ("POST", "/api/tables/AAAAA/keys", b"", 404, "no-such-table"),
        ("POST", "/api/tables/%00/keys", b"", 404, "no-such-table"),
        ("PUT", "/api/tables", b"", 405, "wrong-method"),
        ("GET", "/static/%2e%2e/errors.py", b"", 404, "not-found"),
        ("GET", "/static/shell/%2e%2e/shell/base.css", b"", 404, "not-found"),
        ("GET", "/texts/sv/shell.json", b"", 404, "not-found"),
        ("GET", "/metrics", b"", 404, "not-found"),
        ("POST", "/api/review", b"[]", 400, "bad-record"),
        ("POST", "/api/games/svineheld/wheel", b'{"arcs": [], "unclear": 0}', 400, "bad-arc-count"),
    ],
)
def test_a_bad_request_gets_a_4xx_with_a_code(server, method, path, body, status, code):
    response = server.http.request(method, path, content=body)
    assert (response.status_code, response.json()["error"]["code"]) == (status, code)


def test_a_key_opens_only_its_own_table(server):
    host, other = server.open_table(), server.open_table()
    assert Client(server.http, host.code, other.key).request("GET").status_code == 401
    assert server.http.get(f"/api/tables/{host.code}").status_code == 401
    with Client(server.http, host.code, other.key).live() as socket:
        assert socket.next("error")["error"]["code"] == "bad-key"


def test_the_socket_shows_views_and_answers_commands(server):
    host, guest = server.seat("illusion")
    with host.live() as mine, guest.live() as theirs:
        view = mine.next("view")
        assert view == {"type": "view", **host.view()}
        mine.send(command("move", id=7, turn=view["turn"], move=view["moves"][0]))
        assert mine.next("ack") == {"type": "ack", "id": 7, "seq": view["seq"] + 1}
        assert mine.heard[-2]["seq"] == view["seq"] + 1
        assert theirs.next("view", lambda view: view["moves"])["mine"] == [1]
        mine.send({"id": "odd", "type": "dance"})
        assert mine.next("error")["id"] == "odd"
        mine.connection.send("not JSON")
        assert mine.next("error")["id"] is None
        mine.send({"type": "ping"})
        assert mine.next("pong") == {"type": "pong"}


def test_results_are_saved_in_the_language_that_is_asked_for(server):
    clients = host, _ = server.seat("svineheld")
    assert host.request("GET", "/results.csv").json()["error"]["code"] == "game-running"
    server.play(clients)
    assert server.http.get(f"/api/tables/{host.code}/results.csv").status_code == 401
    plain, danish = (host.request("GET", f"/results.csv?{q}") for q in ("game=1", "lang=da"))
    assert plain.headers["content-type"] == "text/csv; charset=utf-8"
    assert plain.headers["content-disposition"] == 'attachment; filename="svineheld-1.csv"'
    assert ("Rank,Name," in plain.text, "Placering;Navn;" in danish.text) == (True, True)
