"""What a guest who has come through a relay may ask of a tab's engine."""

import asyncio

import pytest

from spillebord.browser import engine, guests, jobs
from spillebord.browser.guests import Guests
from spillebord.live.routes.exchange import Answer
from spillebord.live.routes.refusals import Busy
from tests.serving import Client

CODE = "BCDFGHJKLMPR"


@pytest.fixture
def guest(tab):
    tab.next_code(CODE)
    assert tab.open_table().code == CODE
    with tab.as_guest_of(CODE) as http:
        yield Client(http, CODE, http.post(f"/api/tables/{CODE}/keys").json()["key"])


def test_a_guest_plays_and_gets_a_games_services(guest):
    guest.do("sit", name="Bo")
    assert guest.view()["mine"] == [0]
    assert guest.http.post("/api/games/illusion/practice").is_success


def test_a_guest_reaches_no_other_table_and_opens_none(tab, guest):
    other = tab.open_table().code
    asked = [
        ("POST", f"/api/tables/{other}/keys"),
        ("POST", f"/api/tables/{CODE}%2F..%2F{other}/keys"),
        ("POST", f"/api/tables/{CODE}X/keys"),
        ("POST", "/api/tables"),
        ("POST", "/api/review"),
    ]
    for method, path in asked:
        answer = guest.http.request(method, path, json={})
        assert answer.json()["error"]["code"] == "not-found", path


def test_guests_have_a_servers_limits_and_the_host_has_none(tab, guest):
    def refusals(http):
        wrong = {"Authorization": "Bearer wrong"}
        answers = [http.get(f"/api/tables/{CODE}", headers=wrong) for _ in range(601)]
        return {answer.json()["error"]["code"] for answer in answers}

    assert refusals(guest.http) == {"bad-key", "too-many-wrong-codes"}
    assert refusals(tab.http) == {"bad-key"}
    assert guest.send("sit", name="x" * 20_000).json()["error"]["code"] == "too-large"


def test_a_socket_that_sends_faster_than_it_is_heard_is_closed(tab, guest):
    assert tab.answers_to_flood(guest, 2 * engine.MOST_UNHEARD) == engine.MOST_UNHEARD


class Slow:
    """Routes whose every answer takes two seconds, on a clock that only they and sleep move."""

    def __init__(self):
        self.now, self.began = 0, []

    def monotonic(self):
        return self.now

    async def sleep(self, seconds):
        self.now += seconds

    async def answer(self, request):
        self.began.append(self.now)
        await asyncio.sleep(0)
        self.now += 2
        return Answer(b"")


def test_slow_requests_get_half_of_the_time_and_only_so_many_wait():
    async def ask_all():
        asked = engine._request("GET", f"api/tables/{CODE}/review", "", b"", None)
        answering = Guests(slow, slow)
        requests = [answering.answer(CODE, asked) for _ in range(guests.MOST_WAITING + 1)]
        return await asyncio.gather(*requests, return_exceptions=True)

    slow = Slow()
    answers = asyncio.run(ask_all())
    assert slow.began[:3] == [0, 4, 8]
    assert [type(answer) for answer in answers[-2:]] == [Answer, Busy]


def test_a_review_that_all_ask_for_is_made_once(monkeypatch):
    async def ask_all():
        return [await browser.run(review, record) for record in ("a", "a", "b")]

    def review(record):
        made.append(record)
        return record.upper()

    made = []
    monkeypatch.setattr(jobs, "_MADE_ONCE", {review})
    browser = jobs.BrowserJobs(None)
    assert (asyncio.run(ask_all()), made) == (["A", "A", "B"], ["a", "b"])
