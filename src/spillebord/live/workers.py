"""Worker processes and threads, for all that would hold up the event loop."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar, TypeVarTuple

from spillebord.errors import Unavailable

T = TypeVar("T")
Args = TypeVarTuple("Args")

_CLOSING = "closing workers"


class ParallelJobs:
    def workers(self, count: int) -> "Processes":
        return Processes(count)

    async def in_thread(self, job: Callable[[*Args], T], *args: *Args) -> T:
        return await asyncio.to_thread(job, *args)


class Processes:
    """They start with the first job."""

    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, job: Callable[[*Args], T], *args: *Args) -> T:
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self._workers, context, _prepare_worker)
        pool = self._pool
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, job, *args)
        except (BrokenExecutor, OSError) as error:
            if self._pool is pool:
                self.close()
            raise Unavailable(f"A worker process failed ({error}). Try again.") from error

    def close(self) -> None:
        """Let the processes go, once the jobs that they have begun are done."""
        if self._pool is not None:
            threading.Thread(
                target=self._pool.shutdown, kwargs={"cancel_futures": True}, name=_CLOSING
            ).start()
            self._pool = None


def end_all_workers() -> None:
    """So that a server that stops does not wait for a job that nobody wants."""
    for worker in multiprocessing.active_children():
        worker.terminate()
    # A pool that is still closing when Python exits makes Python print a traceback.
    for thread in threading.enumerate():
        if thread.name == _CLOSING:
            thread.join()


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(3)
    threading.Thread(target=_leave_with_the_server, daemon=True).start()


def _leave_with_the_server() -> None:
    """A server that is killed cannot tell its workers."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
