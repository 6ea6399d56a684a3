"""Letting a request in to its table, and counting each address's wrong guesses."""

from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, ip_address

from starlette.requests import HTTPConnection

from spillebord.live.allowance import Allowance
from spillebord.live.live_table import LiveTable
from spillebord.live.tables import Tables
from spillebord.server.refusals import Busy, TooManyTables, TooManyWrongCodes, WrongRescue
from spillebord.table.commands import Device
from spillebord.table.refusals import BadKey, NoSuchTable

HOUR = 3600


class Access:
    def __init__(self, tables: Tables) -> None:
        limits, clock = tables.services.limits, tables.services.clock
        self._tables = tables
        self._new_tables = Allowance(limits.tables_per_hour, HOUR, clock)
        self._guesses = Allowance(limits.wrong_codes_per_hour, HOUR, clock)
        self._requests = Allowance(limits.errands_per_minute, 60, clock)

    def count_new_table(self, connection: HTTPConnection) -> None:
        if not self._new_tables.spend(address_of(connection)):
            raise TooManyTables("Too many tables have been opened from this address. Wait a bit.")

    def count_request(self, connection: HTTPConnection) -> None:
        if not self._requests.spend(address_of(connection)):
            raise Busy("Too many requests have come from this address. Wait a bit.")

    def check_may_guess(self, connection: HTTPConnection) -> None:
        """An address that has used up its guesses learns nothing from a right one either."""
        if self._guesses.is_spent(address_of(connection)):
            raise _too_many_guesses()

    @contextmanager
    def guessing(self, connection: HTTPConnection) -> Iterator[None]:
        try:
            yield
        except (NoSuchTable, BadKey, WrongRescue):
            if not self._guesses.spend(address_of(connection)):
                raise _too_many_guesses() from None
            raise

    async def enter(
        self, connection: HTTPConnection, key: str | None = None
    ) -> tuple[LiveTable, Device]:
        """The table in the address, and the device whose key this is. A right key always works."""
        with self.guessing(connection):
            live = await self._tables.find(connection.path_params["code"])
            return live, live.device(bearer(connection) if key is None else key)

    def forget_idle(self) -> None:
        for allowance in (self._new_tables, self._guesses, self._requests):
            allowance.forget_idle()


def address_of(connection: HTTPConnection) -> str:
    """One household has one IPv4 address, or a whole IPv6 /64."""
    host = connection.client.host if connection.client else ""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or int(address) >> 64)
    return host


def bearer(connection: HTTPConnection) -> str:
    scheme, _, key = connection.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        raise BadKey("Send the key as `Authorization: Bearer KEY`.")
    return key.strip()


def _too_many_guesses() -> TooManyWrongCodes:
    return TooManyWrongCodes("Too many wrong codes have come from this address. Wait a bit.")
