"""The open connections of one table, on this server."""

from typing import Protocol

import msgspec

from spillebord.errors import Refusal
from spillebord.games.contract import Seat
from spillebord.live.broadcasts import Broadcast, is_for
from spillebord.live.presence import REPORT_EVERY, Presence, Report
from spillebord.live.services import Services
from spillebord.table import controls
from spillebord.table.commands import Device
from spillebord.table.refusals import TooManySockets
from spillebord.table.state import Table
from spillebord.table.views import Absence

_NOBODY = Absence()
_KEPT_PLACES = 2
"""Connections that a player has however many watch: a dead one, and the one that replaces it."""


class Connection(Protocol):
    """No call waits for the network."""

    is_screen: bool
    """Whether people watch it, rather than a program."""

    def show(self, view: bytes) -> None: ...

    def show_broadcast(self, broadcast: bytes) -> None: ...

    def dismiss(self, why: Refusal) -> None: ...


class Connections:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._now = services.clock.monotonic
        self.devices: dict[Connection, Device] = {}
        self.presence = Presence(self._now())
        self._report_due = self._now() + REPORT_EVERY

    def admit(self, connection: Connection, device: Device, table: Table) -> None:
        most = self._services.limits.sockets_per_table
        if len(self.devices) >= most and not self._has_kept_place(device, table):
            raise TooManySockets(f"A table has at most {most} screens at a time.")
        self.devices[connection] = device
        self._note_who_is_here()

    def release(self, connection: Connection) -> None:
        self.devices.pop(connection, None)
        self._note_who_is_here()

    def dismiss(self, why: Refusal) -> None:
        connections, self.devices = self.devices, {}
        for connection in connections:
            connection.dismiss(why)

    def show_broadcast(self, broadcast: Broadcast, table: Table) -> None:
        """Programs get none, since older ones know only views and answers."""
        message = msgspec.json.encode(broadcast)
        for connection, device in self.devices.items():
            if connection.is_screen and is_for(broadcast, table, device):
                connection.show_broadcast(message)

    def hear(self, device: Device) -> None:
        self.presence.hear(device, self._now())

    def is_away(self, device: Device) -> bool:
        return self.presence.is_away(device, self._now())

    def absence(self, table: Table) -> Absence:
        if self._all_here(table):
            return _NOBODY
        seating = table.seating
        here, gone = set[Seat](), set[Seat]()
        for device, seats in seating.held.items():
            (gone if self.is_away(device) else here).update(seats)
        stand_in = controls.stand_in(seating, self.is_away)
        return Absence(tuple(sorted(gone - here)), self.is_away(seating.host), stand_in)

    def report(
        self, table: Table, *, arrived: bool = False, broadcast: Broadcast | None = None
    ) -> None:
        """Tell the other servers about who is here."""
        if self._services.store.shared:
            seen, screens = self.presence.local, tuple(self.presence.local_screens)
            signal = msgspec.json.encode(
                Report(self._services.name, seen, screens, arrived, broadcast)
            )
            self._services.store.signal(table.code, signal.decode())
            self._report_due = self._now() + REPORT_EVERY

    def tick(self, table: Table) -> bool:
        """Whether the passing of time may have changed who is away."""
        now = self._now()
        if now >= self._report_due:
            self.report(table)
        return self.presence.drop_silent_servers(now) or not self._all_here(table)

    def _note_who_is_here(self) -> None:
        screens = {device for connection, device in self.devices.items() if connection.is_screen}
        self.presence.connected(self.devices.values(), screens, self._now())

    def _has_kept_place(self, device: Device, table: Table) -> bool:
        plays = device == table.seating.host or device in table.seating.held
        return plays and list(self.devices.values()).count(device) < _KEPT_PLACES

    def _all_here(self, table: Table) -> bool:
        here, seating = self.presence.everywhere, table.seating
        runs_games = seating.host if seating.controls is None else seating.controls
        return seating.host in here and runs_games in here and seating.held.keys() <= here.keys()
