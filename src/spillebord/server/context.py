"""All that the routes of one server share."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing

from spillebord.live.ceremonies import Ceremonies
from spillebord.live.maintenance import every, maintaining
from spillebord.live.services import Services
from spillebord.live.tables import Tables
from spillebord.live.world import World
from spillebord.server.access import Access
from spillebord.server.config import Config
from spillebord.server.jobs import SlowRequests
from spillebord.server.password import Password
from spillebord.server.rescue import Rescue


class Context:
    def __init__(self, config: Config, tables: Tables, rescue: Rescue, port: int) -> None:
        self.config = config
        self.limits = config.limits
        self.port = port
        self.tables = tables
        self.services = tables.services
        self.access = Access(tables)
        self.rescue = rescue
        guesses = config.limits.wrong_passwords_per_hour
        self.password = Password(config.password, guesses, tables.services.clock)

        self.pdfs = SlowRequests("PDFs", config.limits.pdfs_at_once, self.services)
        self.reviews = SlowRequests("reviews", config.limits.reviews_at_once, self.services)
        self.ceremonies = Ceremonies(self.services)

    async def forget_idle(self) -> None:
        self.access.forget_idle()
        self.password.guesses.forget_idle()

    def close(self) -> None:
        self.pdfs.close()
        self.reviews.close()


@asynccontextmanager
async def open_context(
    config: Config, world: World, port: int, announce_rescue: Callable[[str], None]
) -> AsyncIterator[Context]:
    """The tables in this world, kept in order for as long as it is open."""
    tables = Tables(Services(world, config.limits, config.bot_pace))
    with closing(Context(config, tables, Rescue(world.rng, announce_rescue), port)) as context:
        async with maintaining(tables):
            forgetting = asyncio.create_task(every(5, context.forget_idle, world.clock))
            try:
                yield context
            finally:
                forgetting.cancel()
