"""The server's event loop: the best one for the system, with every connection made known."""

import asyncio
import sys
from collections.abc import Callable
from typing import Any

from spillebord.server.acceptor import Acceptor

Wrap = Callable[[asyncio.Protocol], asyncio.Protocol]

if sys.platform == "win32":

    class _SystemLoop(asyncio.ProactorEventLoop):
        """Windows' other loop, on `select`, fails past 512 sockets."""

        async def create_server(self, protocol_factory: Any, *_: Any, **more: Any) -> Any:
            return Acceptor(more["sock"], protocol_factory)

else:
    from uvloop import Loop as _SystemLoop


def new_loop(wrap: Wrap) -> asyncio.AbstractEventLoop:
    """A loop whose servers pass each new connection's protocol through `wrap`."""

    class Loop(_SystemLoop):
        async def create_server(self, protocol_factory: Any, *where: Any, **more: Any) -> Any:
            return await super().create_server(lambda: wrap(protocol_factory()), *where, **more)

    return Loop()
