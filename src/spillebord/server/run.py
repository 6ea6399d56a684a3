"""A server's life, from its port and its store to a clean stop."""

import asyncio
import gc
import logging
import os
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import AsyncExitStack
from random import SystemRandom

import uvicorn

from spillebord.live.maintenance import every
from spillebord.live.workers import ParallelJobs
from spillebord.live.world import SystemClock, World
from spillebord.server import network
from spillebord.server.awake import Awake
from spillebord.server.config import Config
from spillebord.server.context import open_context
from spillebord.server.event_loop import new_loop
from spillebord.server.terminal import Terminal
from spillebord.server.transports import Transports
from spillebord.server.web_server import web_server
from spillebord.store.opening import open_store

logger = logging.getLogger(__name__)


def run(config: Config) -> None:
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    _allow_many_sockets()
    transports = Transports(config.limits, SystemClock())
    with asyncio.Runner(loop_factory=lambda: new_loop(transports.watch)) as runner:
        runner.run(_serve(config, transports))


async def _serve(config: Config, transports: Transports) -> None:
    async with AsyncExitStack() as stack:
        store = await open_store(config.data, config.database)
        stack.push_async_callback(store.close)
        listener = stack.enter_context(
            network.listen(config.host, config.port, config.data / "port")
        )
        port = listener.getsockname()[1]
        terminal = Terminal(config, port)
        world = World(store, SystemClock(), SystemRandom(), ParallelJobs())
        context = await stack.enter_async_context(
            open_context(config, world, port, terminal.show_rescue)
        )
        awake = Awake(context.tables)
        stack.callback(awake.close)

        async def look_around() -> None:
            terminal.show_addresses(context.rescue.code)
            await awake.follow_games()

        stack.callback(asyncio.create_task(every(5, look_around, world.clock)).cancel)
        stack.callback(asyncio.create_task(every(1, transports.drop_overdue, world.clock)).cancel)
        if config.open_browser and _has_desktop():
            threading.Thread(target=webbrowser.open, args=[terminal.own_url], daemon=True).start()
        await _answer_until_stopped(web_server(context, transports), listener)
    logger.info("Stopped. Every confirmed move is saved.")


async def _answer_until_stopped(server: uvicorn.Server, listener: socket.socket) -> None:
    # uvicorn raises the signal again when it is done, which would cut our own stop short.
    for stop in signal.Signals:
        if stop.name in ("SIGINT", "SIGTERM", "SIGBREAK"):
            signal.signal(stop, lambda *_: setattr(server, "should_exit", True))
    # Moves leave no cycles behind, and each full collection would stall every table.
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)
    await server.serve([listener])


def _has_desktop() -> bool:
    """Without one, a text browser would take over the terminal that shows the QR code."""
    named = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    return named or sys.platform != "linux"


def _allow_many_sockets() -> None:
    """The usual soft limit of 256 or 1,024 open files is a few hundred tables at most."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (hard, 65_536, 10_240):
            if wanted > soft:
                try:
                    return resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                except (OSError, ValueError):
                    continue
    return None
