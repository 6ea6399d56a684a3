"""All that the routes of one server share."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, closing
from functools import partial
from typing import Any

from spillebord.games.game import AnyGame
from spillebord.live.maintenance import every, maintaining
from spillebord.live.routes.access import Access
from spillebord.live.routes.backend import Abilities, Backend, PrintJob
from spillebord.live.routes.password import Password
from spillebord.live.routes.rescue import Rescue
from spillebord.live.routes.route_table import RouteTable
from spillebord.live.services import Services
from spillebord.live.tables import Tables
from spillebord.live.world import World
from spillebord.server.config import Config
from spillebord.server.invitation import invitation


class Context:
    def __init__(self, config: Config, tables: Tables, rescue: Rescue, port: int) -> None:
        self.config = config
        self.limits = config.limits
        self.tables = tables
        self.services = tables.services
        self.access = Access(tables)
        self.rescue = rescue
        guesses = config.limits.wrong_passwords_per_hour
        self.password = Password(config.password, guesses, tables.services.clock)

        can = Abilities(
            invite=partial(invitation, config=config, port=port),
            rescue=rescue,
            print_to_order=_print_job,
        )
        backend = Backend(
            can=can,
            access=self.access,
            stock_and_secret=self._stock_and_secret,
            check_password=self.password.check,
        )
        self.routes = RouteTable(tables, backend)

    async def forget_idle(self) -> None:
        self.access.forget_idle()
        self.password.guesses.forget_idle()

    def close(self) -> None:
        self.routes.close()

    async def _stock_and_secret(self, game: AnyGame) -> tuple[Sequence[Any], bytes]:
        return await self.services.stocks.for_a_service(game), await self.services.store.secret()


def _print_job(game: str, fields: object) -> PrintJob:
    from spillebord import printing

    return printing.make_pdf, printing.read_request(game, fields)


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
