"""The open sockets of one table, on this server."""

import time
from typing import Protocol

import msgspec

from spillebord.errors import Refusal
from spillebord.table.commands import Device
from spillebord.table.house import House
from spillebord.table.presence import REPORT_EVERY, Presence, Report
from spillebord.table.refusals import TooManySockets
from spillebord.table.table import Table
from spillebord.table.views import Absence

_NOBODY = Absence()
_KEPT_PLACES = 2
"""Sockets that a player has however many watch: a dead one, and the one that replaces it."""


class Watcher(Protocol):
    """One socket. Neither call waits for the network."""

    def show(self, view: bytes) -> None: ...

    def dismiss(self, why: Refusal) -> None: ...


class Audience:
    def __init__(self, code: str, house: House, now: float) -> None:
        self.watchers: dict[Watcher, Device] = {}
        self.presence = Presence(now)
        self._code = code
        self._house = house
        self._report_due = now + REPORT_EVERY

    def admit(self, watcher: Watcher, device: Device, table: Table) -> None:
        most = self._house.limits.sockets_per_table
        if len(self.watchers) >= most and not self._has_kept_place(device, table):
            raise TooManySockets(f"A table has at most {most} screens at a time.")
        self.watchers[watcher] = device
        self.presence.see(device, 0)

    def release(self, watcher: Watcher, now: float) -> bool:
        """Whether that was the device's last socket."""
        device = self.watchers.pop(watcher, None)
        if device is None or device in self.watchers.values():
            return False
        self.presence.leave(device, now)
        return True

    def dismiss(self, why: Refusal) -> None:
        watchers, self.watchers = self.watchers, {}
        for watcher in watchers:
            watcher.dismiss(why)

    def absence(self, table: Table, now: float) -> Absence:
        if self._all_here(table):
            return _NOBODY
        is_away = self.presence.is_away
        gone = (seats for device, seats in table.held.items() if is_away(device, now))
        return Absence(tuple(sorted(sum(gone, ()))), is_away(table.host, now))

    def report(self, table: Table, *, arrived: bool = False) -> None:
        """Tell the other servers about those here who matter to them."""
        if self._house.store.shared:
            local = self.presence.local
            seen = {d: local[d] for d in (table.host, *table.held) if d in local}
            signal = msgspec.json.encode(Report(self._house.name, seen, arrived))
            self._house.store.signal(self._code, signal.decode())
            self._report_due = time.time() + REPORT_EVERY

    def tick(self, table: Table, now: float) -> bool:
        """Whether the passing of time may have changed who is away."""
        if now >= self._report_due:
            self.report(table)
        return self.presence.drop_silent_servers(now) or not self._all_here(table)

    def _has_kept_place(self, device: Device, table: Table) -> bool:
        plays = device == table.host or device in table.held
        return plays and list(self.watchers.values()).count(device) < _KEPT_PLACES

    def _all_here(self, table: Table) -> bool:
        here = self.presence.everywhere
        return table.host in here and table.held.keys() <= here.keys()
