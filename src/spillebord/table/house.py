"""What all the tables of one server share."""

import secrets
from collections import Counter
from random import Random, SystemRandom

from spillebord.store.contract import Store
from spillebord.table.bots import Bots
from spillebord.table.limits import Allowance, Limits
from spillebord.table.stockroom import Stockroom


class House:
    def __init__(
        self, store: Store, limits: Limits, bot_pace: float = 1.0, rng: Random | None = None
    ) -> None:
        self.store = store
        self.limits = limits
        self.bot_pace = bot_pace
        self.rng = rng or SystemRandom()
        self.name = secrets.token_hex(6)
        self.stockroom = Stockroom(store, limits.drawings)
        self.bots = Bots()
        self.commands = Allowance(limits.commands_per_minute, 60)
        self.onlooker_writes = Allowance(limits.onlooker_writes_per_minute, 60)
        self.counts: Counter[str] = Counter()
        self.seconds_writing = 0.0
