"""Slow requests: they run in worker processes, and only so many at once."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from spillebord.games.record import RefusedEvent, replay
from spillebord.live.world import Jobs
from spillebord.server.messages import encode
from spillebord.server.refusals import Busy

T = TypeVar("T")
Args = TypeVarTuple("Args")

_WORKERS = 2


class SlowRequests:
    def __init__(self, what: str, at_once: int, jobs: Jobs) -> None:
        self._what = what
        self._free = at_once
        self._workers = jobs.workers(min(at_once, _WORKERS))

    async def run(self, job: Callable[[*Args], T], *args: *Args) -> T:
        if not self._free:
            raise Busy(f"The server is making all the {self._what} that it can. Try again soon.")
        self._free -= 1
        try:
            return await self._workers.run(job, *args)
        finally:
            self._free += 1

    def close(self) -> None:
        self._workers.close()


def review(record: bytes) -> bytes:
    try:
        played = replay(record)
    except RefusedEvent as refused:
        raise refused.as_bad_record() from None
    game = played.game
    return encode(
        {
            "game": game.name,
            "seats": played.names,
            "badges": list(played.badges),
            "result": played.result,
            "review": game.require(game.reviewer, "review").review(played),
        }
    )
