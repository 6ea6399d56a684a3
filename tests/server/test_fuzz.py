"""No input gives a 500 or a traceback, and what is refused changes nothing."""

import json
from random import Random
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spillebord.games.registry import NAMES
from tests.fuzz import damaged
from tests.games.test_files import ILLUSION, SVINEHELD, WHEEL
from tests.live.any_command import KINDS, any_command
from tests.serving import command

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


@pytest.fixture
def server(servers):
    return servers(wrong_codes_per_hour=100_000, tables_per_hour=100_000)


def is_clear(response):
    return response.is_success or (response.is_client_error and response.json()["error"]["message"])


@pytest.mark.parametrize("type", KINDS)
@settings(max_examples=12)
@given(game=st.sampled_from(NAMES), start=st.booleans(), data=st.data())
def test_commands(server, type, game, start, data):
    host, _ = server.seat(game, start=start)
    view = host.view()
    right = command(**any_command(Random(data.draw(st.integers(0, 9))), view, type))
    if type == "configure":
        right |= {"game": "svineheld", "options": {"act": 2, "wheel": WHEEL}}
    body = json.dumps(data.draw(damaged(right)))
    response = host.request("POST", "/commands", content=body)
    assert is_clear(response), response.text
    with host.live() as socket:
        socket.connection.send(body)
        socket.send({"type": "ping"})
        socket.next("pong")
    answer = [message for message in socket.heard if message["type"] != "view"][-2]
    assert answer["type"] == ("ack" if response.is_success else "error")
    assert response.is_success or host.view()["seq"] == view["seq"]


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
