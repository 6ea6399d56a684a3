"""What a table may add to Svineheld: parts that are handed out, and bots that throw blind."""

import pytest

from spillebord.errors import Refusal
from spillebord.live import bots
from tests.live.world import Device


def spinning(server, names=("Ada",), act=1, **settings):
    settings = {"blind_bots": True, **settings}
    people = server.seat(
        "svineheld", names, ("normal", "easy"), options={"act": act}, settings=settings
    )
    server.play(people, stop=lambda view: view["game"]["phase"] == "bet")
    return people


def thrown(device):
    game = device.view()["game"]
    return [bet is not None for bet in (game["landing"] or game["last_spin"] or game)["bets"]]


@pytest.mark.parametrize(("blind", "bots_have_thrown"), [(False, True), (True, False)])
def test_waiting_shows_a_bots_chip_only_where_bots_are_not_blind(server, blind, bots_have_thrown):
    (ada,) = spinning(server, blind_bots=blind)
    server.wait(120)
    assert thrown(ada) == [False, bots_have_thrown, bots_have_thrown]


@pytest.mark.parametrize("act", [1, 2])
def test_blind_bots_throw_after_the_last_person_and_see_no_chip(server, monkeypatch, act):
    ada, bo = spinning(server, ("Ada", "Bo"), act)
    seen, choose = [], bots.Bots._choose

    def watched(self, table, running, decision):
        if decision.view.phase == "bet":
            seen.append(decision.view.bets)
        return choose(self, table, running, decision)

    monkeypatch.setattr(bots.Bots, "_choose", watched)
    ada.move(type="bet")
    server.wait(30)
    assert thrown(ada) == [True, False, False, False]
    bo.move(type="bet")
    server.wait(1.5)
    assert thrown(ada) == [True] * 4
    assert seen == [(None,) * 4] * 2


def test_blind_bots_throw_before_a_stop(server):
    (ada,) = spinning(server)
    ada.do("stop", turn=ada.view()["turn"])
    assert thrown(ada) == [False, True, True]


def test_blind_bots_throw_at_the_end_of_a_countdown_and_no_sooner(server):
    (ada,) = spinning(server, pace="lively")
    while ada.view()["game"]["phase"] == "bet":
        assert thrown(ada) == [False] * 3
        server.wait(0.25)
    assert thrown(ada) == [False, True, True]


def test_blind_bots_throw_before_a_real_tops_landing(server):
    (ada,) = spinning(server, real_top=True)
    ada.move(type="land", arc=0)
    assert thrown(ada) == [False, True, True]


def test_blind_bots_wait_for_nobody_once_a_bot_minds_the_last_person(server):
    (ada,) = spinning(server)
    ada.do("mind-seat", seat=ada.view()["seats"][0]["id"])
    server.wait(1.5)
    assert thrown(ada) == [True] * 3


def test_a_table_keeps_the_settings_that_it_was_opened_with_for_a_later_game(server):
    def opened(**settings):
        later = {"svineheld": settings}
        return Device(server, *server.run(server.tables.open("illusion", {}, {}, later)))

    host = opened(blind_bots=True)
    assert host.view()["table"]["game"] == "illusion"
    for name in ("Ada", "Bo"):
        host.do("sit", name=name)
    host.do("start", game="svineheld")
    assert host.view()["table"]["settings"]["blind_bots"]
    with pytest.raises(Refusal, match="deaf_bots"):
        opened(deaf_bots=True)


def test_dealt_parts_are_never_chosen_and_are_ordinary_takes_in_the_record(server):
    people = server.seat("svineheld", bots=("easy",), settings={"deal_parts": True})

    def is_over(view):
        assert view["game"]["phase"] != "take"
        return view["result"]

    scores = server.play(people, stop=is_over)["result"]["scores"]
    takers = [event["seat"] for event in people[0].record()["events"] if event["type"] == "take"]
    assert [takers.count(seat) for seat in range(3)] == scores


@pytest.mark.parametrize(("act", "settings"), [(1, {}), (2, {"deal_parts": True})])
def test_parts_are_chosen_unless_asked_and_always_in_act_2(server, act, settings):
    ada, _ = server.seat("svineheld", options={"act": act}, settings=settings)
    assert {move["type"] for move in ada.view()["moves"]} == {"take"}


@pytest.mark.parametrize(
    ("names", "has_child", "is_quick"),
    [(["Ada"], False, False), (["Ada", "Bo"], False, True), (["Ada", "Bo"], True, False)],
)
def test_the_automatic_pace_waits_only_for_one_person_or_a_young_child(
    server, names, has_child, is_quick
):
    red = {"arcs": [{"colour": "red", "pays": 2}] * 12, "unclear": 0}
    choices = {"options": {"wheel": red}, "settings": {"pace": "auto"}}
    ada, *_ = people = server.seat("svineheld", names, ["easy"], **choices)
    ada.do("set-helper", seat=ada.view()["seats"][0]["id"], helper=has_child)
    assert ada.view()["moves"][0]["type"] == "take"
    server.play(people, stop=lambda view: view["game"]["phase"] == "bet")
    ada.move(type="bet", colour="red")
    for other in people[1:] if has_child else ():
        other.move(type="bet", colour="blue")
    assert ("window" in ada.view()) == is_quick
    server.wait(12)
    # At that pace the top has not waited for Bo, and Ada has been handed her two parts.
    assert len(ada.view()["game"]["pigs"][0]) == (4 if is_quick else 2)


def test_a_game_can_be_started_with_other_options(server):
    ada, _ = server.seat("svineheld", start=False)
    assert ada.refused("start", options={"act": 3}) == "bad-options"
    ada.do("start", options={"act": 2})
    assert ada.view()["table"]["options"]["act"] == ada.view()["game"]["act"] == 2
