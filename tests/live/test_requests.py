"""Knocks, claims and requests to join a team."""

import pytest

from spillebord.table.decide.requests import MOST_KNOCKS
from spillebord.table.refusals import NotLetIn, TableLocked, TooManyKeys
from tests.live.test_teams import joined, teams


def asked(device):
    return [request["id"] for request in device.view().get("requests", [])]


@pytest.fixture
def locked(server):
    host = server.open_table()
    host.do("lock", locked=True)
    return host


@pytest.fixture
def all_ask(server):
    """The host, the second seat's holder, and those who claim, join and knock."""
    host, bo = server.seat()
    claims, joins, knocks = host.join(), joined(host, "s2", "Cy"), host.join()
    claims.do("claim-seat", seat="s2")
    host.do("lock", locked=True)
    knocks.do("knock", name="Di")
    return host, bo, claims, joins, knocks


def test_all_kinds_are_one_list_and_each_says_who_may_answer(all_ask):
    host, bo, claims, *_ = all_ask
    assert [{**request, "may": 0} for request in host.view()["requests"]] == [
        {
            "id": "r1",
            "kind": "join",
            "device": 3,
            "name": "Cy",
            "person": "p3",
            "seat": "s2",
            "may": 0,
        },
        {
            "id": "r2",
            "kind": "claim",
            "device": 2,
            "name": "Bo",
            "person": "p2",
            "seat": "s2",
            "may": 0,
        },
        {"id": "r3", "kind": "knock", "device": 4, "name": "Di", "may": 0},
    ]
    assert ["answer" in request["may"] for request in bo.view()["requests"]] == [True, True, False]
    assert [request["may"] for request in claims.view()["requests"]] == [[], ["withdraw"], []]
    assert bo.refused("answer", requests=["r1", "r3"], yes=True) == "not-your-seat"


def test_one_yes_grants_every_kind(all_ask):
    host, bo, claims, joins, knocks = all_ask
    host.do("answer", requests=[*asked(host), "r9"], yes=True)
    assert [device.view()["mine"] for device in (bo, claims, joins)] == [[], [1], [1]]
    knocks.do("wait-for-seat", name="Di")
    assert host.refused("answer", requests=["r1"], yes=True) == "no-such-request"


@pytest.mark.parametrize("is_withdrawn", [False, True])
def test_a_request_that_is_refused_or_taken_back_leaves_all_as_it_was(all_ask, is_withdrawn):
    host, _, claims, joins, knocks = all_ask
    if is_withdrawn:
        for device, request in zip((joins, claims, knocks), asked(host), strict=True):
            assert host.refused("withdraw", request=request) == "not-your-seat"
            device.do("withdraw", request=request)
    else:
        host.do("answer", requests=asked(host), yes=False)
    view = host.view()
    assert (asked(host), teams(view), len(view["people"])) == ([], [["Ada"], ["Bo"]], 2)
    told = [notice["kind"] for d in all_ask for notice in d.view().get("notices", [])]
    assert told == ([] if is_withdrawn else ["claim-refused", "join-refused", "knock-refused"])
    assert ("knock" in knocks.view()["may"]) == is_withdrawn


def test_of_two_who_claim_one_person_the_first_gets_her(server):
    host, _ = server.seat()
    first, second = host.join(), host.join()
    for device in (first, second):
        device.do("claim-seat", person="p2")
    host.do("answer", requests=asked(host), yes=True)
    assert (first.view()["mine"], second.view()["mine"], asked(host)) == ([1], [], [])


def test_a_claim_goes_with_the_person_who_leaves(server):
    host, _ = server.seat()
    cy = joined(host, "s1", "Cy")
    host.join().do("claim-seat", person="p3")
    cy.do("leave", person="p3")
    assert asked(host) == []


def test_a_class_knocks_and_is_let_in_at_once(locked):
    pupils = [locked.join(knock=f"P{number}") for number in range(40)]
    assert len(locked.view()["table"]["knocks"]) == 40
    locked.do("answer", requests=asked(locked), yes=True)
    assert all("sit" in pupil.view()["may"] for pupil in pupils)


def test_a_device_from_before_the_lock_knocks_while_it_watches_but_not_after_a_no(server):
    host = server.open_table()
    early = host.join()
    assert early.refused("knock", name="Bo") == "not-offered"
    host.do("lock", locked=True)
    for name in ("Bo", "Bob"):
        early.do("knock", name=name)
    assert early.view()["table"]["knocks"] == [{"device": 1, "name": "Bob"}]
    host.do("answer-knock", device=1, let_in=False)
    assert early.refused("knock", name="Bo") == early.refused("sit", name="Bo") == "table-locked"


def test_a_device_that_knocks_sees_nothing_until_the_host_lets_it_in(locked):
    guest = locked.join(knock="Bo")
    with pytest.raises(NotLetIn):
        guest.view()
    assert locked.view()["table"]["knocks"] == [{"device": 1, "name": "Bo"}]
    assert locked.refused("pass-host", device=1) == "no-such-device"
    locked.do("answer-knock", device=1, let_in=True)
    guest.do("sit", name="Bo")
    assert ("knocks" in guest.view()["table"], guest.view()["table"]["locked"]) == (False, True)
    assert locked.refused("answer-knock", device=1, let_in=False) == "no-such-device"


def test_a_device_that_is_turned_away_stays_out_until_the_table_is_unlocked(locked):
    stranger = locked.join(knock="Eve")
    locked.do("answer-knock", device=1, let_in=False)
    with pytest.raises(TableLocked):
        stranger.view()
    locked.do("lock", locked=False)
    assert stranger.view()["device"] == 1
    assert locked.join(knock="Cy").view()["device"] == 2


def test_a_rescue_lets_in_a_device_that_knocks(locked):
    guest = locked.join(knock="Bo")
    guest.rescue()
    assert guest.view()["table"]["host"] == 1


def test_only_so_many_knock_at_a_time(locked):
    for _ in range(MOST_KNOCKS):
        locked.join(knock="Eve")
    with pytest.raises(TooManyKeys):
        locked.join(knock="Eve")
