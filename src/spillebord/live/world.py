"""What the tables need from outside. A server gives them the real thing, and a test its own."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Protocol, TypeVar, TypeVarTuple

from spillebord.store.contract import Store

T = TypeVar("T")
Args = TypeVarTuple("Args")

GATHERING = 0.1


class Timer(Protocol):
    def cancel(self) -> object: ...


class Clock(Protocol):
    def wall(self) -> float:
        """Seconds since the epoch, for what is stored. Anyone may set it, either way."""

    def monotonic(self) -> float:
        """Seconds that only go forward, for all that is waited for."""

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer: ...

    async def sleep(self, seconds: float) -> None: ...


class Workers(Protocol):
    async def run(self, job: Callable[[*Args], T], *args: *Args) -> T:
        """The job, its arguments and its result must be such as can be pickled.

        Cancelling the call stops the job, whether it is waiting or running.
        """

    def close(self) -> None:
        """Let the idle workers go. The next job starts new ones."""


class Jobs(Protocol):
    """Runs what would hold up the event loop."""

    def workers(self, count: int) -> Workers:
        """For work of seconds. Each set has a queue of its own."""

    async def in_thread(self, job: Callable[[*Args], T], *args: *Args) -> T:
        """For work of milliseconds, on what is in memory."""


@dataclass(frozen=True, slots=True)
class World:
    store: Store
    clock: Clock
    rng: Random
    """Keys come from it too, so outside tests it is the system's."""
    jobs: Jobs
    only_prepared: bool = False
    """Whether slow bots can be made only for the options that their game has `Prepared`."""
    gathering: float = GATHERING
    """For how many seconds a crowded table gathers changes, before it shows them."""


class SystemClock:
    wall = staticmethod(time.time)
    monotonic = staticmethod(time.monotonic)

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, callback)

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


class JobsInPlace:
    """For where there are no threads or processes: each job holds the event loop up."""

    def workers(self, count: int) -> Workers:
        return self

    async def run(self, job: Callable[[*Args], T], *args: *Args) -> T:
        await asyncio.sleep(0)
        return job(*args)

    in_thread = run

    def close(self) -> None:
        """There is nothing to let go."""
