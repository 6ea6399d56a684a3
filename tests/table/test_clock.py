"""Bots and countdowns wait for people, on a clock that the tests hold."""

import pytest
from msgspec.structs import replace
from spillebord.table.clock import SHORT_HOLD, SLOW_LINE, TIME_TO_RECONNECT, Clock
from spillebord.table.play import Play
from spillebord.table.table import Table

from spillebord.games.contract import Begin
from spillebord.games.game import Tempo
from spillebord.table.facts import Started, raw

PHONE, TV = 1, 2
HOLD, WINDOW = 10, 6


def position(window=None, bots=(), turn=5, at=100):
    """Both seats are to move, in a scene that began at this turn and time."""
    play = Play.start(Table("").choices("svineheld"), 2, Started(raw(None), "", 0), turn, at)
    return replace(
        play.after(raw([Begin(0)]), at),
        conditions=replace(play.conditions, bots=frozenset(bots)),
        tempo=Tempo(0, HOLD, thinking=1, window=window),
    )


@pytest.fixture
def clock():
    return Clock(bot_pace=0)


def test_a_bot_waits_until_the_seated_devices_have_seen_the_scene(clock):
    play = position(bots=[1])
    assert clock.plan(play, [PHONE], {PHONE: 4, TV: 0}, 101).bot_at == 100 + HOLD
    assert clock.plan(play, [PHONE], {PHONE: 5, TV: 0}, 103).bot_at == 103
    assert clock.plan(play, [PHONE], {PHONE: 5, TV: 0}, 104).bot_at == 103


def test_a_bot_does_not_wait_for_a_device_that_has_no_socket(clock):
    assert clock.plan(position(bots=[1]), [PHONE], {}, 100).bot_at == 100


def test_a_device_that_let_a_hold_run_out_gets_a_short_one_until_it_wakes(clock):
    assert clock.plan(position(bots=[1]), [PHONE], {PHONE: 0}, 111).bot_at == 110
    later = position(bots=[1], turn=9, at=200)
    assert clock.plan(later, [PHONE], {PHONE: 0}, 200).bot_at == 200 + SHORT_HOLD
    clock.wake(PHONE)
    assert clock.plan(later, [PHONE], {PHONE: 5}, 200).bot_at == 200 + HOLD


def test_a_bot_takes_a_human_moment():
    assert 100.7 <= Clock(bot_pace=1).plan(position(bots=[1]), [], {}, 100).bot_at <= 101.3


def test_a_countdown_opens_when_it_is_seen_and_allows_for_a_slow_line(clock):
    countdown = clock.plan(position(WINDOW), [PHONE], {PHONE: 5}, 102).countdown
    assert (countdown.opens_at, countdown.closes_at) == (102, 102 + WINDOW + SLOW_LINE)


def test_a_countdown_that_ran_out_during_an_outage_opens_again(clock):
    clock.plan(position(WINDOW), [PHONE], {PHONE: 5}, 101)
    clock.reopen(500)
    plan = clock.plan(position(WINDOW), [PHONE], {}, 500)
    assert plan.countdown.opens_at == 500 + TIME_TO_RECONNECT
    assert clock.plan(position(WINDOW, turn=9, at=501), [], {}, 501).countdown.opens_at == 501


def test_nothing_is_due_in_a_pause_or_while_only_people_are_to_move(clock):
    for play in (replace(position(WINDOW, bots=[1]), paused=True), position()):
        assert clock.plan(play, [], {}, 100).next_at(100) is None
        assert clock.latest(play) is None


def test_the_stored_time_is_the_latest_at_which_the_table_acts(clock):
    assert clock.latest(position(bots=[1])) == 100 + HOLD
    assert clock.latest(position(WINDOW)) == 100 + HOLD + WINDOW + SLOW_LINE
