"""What all the tables of one server share."""

from collections import Counter

from spillebord.live.allowance import Allowance
from spillebord.live.bots import Bots
from spillebord.live.stock import Stocks
from spillebord.live.world import World
from spillebord.table.limits import Limits


class Services:
    def __init__(self, world: World, limits: Limits, bot_pace: float = 1.0) -> None:
        self.store, self.clock, self.rng, self.jobs = (
            world.store,
            world.clock,
            world.rng,
            world.jobs,
        )
        self.limits = limits
        self.bot_pace, self.gathering = bot_pace, world.gathering
        self.name = world.rng.randbytes(6).hex()
        """Tells this server from the others that share its store."""
        self.stocks = Stocks(world, limits.drawings)
        self.bots = Bots(world, self.stocks)
        self.commands = Allowance(limits.commands_per_minute, 60, world.clock)
        self.onlooker_writes = Allowance(limits.onlooker_writes_per_minute, 60, world.clock)
        self.tries = Allowance(50, 5, world.clock)
        self.reactions = Allowance(4, 10, world.clock)
        self.table_reactions = Allowance(40, 10, world.clock)
        self.counts: Counter[str] = Counter()
        self.seconds_writing = 0.0
        self.damaged_tables: set[str] = set()

    def damage(self) -> dict[str, int]:
        """The tables that this server cannot read, and other damage found since it started."""
        return {
            "damaged_tables": len(self.damaged_tables),
            "damaged_cards": len(self.stocks.found_lost),
            "database_repairs": self.store.repairs,
        }

    def forget_idle(self) -> None:
        for held in vars(self).values():
            if isinstance(held, Allowance):
                held.forget_idle()
