"""First to so many wins."""

from collections import Counter

import pytest


@pytest.mark.parametrize("first_to", [2, 3])
def test_a_match_runs_over_any_games_until_a_seat_has_the_wins(server, first_to):
    devices = host, _ = server.seat(start=False)
    host.do("set-match", first_to=first_to)
    host.do("start")
    host.do("end-game")
    wins = Counter()
    while max(wins.values(), default=0) < first_to:
        assert host.view()["table"]["match"]["winners"] == []
        host.do("start", game=server.rng.choice(["illusion", "svineheld"]))
        wins.update(f"s{seat + 1}" for seat in server.play(devices)["result"]["winners"])
    server.restart()
    winners = [seat for seat in wins if wins[seat] == first_to]
    assert host.view()["table"]["match"] == {"first_to": first_to, "wins": wins, "winners": winners}
    host.do("start")
    view = host.view()
    assert view["table"]["match"] == {"first_to": first_to, "wins": {}, "winners": []}
    assert [seat["wins"] for seat in view["seats"]] == [wins["s1"], wins["s2"]]
    host.do("end-game")
    host.do("set-match", first_to=1)
    assert "match" not in host.view()["table"]


def test_a_match_that_is_made_longer_keeps_its_standing_and_the_same_choice_begins_anew(server):
    devices = host, _ = server.seat(start=False)
    host.do("set-match", first_to=2)
    host.do("start")
    (winner,) = server.play(devices)["result"]["winners"]
    host.do("set-match", first_to=3)
    wins = {f"s{winner + 1}": 1}
    assert host.view()["table"]["match"] == {"first_to": 3, "wins": wins, "winners": []}
    host.do("set-match", first_to=3)
    assert host.view()["table"]["match"]["wins"] == {}
