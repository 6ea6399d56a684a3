"""The HTTP and WebSocket interface."""

import json

import pytest

from spillebord.games.record import replay
from tests.serving import Client, Server, command, play


@pytest.mark.parametrize(
    ("game", "options"),
    [("illusion", {}), ("illusion", {"goal": "twelve-rounds"}), ("svineheld", {"act": 2})],
)
def test_a_whole_game_gives_a_record_that_replays_to_its_result(server, game, options):
    clients = server.seat(game, bots=["random", "normal", "expert"], options=options)
    assert clients[0].request("GET", "/record").json()["error"]["code"] == "game-running"
    view = play(clients)
    record = clients[1].record()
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


def test_one_table_plays_both_games_and_keeps_the_evenings_score(server):
    clients = host, _ = server.seat("illusion")
    first = play(clients)
    host.do("start", game="svineheld")
    assert host.view()["turn"] > first["turn"]
    second = play(clients)
    winners = first["result"]["winners"] + second["result"]["winners"]
    assert [seat["wins"] for seat in second["seats"]] == [winners.count(0), winners.count(1)]
    assert second["game_number"] == 2
    assert (host.record(game=1)["game"], host.record()["game"]) == ("illusion", "svineheld")
    assert host.request("GET", "/record?game=3").json()["error"]["code"] == "no-such-game"


def test_a_code_is_blind_to_case_and_spaces(server):
    host = server.open_table()
    typed = Client(server.http, f" {host.code[:2].lower()} {host.code[2:]}", host.key)
    assert typed.view() == host.view()


def test_a_command_sent_again_gets_the_same_answer_even_after_a_restart(tmp_path):
    with Server(tmp_path) as server:
        host, guest = server.seat("svineheld")
        view = host.view()
        take = command("move", turn=view["turn"], move=view["moves"][0])
        seq = host.do(**take)
        guest.move()
        before = host.view()
        server.kill()
        server.start()
        assert host.do(**take | {"move": dict(reversed(take["move"].items()))}) == seq
        assert host.view() == before
        assert host.refused(**take | {"move": view["moves"][1]}) == "id-reused"
        assert guest.do("pause", id=take["id"]) == before["seq"] + 1


def test_a_refusal_names_its_cause_and_changes_nothing(server):
    host, guest = server.seat("illusion")
    turn, place = host.view()["turn"], {"type": "place", "seat": 0, "at": 0}
    for client, kind, fields, code in [
        (guest, "move", {"turn": turn, "move": place}, "not-your-seat"),
        (guest, "move", {"turn": turn, "move": place | {"seat": 1}}, "out-of-turn"),
        (host, "move", {"turn": turn, "move": place | {"seat": 9}}, "no-such-seat"),
        (host, "move", {"turn": turn, "move": place | {"at": 2}}, "no-such-gap"),
        (host, "move", {"turn": turn, "move": place | {"at": True}}, "bad-request"),
        (host, "move", {"turn": turn, "move": {"type": "doubt", "seat": 0}}, "must-place"),
        (host, "move", {"turn": turn, "move": {"type": "draw", "card": 1}}, "not-offered"),
        (host, "move", {"turn": turn - 1, "move": place}, "stale-turn"),
        (host, "stop", {"turn": turn}, "not-offered"),
        (host, "sit", {"name": "Late"}, "game-running"),
        (host, "start", {}, "game-running"),
        (host, "add-bot", {"level": "genius"}, "bad-request"),
        (host, "dance", {}, "bad-request"),
        (guest, "end-game", {}, "not-host"),
        (host.join(), "pause", {}, "not-seated"),
    ]:
        assert client.refused(kind, **fields) == code, (kind, fields)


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
    play(clients)
    assert server.http.get(f"/api/tables/{host.code}/results.csv").status_code == 401
    plain, danish = (host.request("GET", f"/results.csv?{q}") for q in ("game=1", "lang=da"))
    assert plain.headers["content-type"] == "text/csv; charset=utf-8"
    assert plain.headers["content-disposition"] == 'attachment; filename="svineheld-1.csv"'
    assert ("Rank,Name," in plain.text, "Placering;Navn;" in danish.text) == (True, True)
