"""Letting a request in to its table, and holding each sender to the limits."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from spillebord.live.allowance import HOUR, Allowance
from spillebord.live.live_table import LiveTable
from spillebord.live.routes.exchange import Sender
from spillebord.live.routes.refusals import Busy, TooManyTables, TooManyWrongCodes, WrongRescue
from spillebord.live.tables import Tables
from spillebord.table.commands import Device
from spillebord.table.refusals import BadKey, NoSuchTable


class Access:
    def __init__(self, tables: Tables) -> None:
        limits, clock = tables.services.limits, tables.services.clock
        self._tables = tables
        self._new_tables = Allowance(limits.tables_per_hour, HOUR, clock)
        self._wrong_codes = Allowance(limits.wrong_codes_per_hour, HOUR, clock)
        self._wrong_keys = Allowance(limits.wrong_codes_per_hour, HOUR, clock)
        self._requests = Allowance(limits.errands_per_minute, 60, clock)

    def count_new_table(self, sender: Sender) -> None:
        if not _spend(self._new_tables, sender):
            raise TooManyTables("Too many tables have been opened from this address. Wait a bit.")

    def count_request(self, sender: Sender) -> None:
        if not _spend(self._requests, sender):
            raise Busy("Too many requests have come from this address. Wait a bit.")

    def check_may_guess(self, sender: Sender) -> None:
        """A sender that has used up its guesses learns nothing from a right one either."""
        if self._wrong_codes.is_spent(sender):
            raise _too_many_guesses()

    @asynccontextmanager
    async def guessing(self, sender: Sender, code: str, key: str | None) -> AsyncIterator[None]:
        """Failures with a key are counted apart, so that old keys keep nobody from joining."""
        try:
            yield
        except (NoSuchTable, BadKey, WrongRescue) as refusal:
            if key and isinstance(refusal, NoSuchTable) and await self._tables.gave(code, key):
                raise
            if not _spend(self._wrong_keys if key else self._wrong_codes, sender):
                raise _too_many_guesses() from None
            raise

    async def enter(self, sender: Sender, code: str, key: str | None) -> tuple[LiveTable, Device]:
        """The table with this code, and the device whose key this is. A right key always works."""
        async with self.guessing(sender, code, key):
            live = await self._tables.find(code)
            return live, live.device(require_key(key))

    def forget_idle(self) -> None:
        for allowance in (self._new_tables, self._wrong_codes, self._wrong_keys, self._requests):
            allowance.forget_idle()


def require_key(key: str | None) -> str:
    if key is None:
        raise BadKey("Send the key as `Authorization: Bearer KEY`.")
    return key


def _spend(allowance: Allowance, sender: Sender) -> bool:
    return sender is None or allowance.spend(sender)


def _too_many_guesses() -> TooManyWrongCodes:
    return TooManyWrongCodes("Too many wrong codes have come from this address. Wait a bit.")
