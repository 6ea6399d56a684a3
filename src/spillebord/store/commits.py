"""Grouped commits: the appends that arrive during one commit share the next."""

import asyncio
import copy
from functools import partial

from spillebord.store.contract import Conflict
from spillebord.store.database import MAX_ROWS, Append, Database
from spillebord.store.worker import Worker


class Commits:
    def __init__(self, database: Database, worker: Worker) -> None:
        self._database = database
        self._worker = worker
        self._loop = asyncio.get_running_loop()
        self._appends: list[Append] = []
        self._waiters: list[asyncio.Future[None]] = []
        self.idle = asyncio.Event()
        self.idle.set()

    def add(self, append: Append) -> asyncio.Future[None]:
        """Cancelling the answer does not take the append back."""
        waiter = self._loop.create_future()
        self._appends.append(append)
        self._waiters.append(waiter)
        if self.idle.is_set():
            self.idle.clear()
            self._loop.call_soon(self._commit)
        return waiter

    def _commit(self) -> None:
        if not self._appends:
            self.idle.set()
            return
        group, waiters = self._appends[:MAX_ROWS], self._waiters[:MAX_ROWS]
        del self._appends[:MAX_ROWS], self._waiters[:MAX_ROWS]
        commit = self._worker.run(partial(self._database.append, group))
        commit.add_done_callback(partial(self._answer, waiters))

    def _answer(
        self, waiters: list[asyncio.Future[None]], commit: asyncio.Future[list[bool]]
    ) -> None:
        if error := commit.exception():
            self._fail(waiters, error)
        else:
            for waiter, written in zip(waiters, commit.result(), strict=True):
                if waiter.done():
                    continue
                if written:
                    waiter.set_result(None)
                else:
                    waiter.set_exception(Conflict())
        self._commit()

    def _fail(self, waiters: list[asyncio.Future[None]], error: BaseException) -> None:
        """Those still waiting fail too, or each group would wait out a timeout of its own."""
        for waiter in waiters + self._waiters:
            if not waiter.done():
                waiter.set_exception(copy.copy(error))
        self._appends.clear()
        self._waiters.clear()
