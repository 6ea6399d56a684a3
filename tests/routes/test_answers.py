"""What the routes and the socket answer, whatever carries them."""

import json
from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest

from spillebord.games.record import replay
from tests.serving import Client, code_of, command


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "options"),
    [("illusion", {}), ("illusion", {"goal": "twelve-rounds"}), ("svineheld", {"act": 2})],
)
def test_a_whole_game_gives_a_record_that_replays_to_its_result(backend, game, options):
    clients = backend.seat(game, bots=["random", "normal", "expert"], options=options)
    assert clients[0].request("GET", "/record").json()["error"]["code"] == "game-running"
    view = backend.play(clients)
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
    reviewed = backend.http.post("/api/review", json=record).json()
    assert reviewed == clients[0].request("GET", "/review").json()
    assert reviewed["result"] == view["result"]


def test_a_code_is_blind_to_case_and_spaces(backend):
    host = backend.open_table()
    typed = Client(backend.http, f" {host.code[:2].lower()} {host.code[2:]}", host.key)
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
        ("POST", "/api/tables", b"", 400, "bad-request"),
        ("POST", "/api/tables/AAAAA/keys", b'{"a": 1}', 400, "bad-request"),
        ("GET", "/api/tables/AAAAA/commands", b"", 405, "wrong-method"),
        ("GET", "/api/tables/AAAAA/record?game=", b"", 400, "bad-request"),
        ("GET", "/api/tables/AAAAA/record", b"", 401, "bad-key"),
        ("GET", "/api/tables/AAAAA/nothing", b"", 404, "not-found"),
        ("GET", "/api/games/", b"", 404, "not-found"),
        ("POST", "/api/games/illusion/nothing", b"", 404, "not-found"),
        pytest.param(
            "POST", "/api/games/illusion/daily", b" " * 20_000, 413, "too-large", id="too-large"
        ),
        ("POST", "/api/review", b"[]", 400, "bad-record"),
        ("POST", "/api/games/svineheld/wheel", b'{"arcs": [], "unclear": 0}', 400, "bad-arc-count"),
    ],
)
def test_a_bad_request_gets_a_4xx_with_a_code(backend, method, path, body, status, code):
    response = backend.http.request(method, path, content=body)
    assert (response.status_code, response.json()["error"]["code"]) == (status, code)


def test_a_key_opens_only_its_own_table(backend, connect):
    host, other = backend.open_table(), backend.open_table()
    assert Client(backend.http, host.code, other.key).request("GET").status_code == 401
    assert backend.http.get(f"/api/tables/{host.code}").status_code == 401
    with connect(Client(backend.http, host.code, other.key)) as socket:
        assert socket.next("error")["error"]["code"] == "bad-key"


def test_the_socket_shows_views_and_answers_commands(backend, connect):
    host, guest = backend.seat("illusion")
    with connect(host) as mine, connect(guest) as theirs:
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


def test_results_are_saved_in_the_language_that_is_asked_for(backend):
    clients = host, _ = backend.seat("svineheld")
    assert host.request("GET", "/results.csv").json()["error"]["code"] == "game-running"
    backend.play(clients)
    assert backend.http.get(f"/api/tables/{host.code}/results.csv").status_code == 401
    plain, danish = (host.request("GET", f"/results.csv?{q}") for q in ("game=1", "lang=da"))
    assert plain.headers["content-type"].startswith("text/csv")
    assert ("Rank,Name," in plain.text, "Placering;Navn;" in danish.text) == (True, True)


def test_a_lesson_with_a_set_has_pictures_and_a_file_of_answers(backend):
    lesson = {"options": {"rounds": 1, "questions": "estimates"}, "settings": {"set": 4711}}
    clients = host, _ = backend.seat("illusion-together", **lesson)
    view = host.view()
    assert "<svg" in backend.http.get(f"/{view['pictures']}{view['game']['card']}.svg").text
    assert code_of(host.request("GET", "/answers.csv")) == (409, "game-running")
    assert backend.play(clients)["last_with_answers"] == 1
    english = host.request("GET", "/answers.csv")
    assert english.headers["content-type"].startswith("text/csv")
    assert len(english.text.splitlines()) == 1 + 2 * 5
    assert "navn,plads," in host.request("GET", "/answers.csv?lang=da&separator=comma").text
    assert code_of(host.request("GET", "/answers.csv?separator=tab")) == (400, "bad-request")

    host.do("start", game="illusion")
    backend.finish(host)
    assert code_of(host.request("GET", "/answers.csv")) == (404, "not-found")
    assert host.request("GET", "/answers.csv?game=1").text == english.text


def test_a_class_asking_at_once_gets_the_awards_of_the_record(backend):
    host, _ = backend.seat("illusion")
    assert host.request("GET", "/awards").json()["error"]["code"] == "game-running"
    backend.finish(host)
    with ThreadPoolExecutor(40) as phones:
        answers = list(phones.map(lambda _: host.request("GET", "/awards").json(), range(40)))
    played = replay(json.dumps(host.record()).encode())
    assert answers == [msgspec.to_builtins(played.game.ceremony(played))] * 40

    host.do("start", game="illusion-together")
    assert host.request("GET", "/awards?game=1").json() == answers[0]
    assert host.request("GET", "/awards?game=2").json()["error"]["code"] == "game-running"
    stranger = Client(backend.http, host.code, "no-key")
    assert stranger.request("GET", "/awards").json()["error"]["code"] == "bad-key"


def test_a_knock_at_a_locked_table_waits_for_the_host(backend):
    host = backend.open_table()
    host.do("lock", locked=True)
    assert code_of(backend.http.post(f"/api/tables/{host.code}/keys")) == (403, "table-locked")
    guest = host.join(knock="Bo")
    assert code_of(guest.request("GET")) == (403, "not-let-in")
    host.do("answer-knock", device=host.view()["table"]["knocks"][0]["device"], let_in=True)
    assert guest.view()["table"]["locked"]


def test_only_the_host_deletes_a_table(backend):
    host = backend.open_table()
    assert code_of(host.join().request("DELETE")) == (403, "not-host")
    deleted = host.request("DELETE")
    assert (deleted.status_code, deleted.content) == (204, b"")
    assert code_of(host.request("GET")) == (404, "no-such-table")


def test_head_is_answered_as_get_without_the_body(backend):
    head = backend.open_table().request("HEAD")
    assert (head.status_code, head.content) == (200, b"")


def test_a_picture_needs_only_its_address_and_a_wrong_one_is_like_a_wrong_code(backend):
    host, _ = backend.seat("illusion")
    pictures, top = host.view()["pictures"], host.view()["game"]["top"]
    picture = backend.http.get(f"/{pictures}{top}.svg")
    assert (picture.headers["content-type"], "<svg" in picture.text) == ("image/svg+xml", True)
    assert backend.http.get(f"/{pictures}{top}.svg?only=red").text != picture.text
    assert code_of(backend.http.get(f"/{pictures}x.svg")) == (400, "bad-request")
    wrong_address = backend.http.get(f"/api/tables/{host.code}/pictures/wrong/0.svg")
    wrong_code = backend.http.get(f"/{pictures.replace(host.code, 'AAAAA')}{top}.svg")
    assert (wrong_address.status_code, wrong_address.json()) == (404, wrong_code.json())


def test_a_games_service_answers_from_the_backends_cards(backend):
    first, again = (backend.http.post("/api/games/illusion/daily", json={}) for _ in range(2))
    assert (first.status_code, first.json()) == (200, again.json())
