"""Who sits where, and what happens when phones come and go."""

import pytest

from spillebord.live.presence import GRACE
from spillebord.table.refusals import TableLocked

BLANK = ["\u3164", "\u2800 \u2800", "\uffa0\u200d", "\U000e0041", "\ufe0f", "\u2065", "\u20dd"]


def test_a_seat_is_handed_over_and_the_old_key_no_longer_moves(server):
    host, dead = server.seat("svineheld")
    borrowed, view = host.join(), dead.view()
    borrowed.do("claim-seat", seat="s2")
    (claim,) = host.view()["table"]["claims"]
    assert borrowed.refused("hand-over", **claim) == "not-your-seat"
    host.do("hand-over", **claim)
    assert dead.refused("move", turn=view["turn"], move=view["moves"][0]) == "not-your-seat"
    assert (dead.view()["mine"], borrowed.view()["mine"]) == ([], [1])
    assert host.view()["table"]["claims"] == []
    borrowed.move()


def test_names_stay_as_typed_and_twins_differ(server):
    for names in (["Søren", "Åse", "👩‍👩‍👧", "<b>Bo</b>", "=1+1"], ["Bo", "Bo"]):
        devices = server.seat("illusion", names=names)
        seats = server.play(devices)["seats"]
        assert [seat["name"] for seat in seats] == devices[0].record()["seats"] == names
        assert len({seat["badge"] for seat in seats}) == len({s["id"] for s in seats}) == len(names)


@pytest.mark.parametrize(
    "name", ["", "  ", "\u200b", "a\nb", "a\x00", "\u202eoB", "x" * 41, *BLANK]
)
def test_a_name_that_cannot_be_shown_is_refused(server, name):
    assert server.open_table().refused("sit", name=name) == "bad-name"


def test_seats_keep_their_ids_when_they_are_reordered_and_removed(server):
    host, bo, cai = server.seat(names=["Ada", "Bo", "Cai"], start=False)
    assert host.refused("reorder", seats=["s1", "s1", "s2"]) == "bad-request"
    assert bo.refused("remove-seat", seat="s3") == "not-your-seat"
    host.do("reorder", seats=["s3", "s1", "s2"])
    bo.do("remove-seat", seat="s2")
    bo.do("sit", name="Bo")
    cai.do("rename", seat="s3", name="Kai")
    seats = [(seat["id"], seat["name"]) for seat in host.view()["seats"]]
    assert seats == [("s3", "Kai"), ("s1", "Ada"), ("s4", "Bo")]
    assert host.view()["mine"] == [1]


def test_of_two_who_ask_for_the_last_seat_one_sits_and_one_watches(server):
    host, *_ = server.seat("illusion", names="ABCD", start=False)
    late = [host.join(), host.join()]
    sat, refused = server.at_once(*((device, {"type": "sit", "name": "E"}) for device in late))
    assert (sat["type"], refused["error"]["code"]) == ("ack", "table-full")
    assert [device.view()["mine"] for device in late] == [[4], []]


def test_a_seated_device_takes_over_from_a_host_that_has_left(server):
    host, guest = server.seat("illusion")
    watcher = host.join()
    with guest.live() as socket:
        with host.live():
            server.wait(60)
            assert guest.refused("take-host") == "host-present"
        server.wait(GRACE - 1)
        assert guest.refused("take-host") == "host-present"
        server.wait(2.1)
        assert (socket.view["host_away"], socket.view["away"]) == (True, [0])
        assert watcher.refused("take-host") == "not-seated"
        guest.do("take-host")
    guest.do("mind-seat", seat="s1")
    assert server.play([guest])["result"]


def test_a_bot_minds_a_seat_and_gives_it_back(server):
    host, guest = server.seat("svineheld")
    host.do("mind-seat", seat="s2")
    assert (guest.view()["mine"], guest.view()["moves"]) == ([], [])
    server.wait(3)
    assert len(host.view()["game"]["pigs"][1]) == 2
    guest.do("take-back", seat="s2")
    assert guest.view()["mine"] == [1]


def test_the_table_sees_who_uses_an_aid(server):
    host, guest = server.seat("illusion")
    guest.do("set-aids", aids=["patterns"])
    assert [seat.get("aids") for seat in host.view()["seats"]] == [None, ["patterns"]]
    assert guest.refused("set-aids", aids=["x-ray"]) == "bad-request"


def test_a_device_stays_itself_through_a_rescue(server):
    (dead,) = server.seat(names=["Ada"], bots=["easy"])
    borrowed = dead.join()
    borrowed.do("claim-seat", seat="s1")
    assert borrowed.rescue() == borrowed.key
    borrowed.do("hand-over", **borrowed.view()["table"]["claims"][0])
    borrowed.move()


def test_a_record_keeps_the_badges_and_outlives_its_seats(server):
    devices = host, _ = server.seat(names=["Anna", "Anna"], start=False)
    host.do("reorder", seats=["s2", "s1"])
    host.do("start")
    assert "last_finished" not in host.view()
    server.play(devices)
    host.do("remove-seat", seat="s2")
    assert (host.view()["last_finished"], host.record()["badges"]) == (1, [1, 0])


def test_a_phone_with_the_controls_runs_a_tvs_table_until_they_are_taken_back(server):
    tv = server.open_table()
    phone = tv.join()
    phone.do("sit", name="Ada")
    tv.do("give-controls", device=1)
    for _ in range(2):
        phone.do("add-bot")
    phone.do("remove-seat", seat="s2")
    phone.do("start")
    phone.do("end-game")
    tv.do("give-controls", device=None)
    assert phone.refused("start") == "not-host"


def test_a_seat_chooses_a_badge_that_no_other_has(server):
    host, guest = server.seat(start=False)
    assert guest.refused("set-badge", seat="s2", badge=0) == "badge-taken"
    child = host.join()
    child.do("join-team", seat="s2", name="Cy")
    assert child.refused("set-badge", seat="s1", badge=17) == "not-your-seat"
    assert child.refused("rename", seat="s2", name="Di") == "not-your-seat"
    child.do("set-badge", seat="s2", badge=17)
    host.do("add-bot")
    assert [seat["badge"] for seat in host.view()["seats"]] == [0, 17, 1]


def test_a_locked_table_lets_nobody_new_in(server):
    host = server.open_table()
    early = host.join()
    host.do("lock", locked=True)
    with pytest.raises(TableLocked):
        host.join()
    assert early.refused("sit", name="Bo") == "table-locked"
    host.do("pass-host", device=early.view()["device"])
    assert host.refused("lock", locked=False) == "not-host"
    early.do("lock", locked=False)
    host.join()
