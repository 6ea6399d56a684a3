"""Which wins count for the ladder."""

import pytest

from spillebord.games.registry import NAMES
from tests import positions


def ladder_after(server, host, winners):
    server.skip_to(host.code, positions.won_by(winners))
    return host.view().get("ladder")


@pytest.mark.parametrize("game", NAMES)
def test_a_duel_counts_for_its_player_if_she_wins_it(server, game):
    (host,) = server.seat(game, ["Ada"], ["easy"])
    assert host.view()["ladder"] == {"level": "easy", "won": False}
    assert ladder_after(server, host, [1])["won"] is False
    host.do("start")
    assert ladder_after(server, host, [0]) == {"level": "easy", "won": True}
    host.do("set-helper", seat="s1", helper=True)
    assert (host.view()["ladder"]["won"], "ladder" in host.join().view()) == (True, False)


def test_a_shared_win_is_none(server):
    (host,) = server.seat("illusion-together", ["Ada"], ["easy"])
    assert ladder_after(server, host, [0, 1])["won"] is False


@pytest.mark.parametrize(
    ("choices", "counts"),
    [
        ({"settings": {"close_calls": True}}, True),
        ({"game": "svineheld", "settings": {"blind_bots": True, "pace": "lively"}}, True),
        ({"settings": {"clear_differences": True}}, False),
        ({"options": {"goal": "twelve-rounds"}}, False),
        ({"game": "svineheld", "settings": {"real_top": True}}, False),
        ({"bots": ["easy", "easy"]}, False),
        ({"names": ["Ada", "Bo"], "bots": []}, False),
    ],
)
def test_only_the_usual_game_against_one_bot_counts(server, choices, counts):
    host, *_ = server.seat(**{"names": ["Ada"], "bots": ["easy"], **choices})
    assert ("ladder" in host.view()) == counts


@pytest.mark.parametrize(
    "commands",
    [
        [("mind-seat", {"seat": "s1"}), ("take-back", {"seat": "s1"})],
        [("set-helper", {"seat": "s1", "helper": on}) for on in (True, False)],
        [("join-team", {"seat": "s1", "name": "Bo"}), ("leave", {"name": "Bo"})],
    ],
)
def test_a_moments_help_spoils_the_game_even_if_no_screen_saw_it(server, commands):
    (host,) = server.seat(names=["Ada"], bots=["easy"])
    for type, fields in commands:
        host.do(type, **fields)
    server.restart()
    assert "ladder" not in host.view()
