"""Slow requests: they wait their turn for a worker, for as long as somebody wants them."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass
from typing import TypeVar

from spillebord.errors import BadRequest, Unavailable
from spillebord.live.routes.refusals import Busy
from spillebord.live.services import Services

Order = TypeVar("Order", bound=Hashable)

_WORKERS = 2


@dataclass
class _Work:
    task: asyncio.Task[bytes]
    askers: int = 0


class SlowRequests:
    def __init__(self, what: str, at_once: int, services: Services) -> None:
        self._what, self._at_once = what, at_once
        self._clock, self._seconds = services.clock, services.limits.job_seconds
        self._turns = asyncio.Semaphore(_WORKERS)
        self._workers = services.jobs.workers(_WORKERS)
        self._work: dict[Hashable, _Work] = {}

    async def run(
        self,
        until_gone: Callable[[], Awaitable[object]],
        job: Callable[[Order], bytes],
        order: Order,
    ) -> bytes:
        """Equal orders are made once."""
        if (work := self._work.get((job, order))) is None:
            if len(self._work) >= self._at_once:
                raise Busy(
                    f"The server is making all the {self._what} that it can. Try again soon."
                )
            work = self._work[job, order] = _Work(asyncio.create_task(self._make(job, order)))
        work.askers += 1
        gone = asyncio.ensure_future(until_gone())
        try:
            await asyncio.wait([work.task, gone], return_when=asyncio.FIRST_COMPLETED)
            if not work.task.done():
                raise BadRequest("The request broke off.")
            if work.task.cancelled():
                raise Unavailable(f"It took longer than the {self._seconds} seconds that it may.")
            return work.task.result()
        finally:
            gone.cancel()
            work.askers -= 1
            if not work.askers:
                del self._work[job, order]
                work.task.cancel()
            # A task's error refers to this frame, and that cycle would keep a large order alive.
            del work

    def close(self) -> None:
        self._workers.close()

    async def _make(self, job: Callable[[Order], bytes], order: Order) -> bytes:
        async with self._turns:
            timer = self._clock.call_later(self._seconds, self._work[job, order].task.cancel)
            try:
                return await self._workers.run(job, order)
            finally:
                timer.cancel()
