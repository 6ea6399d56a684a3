"""Slow work in a browser. It holds the tables up, but not the page."""

import asyncio
import sys
from collections.abc import Awaitable, Callable

from spillebord.errors import NeedsServer
from spillebord.live.world import Args, JobsInPlace, T

_BUNDLED = {*sys.stdlib_module_names, "numpy", "spillebord"}
"""If a part of these is missing, the build has left too much out."""


class BrowserJobs(JobsInPlace):
    """NumPy is as large as all the rest, so it is installed when a job first misses it."""

    def __init__(self, extend: Callable[[], Awaitable[None]]) -> None:
        self._extend = extend

    async def run(self, job: Callable[[*Args], T], *args: *Args) -> T:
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
