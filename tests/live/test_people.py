"""A person is known by a lasting id, whatever their name, seat or device."""

import json

import pytest

from spillebord.live.presence import GRACE
from spillebord.live.results import Wording, results_csv
from spillebord.live.review import review
from spillebord.table.refusals import BadKey, TooManyKeys
from tests.live.test_teams import joined, teams


def ids(device):
    return {person["name"]: person["id"] for person in device.view()["people"]}


def test_a_person_keeps_her_id_through_teams_renames_hand_overs_and_a_restart(server):
    host, bo = server.seat(start=False)
    cy, spare = host.join(), host.join()
    cy.do("wait-for-seat", name="Cy")
    assert [{**person, "may": 0} for person in host.view()["people"]] == [
        {"id": "p1", "name": "Ada", "device": 0, "seat": "s1", "may": 0},
        {"id": "p2", "name": "Bo", "device": 1, "seat": "s2", "may": 0},
        {"id": "p3", "name": "Cy", "device": 2, "may": 0},
    ]
    cy.do("join-team", seat="s2", name="Cy")
    cy.do("sit", name="Cy")
    bo.do("rename", seat="s2", name="Bob")
    host.do("deal-teams", teams=2)
    host.do("hand-over", person="p3", device=3)
    spare.do("leave", person="p3")
    spare.do("sit", name="Cy")
    server.restart()
    assert ids(host) == {"Ada": "p1", "Bob": "p2", "Cy": "p4"}


def test_sitting_twice_under_one_name_gives_two_seats(server):
    tablet = server.open_table()
    for _ in range(2):
        tablet.do("sit", name="Emma")
    assert (teams(tablet.view()), tablet.view()["mine"]) == ([["Emma"], ["Emma"]], [0, 1])


@pytest.mark.parametrize(
    "answer",
    [
        {"type": "answer", "requests": ["r1"], "yes": True},
        {"type": "hand-over", "person": "p3", "device": 3},
        {"type": "hand-over", "seat": "s1", "device": 3},
    ],
)
def test_a_teammate_whose_phone_dies_says_who_he_is_and_only_he_moves(server, answer):
    ada, cy = devices = server.seat("svineheld", ["Ada", "Cy"], start=False, options={"act": 2})
    dead, borrowed = joined(ada, "s1", "Bo"), ada.join()
    ada.do("start")
    server.play(devices, stop=lambda view: view["game"]["phase"] == "hide")
    ada.move(colour="red")
    borrowed.do("claim-seat", person=ids(ada)["Bo"])
    assert [(r["kind"], r["name"]) for r in ada.view()["requests"]] == [("claim", "Bo")]
    assert cy.refused(**answer) == borrowed.refused(**answer) == "not-your-seat"
    ada.do(**answer)
    view = ada.view()
    assert view["seats"][0]["members"] == [
        {"name": "Ada", "device": 0},
        {"name": "Bo", "device": 3},
    ]
    assert [d.view()["game"]["hidden"][0] for d in (ada, borrowed, dead)] == ["red", "red", None]
    assert "requests" not in view


def test_a_namesake_on_the_same_tablet_stays_in_her_team_when_the_other_inherits_a_seat(server):
    host, bob = server.seat(names=["Ann", "Bob"], start=False)
    tablet = joined(host, "s1", "Emma")
    tablet.do("join-team", seat="s2", name="Other")
    tablet.do("rename", person=ids(host)["Other"], name="Emma")
    bob.do("leave", name="Bob")
    assert teams(host.view()) == [["Ann", "Emma"], ["Emma"]]
    tablet.do("leave", person="p3")
    assert teams(host.view()) == [["Ann"], ["Emma"]]


def test_after_a_name_is_removed_each_who_comes_on_that_tablet_is_a_new_person(server):
    host, tablet = server.seat(names=["Ada", "Rude"], start=False)
    host.do("remove-name", person="p2")
    tablet.do("join-team", seat="s1", name="Eva")
    tablet.do("wait-for-seat", name="Ida")
    view = host.view()
    assert teams(view) == [["Ada", "#2.2"], ["#2"]]
    assert view["table"]["waiting"] == [{"name": "#2.3", "device": 1}]
    assert tablet.refused("rename", person="p3", name="Eva") == "name-was-removed"
    assert "rename" not in tablet.view()["may"]
    host.do("rename", person="p3", name="Eva")
    assert teams(host.view())[0] == ["Ada", "Eva"]


def test_a_teammate_renames_herself_and_nobody_else(server):
    host, bo = server.seat(start=False)
    cy = joined(host, "s2", "Cy")
    cy.do("rename", person="p3", name="Kai")
    assert cy.refused("rename", person="p2", name="X") == "not-your-seat"
    assert bo.refused("rename", person="p3", name="X") == "not-your-seat"
    assert teams(host.view()) == [["Ada"], ["Bo", "Kai"]]


@pytest.mark.parametrize(
    ("type", "fields", "code"),
    [
        ("leave", {}, "bad-request"),
        ("remove-name", {"name": "Bo"}, "bad-request"),
        ("leave", {"person": "p9"}, "no-such-person"),
        ("leave", {"person": "p2"}, "not-your-seat"),
        ("remove-person", {"person": "p2", "name": "Ada"}, "no-such-person"),
        ("hand-over", {"person": "p2", "seat": "s1", "device": 0}, "no-such-person"),
    ],
)
def test_a_command_must_name_one_person(server, type, fields, code):
    assert server.seat(start=False)[0].refused(type, **fields) == code


@pytest.mark.parametrize("game", ["illusion", "illusion-together"])
def test_a_name_that_is_removed_after_the_games_is_gone_from_all_that_is_given_out(server, game):
    devices = host, bo = server.seat(game, ["Ada", "Rude"], start=False)
    joined(host, "s1", "Ruder")
    for name in ("Rude", "Rudest"):
        host.do("rename", seat="s2", name=name)
        host.do("start")
        server.play(devices)
    for person in ("p2", "p3"):
        host.do("remove-name", person=person)
    server.restart()
    for number in (1, 2):
        record = json.dumps(host.record(number)).encode()
        given = (
            record + review(record) + results_csv(host.finished(number), Wording.asked({}, "en"))
        )
        assert b"Rude" not in given + json.dumps([host.view(), bo.view()]).encode()
        assert host.record(number)["seats"] == ["Ada", "#2"]
    host.do("rename", person="p2", name="Bo")
    host.do("start")
    server.play(devices)
    assert host.record()["seats"] == ["Ada", "Bo"]


def test_one_command_clears_last_weeks_class_and_frees_its_keys(servers):
    server = servers(keys_per_table=32)
    teacher = server.open_table("illusion-together")
    stays = teacher.join()
    stays.do("sit", name="Assistant")
    for lesson in range(3):
        pupils = [teacher.join() for _ in range(30)]
        for number, pupil in enumerate(pupils):
            pupil.do("sit", name=f"P{number}")
        assert pupils[0].view()["device"] == 2 + 30 * lesson
        with pytest.raises(TooManyKeys):
            teacher.join()
        with stays.live():
            server.wait(GRACE + 1)
            teacher.do("clear-absent")
        assert teams(teacher.view()) == [["Assistant"]]
        with pytest.raises(BadKey):
            pupils[0].view()
    assert teacher.refused("pass-host", device=2) == "no-such-device"


def test_clearing_leaves_a_team_to_those_who_are_here_and_bots_their_seats(server):
    host, _ = server.seat(bots=["easy"], start=False)
    with joined(host, "s2", "Cy").live():
        server.wait(GRACE + 1)
        host.do("clear-absent")
    assert teams(host.view()) == [["Ada"], ["Cy"], ["Pixel"]]
