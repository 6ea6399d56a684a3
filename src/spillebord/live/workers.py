"""Worker processes and threads, for all that would hold up the event loop."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar, TypeVarTuple

from spillebord.errors import Unavailable

T = TypeVar("T")
Args = TypeVarTuple("Args")


class ParallelJobs:
    def workers(self, count: int) -> "Processes":
        return Processes(count)

    async def in_thread(self, job: Callable[[*Args], T], *args: *Args) -> T:
        return await asyncio.to_thread(job, *args)


class Processes:
    """They start with the first jobs. A `ProcessPoolExecutor` cannot stop a job that has begun."""

    def __init__(self, workers: int) -> None:
        self._turns = asyncio.Semaphore(workers)
        self._idle: list[_Worker] = []

    async def run(self, job: Callable[[*Args], T], *args: *Args) -> T:
        async with self._turns:
            try:
                worker = self._idle.pop() if self._idle else _Worker()
                result: T
                result, error = await worker.run(job, args)
            except (EOFError, OSError) as failure:
                cause = str(failure) or "it ended"
                raise Unavailable(f"A worker process failed ({cause}). Try again.") from failure
            self._idle.append(worker)
        try:
            if error is not None:
                raise error
            return result
        finally:
            del error  # Or it and this frame would keep each other, and the arguments, alive.

    def close(self) -> None:
        while self._idle:
            self._idle.pop().end()


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        with theirs:
            self._process = context.Process(target=_work, args=[theirs], daemon=True)
            self._process.start()
        self._thread = ThreadPoolExecutor(1)
        self._has_started = False

    async def run(self, *job: object) -> tuple[Any, Exception | None]:
        """Unless an answer comes, this is the end of the worker."""
        try:
            return await asyncio.wrap_future(self._thread.submit(self._ask, job))
        except BaseException:
            self.end()
            raise

    def end(self) -> None:
        self._process.kill()
        self._thread.submit(self._process.join)
        self._thread.submit(self._pipe.close)
        self._thread.shutdown(wait=False)

    def _ask(self, job: object) -> Any:
        if not self._has_started:
            # On Windows, the pipe stays open if the process ends before it has taken its end.
            if self._pipe not in wait([self._pipe, self._process.sentinel]):
                raise EOFError
            self._has_started = self._pipe.recv()
        self._pipe.send(job)
        return self._pipe.recv()


def _work(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(3)
    threading.Thread(target=_leave_with_the_server, daemon=True).start()
    with suppress(EOFError, OSError):
        pipe.send(True)
        while True:
            pipe.send(_outcome(*pipe.recv()))


def _outcome(job: Callable[..., object], args: tuple[object, ...]) -> tuple[object, object]:
    try:
        return job(*args), None
    except Exception as error:
        error.add_note(f"In a worker process:\n{traceback.format_exc()}")
        return None, error


def _leave_with_the_server() -> None:
    """A server that is killed cannot tell its workers."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
