"""A device hears what was done to it, and by whom."""

import pytest

from spillebord.table.notices import MOST_SHOWN


def told(device):
    return [(n["kind"], n.get("by"), n.get("name")) for n in device.view().get("notices", [])]


@pytest.mark.parametrize(
    ("command", "to_host", "to_bo"),
    [
        ({"type": "remove-seat", "seat": "s2"}, [], [("removed", 0, "Bo")]),
        ({"type": "rename", "seat": "s2", "name": "B"}, [], [("renamed", 0, "B")]),
        ({"type": "pass-host", "device": 1}, [], [("made-host", 0, None)]),
        ({"type": "reorder", "seats": ["s2", "s1"]}, [], []),
        (
            {"type": "hand-over", "seat": "s2", "device": 0},
            [("moved-here", 0, "Bo")],
            [("moved-away", 0, "Bo")],
        ),
        (
            {"type": "deal-teams", "teams": 1},
            [("joined-team", 0, "Ada")],
            [("joined-team", 0, "Bo")],
        ),
    ],
)
def test_whoever_it_concerns_is_told(server, command, to_host, to_bo):
    host, bo = server.seat(start=False)
    host.do(**command)
    assert (told(host), told(bo)) == (to_host, to_bo)


def test_all_others_hear_who_ended_the_game_even_after_a_restart_until_the_next_begins(server):
    host, bo, cy = server.seat(names="ABC")
    host.do("give-controls", device=1)
    seq = bo.do("end-game")
    server.restart()
    assert cy.view()["notices"] == [{"seq": seq, "kind": "game-ended", "by": 1}]
    assert (told(host), told(bo)) == (told(cy), [("got-controls", 0, None)])
    bo.do("start")
    assert told(cy) == []


def test_a_device_hears_that_it_got_the_controls_and_that_it_lost_them(server):
    host, bo = server.seat()
    host.do("give-controls", device=1)
    host.do("give-controls", device=None)
    assert (told(host), told(bo)) == ([], [("got-controls", 0, None), ("lost-controls", 0, None)])


def test_a_host_hears_of_a_rescue(server):
    host, bo = server.seat()
    bo.rescue()
    assert told(host) == [("no-longer-host", None, None)]


def test_only_the_latest_are_shown(server):
    host, bo = server.seat()
    for number in range(9):
        host.do("rename", seat="s2", name=str(number))
    assert [name for *_, name in told(bo)] == list("012345678"[-MOST_SHOWN:])
