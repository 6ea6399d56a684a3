"""Solves, reviews and PDFs wait their turn, and are dropped when nobody wants them."""

import asyncio
import gc
import os
import signal
import sys
from contextlib import ExitStack, suppress

import psutil
import pytest

from spillebord.errors import BadRequest, Refusal, Unavailable
from spillebord.games.contract import random_bot
from spillebord.live.review import review
from spillebord.live.routes.refusals import Busy
from spillebord.live.routes.slow_requests import SlowRequests
from spillebord.live.workers import ParallelJobs, Processes
from spillebord.live.world import JobsInPlace
from tests.live.world import settle
from tests.serving import PATIENCE, until


class HeldWorkers:
    """Each job runs until the test gives it its result."""

    def __init__(self):
        self.jobs = []

    @property
    def running(self):
        return [order for order, result in self.jobs if not result.done()]

    async def run(self, job, *args):
        self.jobs.append((args[-1], asyncio.get_running_loop().create_future()))
        return await self.jobs[-1][1]

    async def finish(self, value):
        next(result for _, result in self.jobs if not result.done()).set_result(value)
        await settle()

    def close(self):
        pass


@pytest.fixture
def workers(monkeypatch):
    held = HeldWorkers()
    monkeypatch.setattr(JobsInPlace, "workers", lambda self, count: held)
    return held


def expert_game(server, wheel):
    """Wheels are told apart by their hundredths of unclear landings."""
    arcs = [{"colour": "red", "pays": 1}] * 12
    options = {"wheel": {"arcs": arcs, "unclear": wheel / 100}}
    return server.seat("svineheld", ["Ada"], ["expert"], options=options)[0]


def wheels(orders):
    return [round(options.wheel.unclear * 100) for options in orders]


def delete(host):
    server = host.server
    server.run(server.tables.delete(host.code, host.key))


@pytest.mark.parametrize("end", [lambda host: host.do("end-game"), delete])
def test_the_solve_of_a_game_that_has_ended_is_dropped_running_or_waiting(workers, server, end):
    ended = [expert_game(server, wheel) for wheel in range(6)]
    playing = expert_game(server, 9)
    server.wait(5)
    for host in ended:
        end(host)
    assert wheels(workers.running) == [9]
    server.run(workers.finish(random_bot))
    assert server.play([playing])["result"]
    assert workers.running == []


def test_a_solve_goes_on_for_the_table_that_still_wants_it(workers, server):
    leaving, staying = expert_game(server, 1), expert_game(server, 1)
    server.wait(5)
    leaving.do("end-game")
    leaving.do("start", game="illusion")
    assert server.play([leaving])["result"]
    assert (len(workers.jobs), wheels(workers.running)) == (1, [1])
    server.run(workers.finish(random_bot))
    assert server.play([staying])["result"]


def test_abandoned_games_give_way_to_one_that_somebody_is_at(workers, server):
    abandoned = [expert_game(server, wheel) for wheel in range(6)]
    with ExitStack() as screens:
        screens.enter_context(expert_game(server, 8).live())
        screens.enter_context(expert_game(server, 9).live())
        server.wait(2)
        assert wheels(workers.running) == [8]
        server.run(workers.finish(random_bot))
        assert wheels(workers.running) == [9]
        server.run(workers.finish(random_bot))
        screens.enter_context(abandoned[3].live())
        server.wait(2)
        assert wheels(workers.running) == [3]


class Asker:
    def __init__(self, requests, order):
        self._gone = asyncio.Event()
        self.answer = asyncio.create_task(requests.run(self._gone.wait, bytes, order))

    async def leave(self):
        self._gone.set()
        with pytest.raises(BadRequest):
            await self.answer
        await settle()


@pytest.fixture
def ask(workers, server):
    requests = SlowRequests("PDFs", server.limits.pdfs_at_once, server.tables.services)

    async def asking(orders):
        return [Asker(requests, order) for order in orders]

    return lambda *orders: server.run(asking(orders))


def test_a_class_that_prints_at_once_is_served_in_turn(workers, server, ask):
    pupils = ask(*range(30))
    for first in range(30):
        assert workers.running == [first, first + 1][: 30 - first]
        server.wait(10)
        server.run(workers.finish(b"%d" % first))
    assert [int(pupil.answer.result()) for pupil in pupils] == list(range(30))


def test_the_line_has_an_end_but_equal_orders_take_one_place(workers, server, ask):
    *_, too_many, again = askers = ask(*range(server.limits.pdfs_at_once + 1), 0)
    assert isinstance(too_many.answer.exception(), Busy)
    server.run(askers[0].leave())
    server.run(workers.finish(b"PDF"))
    assert again.answer.result() == b"PDF"
    assert [order for order, _ in workers.jobs] == [0, 1, 2]


def test_work_whose_asker_has_gone_is_dropped_running_or_waiting(workers, server, ask):
    running, _, waiting, _ = ask(0, 1, 2, 3)
    server.run(waiting.leave())
    server.run(running.leave())
    assert workers.running == [1, 3]
    assert len(workers.jobs) == 3


def test_a_job_that_takes_too_long_is_given_up_and_its_asker_told(workers, server, ask):
    *slow, _ = ask(0, 1, 2)
    server.wait(server.limits.job_seconds + 1)
    assert all("took longer" in str(asker.answer.exception()) for asker in slow)
    assert workers.running == [2]


@pytest.mark.slow
@pytest.mark.parametrize("is_wanted", [True, False])
def test_a_refused_or_dropped_record_is_let_go_without_the_garbage_collector(server, is_wanted):
    record = bytes(100)
    holders = sys.getrefcount(record)

    async def until_gone():
        await (asyncio.Event().wait() if is_wanted else asyncio.sleep(0))

    async def scenario():
        server.tables.services.jobs = ParallelJobs()
        requests = SlowRequests("reviews", 1, server.tables.services)
        with suppress(Refusal):
            await requests.run(until_gone, review, record)
        await asyncio.to_thread(until, lambda: sys.getrefcount(record) == holders)
        requests.close()

    gc.disable()
    try:
        asyncio.run(scenario())
    finally:
        gc.enable()


@pytest.mark.slow
def test_a_worker_process_ends_with_its_cancelled_job_and_is_replaced_if_it_dies():
    async def scenario():
        workers = Processes(1)
        first = await workers.run(os.getpid)
        with pytest.raises(ValueError, match="invalid literal"):
            await workers.run(int, "one")
        assert await workers.run(os.getpid) == first
        endless = asyncio.create_task(workers.run(signal.pause))
        await settle()
        endless.cancel()
        assert await asyncio.wait_for(workers.run(os.getpid), PATIENCE) != first
        await asyncio.to_thread(until, lambda: not psutil.pid_exists(first))
        with pytest.raises(Unavailable):
            await workers.run(os._exit, 1)
        assert await workers.run(int, "1") == 1
        workers.close()

    asyncio.run(scenario())
