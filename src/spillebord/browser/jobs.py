"""Slow work in a browser. It holds the tables up, but not the page."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from typing import Any

from spillebord.errors import NeedsServer
from spillebord.live.review import review
from spillebord.live.world import Args, JobsInPlace, T

_BUNDLED = {*sys.stdlib_module_names, "numpy", "spillebord"}
"""If a part of these is missing, the build has left too much out."""
_MADE_ONCE: set[object] = {review}


class BrowserJobs(JobsInPlace):
    """NumPy is as large as all the rest, so it is installed when a job first misses it."""

    def __init__(self, extend: Callable[[], Awaitable[None]]) -> None:
        self._extend = extend
        self._last_review: tuple[object, Any] = (None, None)

    async def run(self, job: Callable[[*Args], T], *args: *Args) -> T:
        """Everyone at a table asks for the same review, and it is made once."""
        if job not in _MADE_ONCE:
            return await self._run(job, *args)
        if self._last_review[0] != args:
            self._last_review = args, await self._run(job, *args)
        made: T = self._last_review[1]
        return made

    async def _run(self, job: Callable[[*Args], T], *args: *Args) -> T:
        try:
            return await super().run(job, *args)
        except ModuleNotFoundError:
            await asyncio.shield(self._extend())
            sys.path_importer_cache.clear()
        try:
            return await super().run(job, *args)
        except ModuleNotFoundError as error:
            if str(error.name).partition(".")[0] in _BUNDLED:
                raise
            raise NeedsServer(f"That needs {error.name}, which only a server has.") from None
