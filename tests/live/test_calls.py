"""Side calls in Illusion."""

import json

import pytest


def call(device, sound):
    return device.do("call", turn=device.view()["turn"], sound=sound)


def test_anyone_who_is_not_on_turn_calls_a_row_of_two_or_more(server):
    ada, bo, cy = server.seat(names="ABC")
    tv = ada.join()
    assert tv.refused("call", turn=tv.view()["turn"], sound=True) == "no-call"
    ada.move()
    turn = ada.view()["turn"]
    assert ["can_call" in device.view() for device in (ada, bo, cy, tv)] == [1, 0, 1, 1]
    assert bo.refused("call", turn=turn, sound=True) == "no-call"
    assert cy.refused("call", turn=turn - 1, sound=True) == "stale-turn"
    call(tv, True)
    call(tv, False)
    assert (tv.view()["my_call"], tv.view()["called"], tv.view()["turn"]) == (False, 1, turn)


def test_svineheld_has_no_calls(server):
    tv = server.seat("svineheld")[0].join()
    assert tv.refused("call", turn=tv.view()["turn"], sound=True) == "no-call"


def test_nobody_learns_a_call_or_whether_it_is_right_before_the_reveal(servers):
    def heard(sound):
        ada, bo, cy = servers().seat(names="ABC")
        with bo.live(screen=True) as rival, ada.join().live(screen=True) as tv:
            ada.move()
            call(cy, sound)
            own = cy.view() | {"my_call": None}
            bo.move(type="place")
        return json.dumps([rival.heard, tv.heard, own, cy.view()])

    assert heard(True) == heard(False)


@pytest.mark.parametrize("seed", range(6))
def test_the_reveal_tells_who_saw_it_and_the_evening_adds_up(servers, seed):
    server = servers(seed)
    devices = ada, bo = server.seat()
    yes, no = ada.join(), ada.join()
    for player in (ada, bo):
        player.move(type="place")
        call(yes, True)
        call(no, False)
    ada.move(type="doubt")
    server.restart()
    view = ada.view()
    settled = view["game"]["last_round"]
    laid = zip(settled["row"], settled["shares"], strict=True)
    first = [share for card, share in laid if card["order"] < 2]
    sound = [first == sorted(first), not settled["breaks"]]
    told = {eye["device"]: eye for eye in view["last_calls"]}
    final = {"sound": True, "right": sound[1]}
    assert told[2] == {"device": 2, "right": sum(sound), "made": 2, "final": final}
    assert (told[3]["right"], told[3]["final"]["right"]) == (2 - sum(sound), not sound[1])
    assert view["eyes"][0]["right"] == max(sum(sound), 2 - sum(sound))
    over = server.play(devices)
    assert "last_calls" not in over
    assert "call" not in json.dumps(ada.record()["events"])
    ada.do("start", starter=0)
    ada.move()
    call(yes, True)
    ada.do("end-game")
    assert ada.view()["eyes"] == view["eyes"]
