"""Bots and countdowns wait for people, and for no longer than they must."""

import pytest

from spillebord.games.svineheld.pacing import LIVELY_SECONDS
from spillebord.table.schedule import SHORT_HOLD, SLOW_NETWORK, TIME_TO_RECONNECT

HOUR = 3600
LONGEST_THOUGHT = 1.5 * 1.3
INSTANT = 0.01


def until_a_bot_follows_a_reveal(server, socket, watching=True):
    """Returns when the reveal is new and unseen, with how long it may be waited for."""
    if watching:
        socket.see()
    following = socket.view["game"]["round"] + 1

    def is_there(seen):
        game = seen["game"]
        return (game["round"], game["on_turn"], len(game["row"])) == (following, 1, 1)

    server.skip_to(socket.view["table"]["code"], is_there)
    return 12 + len(socket.view["game"]["last_round"]["row"])


@pytest.fixture
def alone(server):
    return server.seat(names=["Ada"], bots=["random"], options={"goal": "twelve-rounds"})[0]


def moves_within(server, socket, least, most):
    """Whether the table's next write comes after `least` seconds, and by `most`."""
    seq = socket.view["seq"]
    server.wait(least)
    was_early = socket.view["seq"] > seq
    server.wait(most - least + INSTANT)
    return not was_early and socket.view["seq"] > seq


def test_a_bot_takes_a_human_moment(server, alone):
    with alone.live() as socket:
        alone.move()
        assert moves_within(server, socket, 1.5 * 0.7, LONGEST_THOUGHT)


def test_no_bot_moves_before_the_reveal_has_been_seen(server, alone):
    with alone.live() as socket, alone.join().live():
        until_a_bot_follows_a_reveal(server, socket)
        seq = socket.view["seq"]
        server.wait(10)
        assert socket.view["seq"] == seq
        socket.see()
        assert moves_within(server, socket, 1, LONGEST_THOUGHT)


def test_a_device_that_let_a_hold_run_out_gets_a_short_one_until_it_wakes(server, alone):
    with alone.live() as socket:
        hold = until_a_bot_follows_a_reveal(server, socket)
        assert moves_within(server, socket, hold, hold + LONGEST_THOUGHT)
        until_a_bot_follows_a_reveal(server, socket, watching=False)
        assert moves_within(server, socket, SHORT_HOLD, SHORT_HOLD + LONGEST_THOUGHT)
        socket.see()
        hold = until_a_bot_follows_a_reveal(server, socket)
        assert moves_within(server, socket, hold, hold + LONGEST_THOUGHT)


def test_a_bot_does_not_wait_for_a_device_that_has_no_socket(server, alone):
    with alone.join().live() as tv:
        with alone.live() as socket:
            until_a_bot_follows_a_reveal(server, socket)
        assert moves_within(server, tv, 0.9, LONGEST_THOUGHT)


def spun(server):
    """A lively table whose top is about to be spun."""
    devices = server.seat("svineheld", settings={"pace": "lively"})
    server.play(devices, stop=lambda view: view["game"]["phase"] == "spin")
    return devices


def test_a_countdown_starts_when_it_is_seen_and_allows_for_a_slow_line(server):
    host, _ = spun(server)
    with host.live() as socket:
        host.move(type="spin")
        server.wait(3)
        view = host.view()
        assert (view["time_left"], view.get("counting")) == (view["window"], None)
        socket.see()
        assert (socket.view["counting"], socket.view["seq"]) == (True, view["seq"])
        closes = LIVELY_SECONDS + SLOW_NETWORK
        assert moves_within(server, socket, closes - INSTANT, closes)
        assert socket.view["game"]["last_spin"]["bets"] == [None, None]


def test_a_countdown_that_ran_out_during_an_outage_opens_again(server):
    host, guest = spun(server)
    host.move(type="spin")
    host.move(colour="red")
    server.wait(3)
    server.restart(after=500)
    with guest.live() as socket:
        socket.see()
        assert socket.view["game"]["bets"] == ["red", None]
        closes = TIME_TO_RECONNECT + LIVELY_SECONDS + SLOW_NETWORK
        assert moves_within(server, socket, closes - INSTANT, closes)
    server.play([host, guest], stop=lambda view: view["game"]["phase"] == "bet")
    assert host.view()["counting"]


def test_a_countdown_opens_again_when_the_computer_has_slept(server):
    host, _ = spun(server)
    host.move(type="spin")
    server.wait(1)
    server.clock.wall_offset += HOUR
    server.wait(LIVELY_SECONDS)
    assert host.view()["time_left"] == LIVELY_SECONDS


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("jump", [-HOUR, HOUR])
def test_play_goes_on_when_the_clock_is_set(server, alone, jump, restart):
    seq = alone.move()
    server.clock.wall_offset += jump
    if restart:
        server.restart()
    alone.view()
    server.wait(LONGEST_THOUGHT + INSTANT)
    assert alone.view()["seq"] > seq


def test_nothing_is_due_in_a_pause_or_while_only_people_are_to_move(server, alone):
    def is_still():
        seq = alone.view()["seq"]
        server.wait(60)
        due = server.run(server.store.due(server.clock.wall(), 9))
        return (alone.view()["seq"], due) == (seq, [])

    assert is_still()
    alone.move()
    alone.do("pause")
    assert is_still()
    alone.do("resume")
    assert not is_still()


def test_the_stored_time_is_the_latest_at_which_the_table_acts(server):
    host, _ = spun(server)
    host.move(type="spin")
    latest = server.clock.wall() + 5 + LIVELY_SECONDS + SLOW_NETWORK
    due = [server.run(server.store.due(latest + off, 9)) for off in (-INSTANT, INSTANT)]
    assert due == [[], [host.code]]


def test_bots_play_on_after_a_restart_although_nobody_asks(server):
    server.seat(names=[], bots=["easy", "easy"])
    server.restart()
    server.wait(10)
    assert server.tables.services.counts["entries"]


def test_an_idle_table_leaves_memory_and_comes_back_the_same(server):
    host, _ = server.seat()
    host.move()
    before = host.view()
    server.wait(server.limits.idle_seconds - 1)
    assert server.tables.in_memory
    server.wait(3)
    assert not server.tables.in_memory
    assert host.view() == before


def test_bots_wait_for_as_long_as_the_only_person_has_a_reveal_open(server, alone):
    with alone.live(screen=True) as socket:
        until_a_bot_follows_a_reveal(server, socket)
        seq = socket.view["seq"]
        server.wait(600)
        assert socket.view["seq"] == seq
        socket.see()
        assert moves_within(server, socket, 1, LONGEST_THOUGHT)


def test_one_of_two_peoples_screens_is_not_waited_for_without_end(server):
    host, guest = spun(server)
    with guest.live(screen=True) as socket:
        host.move(type="spin")
        server.wait(5 + LIVELY_SECONDS + 1)
        assert socket.view["game"]["last_spin"]


@pytest.mark.parametrize("pace", ["relaxed", "lively", "real top"])
def test_bots_throw_however_soon_the_top_stops(servers, pace):
    server = servers()
    server.tables.services.bot_pace = 20
    settings = {"real_top": True} if pace == "real top" else {"pace": pace}
    (host,) = server.seat("svineheld", ["Ada"], ["normal"] * 4, settings=settings)
    view = server.play([host], stop=lambda view: view["game"]["phase"] == "bet")
    host.move(type="bet")
    if pace == "relaxed":
        host.do("stop", turn=view["turn"])
    elif pace == "real top":
        host.move(type="land")
    else:
        server.wait(LIVELY_SECONDS + 1)
    game = host.view()["game"]
    assert all((game["landing"] or game["last_spin"])["bets"])
