"""What the calendar does to stored tables, also when it is wrong."""

import pytest

from spillebord.live import maintenance
from spillebord.live.allowance import HOUR
from spillebord.live.maintenance import DAY, LONGEST_WAIT
from spillebord.table.refusals import DamagedTable


@pytest.fixture
def hourly(servers, monkeypatch):
    """A server without the work of every second, so that days pass quickly."""
    every = maintenance.every
    monkeypatch.setattr(
        maintenance, "every", lambda seconds, *rest: every(max(seconds, HOUR), *rest)
    )
    return servers()


def head(server, device):
    return server.run(server.store.heads([device.code])).get(device.code)


@pytest.mark.parametrize("restart", [False, True])
def test_an_overdue_table_outlives_a_day_of_running(hourly, restart):
    left, used = hourly.open_table(), hourly.open_table()
    hourly.wait(5 * DAY)
    hourly.clock.wall_offset += 91 * DAY
    if restart:
        hourly.restart()
    hourly.wait(DAY)
    assert head(hourly, left)
    used.do("sit", name="Ada")
    hourly.wait(2 * HOUR)
    assert (head(hourly, left), head(hourly, used)) == (None, 2)


def test_evenings_with_a_wrong_clock_delete_nothing(hourly):
    host = hourly.open_table()
    for jump in [999 * DAY, -999 * DAY] * 10:
        hourly.clock.wall_offset += jump
        hourly.restart()
        hourly.wait(4 * HOUR)
    assert head(hourly, host)


def test_a_laptops_evenings_add_up(hourly):
    host, kept = hourly.open_table(), []
    hourly.clock.wall_offset += 90 * DAY
    for _ in range(9):
        hourly.restart(after=7 * DAY)
        hourly.wait(3.5 * HOUR)
        kept.append(bool(head(hourly, host)))
    assert kept == [True] * 8 + [False]


@pytest.mark.parametrize(("set_back", "within"), [(HOUR, 10), (50, LONGEST_WAIT)])
def test_a_table_that_nobody_opens_plays_on_after_the_clock_is_set_back(server, set_back, within):
    [host] = server.seat(names=(), bots=["random", "random"])
    server.clock.wall_offset -= set_back
    server.restart()
    before = head(server, host)
    server.wait(within)
    assert head(server, host) > before


def test_no_other_server_takes_up_a_table_in_its_longest_countdown(server):
    host, _ = server.seat("illusion-together", settings={"pace": "countdown", "seconds": 120})
    now = server.clock.wall()

    assert server.run(server.store.due(now, 10, now + LONGEST_WAIT)) == []
    assert server.run(server.store.due(now + LONGEST_WAIT, 10)) == [host.code]


def test_a_damaged_table_is_no_longer_counted_once_it_has_expired(hourly):
    host = hourly.open_table()
    hourly.run(hourly.store.append(host.code, 2, b"{", None))
    hourly.restart()
    with pytest.raises(DamagedTable):
        host.view()
    assert hourly.tables.services.damage()["damaged_tables"] == 1

    hourly.clock.wall_offset += 91 * DAY
    hourly.wait(2 * DAY)

    assert hourly.tables.services.damage()["damaged_tables"] == 0
