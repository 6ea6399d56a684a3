"""A backend says what it can do, and its routes refuse the rest."""

import pytest

from tests.serving import code_of


@pytest.fixture
def can(backend):
    return backend.http.get("/api/games").json()["can"]


def test_a_server_can_do_everything_and_a_tab_nothing(server, tab):
    assert server.http.get("/api/games").json()["can"] == ["invite", "rescue", "print-to-order"]
    assert tab.http.get("/api/games").json()["can"] == []


def test_only_a_backend_that_can_invite_gives_an_invitation(backend, can):
    answer = backend.open_table().request("GET", "/invitation?page=https://example.org/")
    assert answer.status_code == (200 if "invite" in can else 501)


def test_only_a_backend_that_can_rescue_looks_at_a_rescue_code(backend, can):
    answer = backend.open_table().request("POST", "/keys", json={"rescue": "AAAAA"})
    assert code_of(answer) == ((403, "wrong-rescue") if "rescue" in can else (501, "needs-server"))


def test_only_a_backend_that_can_print_to_order_reads_an_order(backend, can):
    answer = backend.http.post("/api/games/svineheld/print", json={"paper": "a0"})
    assert answer.status_code == (400 if "print-to-order" in can else 501)
