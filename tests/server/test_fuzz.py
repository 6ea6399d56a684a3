"""No input gives a 500 or a traceback, and what is refused changes nothing."""

import json
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.fuzz import damaged
from tests.games.test_files import ILLUSION, SVINEHELD, WHEEL
from tests.serving import Server, command

COMMANDS = [
    {"type": "sit", "name": "Cai"},
    {"type": "rename", "seat": "s1", "name": "Åse"},
    {"type": "remove-seat", "seat": "s2"},
    {"type": "reorder", "seats": ["s2", "s1"]},
    {"type": "configure", "game": "svineheld", "options": {"act": 2, "wheel": WHEEL}},
    {"type": "configure", "game": "illusion", "settings": {"close_calls": True}},
    {"type": "start", "starter": 1, "game": "svineheld"},
    {"type": "claim-seat", "seat": "s2"},
    {"type": "refuse-claim", "device": 1},
    {"type": "hand-over", "seat": "s2", "device": 0},
    {"type": "take-back", "seat": "s2"},
    {"type": "pass-host", "device": 0},
    {"type": "set-helper", "seat": "s1", "helper": True},
    {"type": "set-aids", "aids": ["patterns"]},
    {"type": "lock", "locked": True},
    *({"type": kind} for kind in ("pause", "resume", "end-game", "take-host")),
]

UPLOADS = [
    ("/api/tables", {"game": "svineheld", "options": {"wheel": WHEEL}, "settings": {}}),
    ("/api/review", ILLUSION),
    ("/api/review", SVINEHELD | {"options": {"act": 2}}),
    ("/api/games/svineheld/wheel", WHEEL),
    ("/api/games/illusion/pair", {"ratio": 1.5, "seed": 1, "style": "maze", "avoid": [0, 1]}),
    ("/api/games/illusion/daily", {"day": "2024-02-29"}),
    (
        "/api/games/illusion/endless",
        {"seed": 1, "score": 3, "row": [{"drawing": 1, "face": 0, "style": "dots", "share": 9}]},
    ),
    ("/api/games/svineheld/print", {"paper": "letter", "layout": "fold", "seed": 1}),
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("fuzz"), wrong_codes_per_hour=100_000) as running:
        yield running


def is_clear(response):
    return response.is_success or (response.is_client_error and response.json()["error"]["message"])


@pytest.mark.parametrize("seed", COMMANDS, ids=lambda seed: seed["type"])
def test_each_command_succeeds_when_undamaged(server, seed):
    kind = seed["type"]
    host, guest = server.seat(start=kind in ("take-back", "pause", "resume", "end-game"))
    sender = host
    match kind:
        case "refuse-claim":
            guest.do("claim-seat", seat="s1")
        case "take-back":
            host.do("mind-seat", seat="s2")
        case "resume":
            host.do("pause")
        case "take-host":
            sender = guest
            with guest.live() as socket:
                with host.live() as leaving:
                    leaving.next("view")
                socket.next("view", lambda view: view.get("host_away"))
    sender.do(**seed)


@settings(max_examples=80)
@given(st.sampled_from(["illusion", "svineheld", "illusion-together"]), st.booleans(), st.data())
def test_commands(server, game, start, data):
    host, _ = server.seat(game, start=start)
    with host.live() as socket:
        for _ in range(10):
            view = host.view()
            turn = {"turn": view["turn"]}
            moves = [
                {"type": t, "move": m, **turn}
                for m in view["moves"]
                for t in ("move", "ask-helper")
            ]
            right = command(
                **data.draw(st.sampled_from([*moves, *COMMANDS, {"type": "stop", **turn}]))
            )
            body = json.dumps(data.draw(st.just(right) | damaged(right)))
            if data.draw(st.booleans()):
                response = host.request("POST", "/commands", content=body)
                assert is_clear(response), response.text
                accepted = response.is_success
            else:
                socket.connection.send(body)
                socket.send({"type": "ping"})
                socket.next("pong")
                accepted = [m for m in socket.heard if m["type"] != "view"][-2]["type"] == "ack"
            assert accepted or host.view()["seq"] == view["seq"]


@pytest.mark.parametrize("upload", UPLOADS, ids=lambda upload: upload[0])
def test_each_upload_succeeds_when_undamaged(server, upload):
    response = server.http.post(upload[0], content=json.dumps(upload[1]))
    assert response.is_success, response.text


@settings(max_examples=250)
@given(st.one_of(st.tuples(st.just(path), damaged(body)) for path, body in UPLOADS))
def test_uploads(server, upload):
    response = server.http.post(upload[0], content=json.dumps(upload[1]))
    assert is_clear(response), response.text


@settings(max_examples=150)
@given(
    st.sampled_from(
        [
            "/static/{}",
            "/t/x{}",
            "/texts/da/{}.json",
            "/api/tables/x{}",
            "/api/tables/CODE/record?game={}",
            "/api/tables/CODE/invitation?page={}",
            "/api/tables/CODE/invitation?page=http://{}",
            "/api/tables/CODE/pictures/x{}/1.svg",
            "/PICTURES{}.svg",
            "/PICTURESTOP.svg?only={}",
        ]
    ),
    st.text(max_size=12),
)
def test_addresses(server, path, text):
    host, _ = server.seat("illusion")
    view = host.view()
    path = path.replace("CODE", host.code).replace("PICTURES", view["pictures"])
    path = path.replace("TOP", str(view["game"]["top"])).format(quote(text, safe=""))
    response = server.http.get(path, headers={"Authorization": f"Bearer {host.key}"})
    assert is_clear(response), response.text
