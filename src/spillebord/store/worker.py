"""The thread that talks to the database, so that the event loop never waits for a disk."""

import asyncio
import contextlib
import logging
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

from spillebord.errors import Unavailable

T = TypeVar("T")

logger = logging.getLogger(__name__)

PATIENCE = 5.0
"""Seconds until a call that has not returned counts as failed."""

QUIET = 30.0
"""Seconds between the lines that an outage puts in the log."""

Job = tuple[Callable[[], Any], asyncio.Future[Any], asyncio.TimerHandle]


class Worker:
    """Runs calls in order.

    Unlike an executor's, its thread cannot keep the process alive when the database hangs.
    """

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._stopped = False
        self._quiet_until = 0.0
        Thread(target=self._work, name="store", daemon=True).start()

    def run(self, call: Callable[[], T], patience: float | None = None) -> asyncio.Future[T]:
        answer: asyncio.Future[T] = self._loop.create_future()
        if self._stopped:
            answer.set_exception(Unavailable("The server is stopping."))
        else:
            timer = self._loop.call_later(patience or PATIENCE, self._give_up, answer)
            self._jobs.put((call, answer, timer))
        return answer

    def stop(self) -> None:
        self._stopped = True
        self._jobs.put(None)

    def _work(self) -> None:
        while job := self._jobs.get():
            call, answer, timer = job
            result = error = None
            try:
                # Calls that were given up during an outage must not pile up behind it.
                if not answer.done():
                    result = call()
            except Exception as raised:
                error = raised
            with contextlib.suppress(RuntimeError):  # The loop closed while the call hung.
                self._loop.call_soon_threadsafe(self._settle, answer, timer, result, error)

    def _give_up(self, answer: asyncio.Future[Any]) -> None:
        if not answer.done():
            self._fail(answer, Unavailable("The database did not answer in time."))

    def _settle(
        self, answer: asyncio.Future[T], timer: asyncio.Handle, result: T, error: Exception | None
    ) -> None:
        timer.cancel()
        if answer.done():
            return
        if error is None:
            answer.set_result(result)
        else:
            self._fail(answer, error)

    def _fail(self, answer: asyncio.Future[Any], error: Exception) -> None:
        answer.set_exception(error)
        now = self._loop.time()
        if isinstance(error, Unavailable) and now >= self._quiet_until:
            self._quiet_until = now + QUIET
            logger.warning(" ".join([str(error), *getattr(error, "__notes__", [])]))
