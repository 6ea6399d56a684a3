"""Own cards at a table, whatever carries them."""

import json

import pytest

from spillebord.games.record import replay
from tests.illusion.painted import band, scribble
from tests.serving import code_of

OWN = {"own_cards": True}
BANDS = [band("r", 350), band("r", 0), band("y", 35), band("g", 245), band("b", 70)]


def add(client, cells, **more):
    return client.request("POST", "/cards", json={"cells": cells, **more})


def own_backs(record):
    styles = [card["drawing"]["style"] for card in record["deck"]]
    count = styles.count("own")
    assert styles[:count] == ["own"] * count
    return sorted((c["red"], c["yellow"], c["green"], c["blue"]) for c in record["deck"][:count])


@pytest.mark.parametrize("game", ["illusion", "illusion-together"])
def test_own_cards_come_first_as_they_were_painted_and_are_in_the_record(backend, game):
    clients = host, guest = backend.seat(game, bots=["expert"], settings=OWN, start=False)
    answers = [add(guest, cells) for cells in BANDS]
    assert [(a.status_code, a.json()) for a in answers] == [(201, {"card": n}) for n in range(1, 6)]
    assert (host.view()["own_cards"], host.view()["can_add_card"]) == (5, True)
    host.do("start")
    assert code_of(add(guest, BANDS[0])) == (409, "game-running")
    view = host.view()
    assert list(view["painters"].values()) == ["p2", "p2"]
    assert "<svg" in backend.http.get(f"/{view['pictures']}{next(iter(view['painters']))}.svg").text

    result = backend.play(clients)["result"]
    record = host.record()
    assert own_backs(record) == [
        (0, 0, 0, 0),
        (0, 0, 0, 20),
        (0, 0, 70, 0),
        (0, 10, 0, 0),
        (100, 0, 0, 0),
    ]
    assert list(replay(json.dumps(record).encode()).result.scores) == result["scores"]
    assert host.request("GET", "/review").json()["result"] == result


def test_only_the_host_looks_the_cards_over_and_sees_no_share(backend):
    host, guest = backend.seat("illusion", start=False)
    add(guest, scribble(10))
    assert host.request("GET", "/cards").json() == {"cards": [{"card": 1, "person": "p2"}]}
    assert list(host.request("GET", "/cards/1").json()) == ["picture"]
    for path in ("/cards", "/cards/1"):
        assert code_of(guest.request("GET", path)) == (403, "not-host")
    host.do("remove-card", card=1)
    assert code_of(host.request("GET", "/cards/1")) == (404, "not-found")
    assert "own_cards" not in host.view()


def test_a_card_that_is_sent_again_under_its_id_lies_there_once(backend):
    host, guest = backend.seat("illusion", start=False)
    sent = [add(c, BANDS[0], id="a").json()["card"] for c in (guest, guest, host)]
    assert (sent, host.view()["own_cards"]) == ([1, 1, 2], 2)
    host.do("remove-card", card=1)
    add(guest, BANDS[0], id="a")
    assert host.view()["own_cards"] == 1


def test_a_bad_card_is_refused_and_changes_nothing(backend):
    host, guest = backend.seat("illusion", start=False)
    stranger = host.join()
    host.do("lock", locked=True)
    before = host.view()["seq"]
    for answer, refusal in (
        (add(guest, band("x", 1)), (400, "bad-card")),
        (add(guest, ["r." * 125, ".r" * 125] * 175), (400, "too-intricate")),
        (add(guest, BANDS[0] * 2), (413, "too-large")),
        (add(guest, "r"), (400, "bad-request")),
        (add(guest, BANDS[0], person="p1"), (403, "not-your-seat")),
        (add(stranger, BANDS[0]), (403, "table-locked")),
    ):
        assert code_of(answer) == refusal
    assert host.view()["seq"] == before
    assert add(guest, BANDS[0]).status_code == 201


def test_a_device_has_a_card_measured_with_no_table(backend):
    measured = backend.http.post("/api/games/illusion/card", json={"cells": BANDS[3]}).json()
    assert measured["shares"] == {"red": 0, "yellow": 0, "green": 70, "blue": 0}
    refused = backend.http.post("/api/games/svineheld/card", json={"cells": BANDS[3]})
    assert code_of(refused) == (404, "not-found")
