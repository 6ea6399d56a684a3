"""Guesses at a code are bounded, and what a device does with its own old tables is no guess."""

import pytest

from spillebord.table.limits import Limits
from tests.serving import Client, code_of

GUESSES = 3
GONE, TOO_MANY = (404, "no-such-table"), (429, "too-many-wrong-codes")
KEYED_ROUTES = [
    ("GET", ""),
    ("DELETE", ""),
    ("POST", "/commands"),
    *(("GET", f"/{name}") for name in ("invitation", "record", "review", "awards")),
    *(("GET", f"/{name}.csv") for name in ("results", "answers")),
    *(("GET", "/cards"), ("GET", "/cards/1"), ("POST", "/cards")),
]


@pytest.fixture
def server(servers):
    return servers(wrong_codes_per_hour=GUESSES)


def test_own_keys_to_a_table_that_is_gone_cost_nothing(server):
    host = server.open_table()
    guest, rescuer = host.join(), host.join(rescue=server.rescue_code)
    rescuer.request("DELETE")
    for client in (host, guest, rescuer, Client(server.http, host.code.lower(), host.key)):
        assert len(client.key) == 32
        assert {code_of(client.request(*route)) for route in KEYED_ROUTES} == {GONE}
        with client.live() as socket:
            assert socket.next("error")["error"]["code"] == "no-such-table"
    assert code_of(Client(server.http, "AAAAA", "older").request("GET")) == GONE
    assert server.open_table().join().view()


@pytest.mark.parametrize("route", KEYED_ROUTES, ids=" ".join)
def test_a_key_buys_only_so_many_guesses_and_keeps_nobody_from_joining(server, route):
    host, other = server.open_table(), server.open_table()
    wrong, right = (Client(server.http, code, other.key) for code in ("AAAAA", host.code))
    assert [code_of(wrong.request(*route)) for _ in range(GUESSES)] == [GONE] * GUESSES
    assert [code_of(client.request(*route)) for client in (wrong, right)] == [TOO_MANY] * 2
    assert host.join().view()


def test_guesses_over_a_socket_are_bounded_whatever_the_key_is_made_of(server):
    heard = []
    for key in ("older", "blå", "x" * 32, "older"):
        with Client(server.http, "AAAAA", key).live() as socket:
            heard.append(socket.next("error")["error"]["code"])
    assert heard == ["no-such-table"] * GUESSES + ["too-many-wrong-codes"]


def test_pictures_that_are_gone_count_as_requests_and_not_as_guesses(servers):
    server = servers(wrong_codes_per_hour=1, errands_per_minute=3)
    host, _ = server.seat("illusion")
    answers = [server.http.get("/api/tables/AAAAA/pictures/old/0.svg") for _ in range(4)]
    assert list(map(code_of, answers)) == [GONE] * 3 + [(429, "busy")]
    view = host.join().view()
    assert server.http.get(f"/{view['pictures']}{view['game']['top']}.svg").is_success


def test_a_tabs_own_page_is_held_to_no_limit(tab):
    tries = range(Limits().wrong_codes_per_hour + 1)
    assert {code_of(tab.http.post("/api/tables/AAAAA/keys")) for _ in tries} == {GONE}
