"""Teams, and people who wait for a seat."""

import json
from contextlib import ExitStack

import pytest


def teams(view):
    return [[m["name"] for m in seat.get("members", [seat])] for seat in view["seats"]]


def joined(host, seat, name):
    device = host.join()
    device.do("join-team", seat=seat, name=name)
    return device


def test_teammates_share_a_seat_and_the_first_to_confirm_moves(server):
    host, bo = server.seat(start=False)
    cy = joined(host, "s1", "Cy")
    host.do("start", starter=0)
    view = cy.view()
    assert view["seats"][0]["members"] == [
        {"name": "Ada", "device": 0},
        {"name": "Cy", "device": 2},
    ]
    assert (view["mine"], view["moves"]) == ([0], host.view()["moves"])
    cy.move(at=1)
    assert host.refused("move", turn=view["turn"], move=view["moves"][0]) == "stale-turn"
    assert server.play([cy, bo])["result"]


def test_a_stranger_cannot_walk_into_a_team_or_learn_its_chip_in_mid_game(server):
    devices = host, bo, cy = server.seat("svineheld", "ABC", options={"act": 2})
    server.play(devices, stop=lambda view: view["game"]["phase"] == "hide")
    bo.move(colour="red")
    eve, answer = joined(host, "s2", "Eve"), {"seat": "s2", "device": 3, "name": "Eve"}
    assert (eve.view()["mine"], eve.view()["game"]["hidden"]) == ([], [None] * 3)
    assert bo.view()["table"]["waiting"] == [answer]
    for other in (eve, cy):
        assert other.refused("answer-join", **answer, let_in=True) == "not-your-seat"
    assert cy.refused("answer-join", **answer | {"seat": "s3"}, let_in=True) == "no-such-person"
    assert cy.refused("join-team", seat="s2", name="C") == "game-running"
    bo.do("answer-join", **answer, let_in=False)
    assert "waiting" not in eve.view()["table"]
    eve.do("join-team", seat="s2", name="Eve")
    bo.do("answer-join", **answer, let_in=True)
    assert (eve.view()["mine"], eve.view()["game"]["hidden"]) == ([1], [None, "red", None])


def test_a_holder_adds_someone_on_the_same_phone_in_mid_game(server):
    _, bo = server.seat()
    bo.do("join-team", seat="s2", name="Cy")
    assert (teams(bo.view())[1], bo.view()["mine"]) == (["Bo", "Cy"], [1])


def test_a_bots_seat_and_a_locked_table_take_no_teammate(server):
    (host,) = server.seat(names=["Ada"], bots=["easy"], start=False)
    late = host.join()
    assert late.refused("join-team", seat="s2", name="Bo") == "seat-is-bot"
    host.do("lock", locked=True)
    assert late.refused("join-team", seat="s1", name="Bo") == "table-locked"
    assert late.refused("wait-for-seat", name="Bo") == "table-locked"


def test_a_person_moves_between_a_seat_a_team_and_the_queue(server):
    host, bo = server.seat(start=False)
    cy = joined(host, "s2", "Cy")
    bo.do("join-team", seat="s1", name="Bo")
    assert (teams(bo.view()), cy.view()["seats"][1]["device"]) == ([["Ada", "Bo"], ["Cy"]], 2)
    cy.do("join-team", seat="s1", name="Cy")
    bo.do("sit", name="Bo")
    assert teams(bo.view()) == [["Ada", "Cy"], ["Bo"]]
    host.do("start")
    assert bo.refused("leave", name="Bo") == "game-running"
    assert bo.refused("leave", name="Cy") == "no-such-person"
    host.do("remove-person", device=2, name="Cy")
    assert (teams(cy.view()), cy.view()["mine"]) == ([["Ada"], ["Bo"]], [])


@pytest.mark.parametrize(("people", "count"), [(8, 4), (26, 4), (40, 3), (3, 3)])
def test_the_host_deals_everyone_into_even_teams(server, people, count):
    (host,) = server.seat(names=["P0"], bots=["easy"], start=False)
    phones = [host.join() for _ in range(people - 1)]
    for number, phone in enumerate(phones, start=1):
        phone.do("wait-for-seat", name=f"P{number}")
    assert host.refused("deal-teams", teams=0) == "bad-request"
    host.do("deal-teams", teams=count)
    bot, *dealt = teams(view := host.view())
    assert (bot, len(dealt), "waiting" in view["table"]) == (["Pixel"], count, False)
    assert max(map(len, dealt)) - min(map(len, dealt)) <= 1
    assert sorted(name for team in dealt for name in team) == sorted(f"P{n}" for n in range(people))
    assert len({seat["badge"] for seat in view["seats"]}) == count + 1
    assert all(len(phone.view()["mine"]) == 1 for phone in phones)
    server.restart()
    assert host.view()["seats"] == view["seats"]


def test_a_table_has_room_for_forty_people_and_the_games_seats(server):
    host, _ = server.seat(start=False)
    for number in range(38):
        host.do("join-team", seat="s1", name=f"P{number}")
    for type, more in (("sit", {}), ("wait-for-seat", {}), ("join-team", {"seat": "s2"})):
        assert host.refused(type, name="One more", **more) == "table-full"
    assert host.refused("deal-teams", teams=6) == "table-full"


def test_latecomers_leave_the_winner_on_screen_and_are_seated_in_order(server):
    devices = host, *_ = server.seat(names="ABC")
    late = [host.join() for _ in range(3)]
    late[0].do("wait-for-seat", name="D")
    joined(host, "s2", "Unanswered")
    result = server.play(devices)["result"]
    for device, name in zip(late, "DEF", strict=True):
        device.do("wait-for-seat", name=name)
    joined(host, "s1", "G")
    assert host.view()["result"] == result
    host.do("start")
    assert teams(host.view()) == [["A", "G"], ["B", "Unanswered"], ["C"], ["D"], ["E"]]
    assert [device.view()["mine"] for device in late] == [[3], [4], []]
    assert host.view()["table"]["waiting"] == [{"name": "F", "device": 5}]


def test_those_who_wait_count_towards_the_least_seats(server):
    (host,) = server.seat(names=["Ada"], start=False)
    host.join().do("wait-for-seat", name="Bo")
    host.do("start", starter=1)
    assert host.view()["game"]["on_turn"] == 1


def test_a_team_is_away_only_when_all_its_phones_are(server):
    host, _ = server.seat(start=False)
    cy = joined(host, "s2", "Cy")
    with host.live() as socket:
        with cy.live():
            server.wait(10)
            assert socket.view["away"] == []
        server.wait(10)
        assert socket.view["away"] == [1]


def test_a_rude_name_is_gone_for_good_and_its_owner_plays_on(server):
    host, bo = server.seat(names=["Ada", "Rude"], start=False)
    cy = joined(host, "s1", "Ruder")
    host.do("start")
    host.do("remove-name", device=1, name="Rude")
    host.do("remove-name", device=2, name="Ruder")
    assert bo.refused("rename", seat="s2", name="Rude") == "name-was-removed"
    cy.do("wait-for-seat", name="Rudest")
    assert "Rude" not in json.dumps(host.view())
    assert teams(host.view()) == [["Ada", "#3"], ["#2"]]
    host.do("rename", seat="s2", name="Bo")
    assert server.play([bo, cy])["seats"][1]["name"] == "Bo"


@pytest.mark.parametrize(("game", "is_public"), [("svineheld", False), ("illusion", True)])
def test_only_teammates_screens_see_what_is_being_tried_in_secret(server, game, is_public):
    host, bo = server.seat(game, start=False)
    cy, tv = joined(host, "s1", "Cy"), host.join()
    host.do("start", starter=0)
    view = host.view()
    tried = {"turn": view["turn"], "seat": 0, "move": view["moves"][1]}
    with ExitStack() as stack:
        mine, mates, rivals, tvs = (
            stack.enter_context(device.live(screen=True)) for device in (host, cy, bo, tv)
        )
        program = stack.enter_context(cy.live())
        rivals.say("try", **tried)
        mine.say("try", **tried | {"turn": 0})
        mine.say("try", **tried | {"move": view["moves"][1] | {"seat": 1}})
        mine.say("try", **tried)
    assert mates.of_type("trying") == [{"type": "trying", "device": 0, **tried}]
    assert not any(socket.of_type("trying") for socket in (mine, program))
    assert rivals.of_type("trying") == tvs.of_type("trying") == mates.of_type("trying") * is_public
    assert host.view()["seq"] == view["seq"]


def test_reactions_reach_every_screen_are_limited_and_can_be_turned_off(server):
    host, bo = server.seat()
    seq = host.view()["seq"]
    with host.join().live(screen=True) as tv, bo.live() as phone:
        for _ in range(9):
            phone.say("react", reaction="wow")
        assert tv.of_type("reaction") == [{"type": "reaction", "device": 1, "reaction": "wow"}] * 4
        phone.say("react", reaction="Any text")
        assert (len(phone.of_type("error")), tv.view["seq"]) == (1, seq + 1)
        server.wait(3)
        phone.say("react", reaction="clap")
        host.do("allow-reactions", allowed=False)
        server.wait(10)
        phone.say("react", reaction="clap")
        assert (len(tv.of_type("reaction")), tv.view["table"]["reactions_off"]) == (5, True)
