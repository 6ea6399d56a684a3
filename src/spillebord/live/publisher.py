"""What a table does between writes: it shows views, notes who has seen them, and keeps time."""

from collections.abc import Callable
from typing import Protocol

from spillebord.errors import Refusal
from spillebord.live.broadcasts import React, Try, broadcast_for
from spillebord.live.connections import Connection, Connections
from spillebord.live.presence import Report
from spillebord.live.services import Services
from spillebord.live.timers import Timers
from spillebord.live.world import Timer
from spillebord.table.commands import Device
from spillebord.table.state import Table
from spillebord.table.views import Absence, Views

CROWD = 10
"""With more connections than `CROWD`, the changes within a turn are gathered for a moment.

Otherwise a class that answers at once would be sent 40 views for each of its 40 phones.
"""


class Owner(Protocol):
    table: Table
    closed: Refusal | None


class Publisher:
    def __init__(self, owner: Owner, services: Services, act: Callable[[], None]) -> None:
        """`act` is called when a bot's move or a countdown's end is due."""
        self.connections = Connections(services)
        self.timers = Timers(services.clock, services.bot_pace, self._ring)
        self._owner = owner
        self._services = services
        self._now = services.clock.monotonic
        self._act = act
        self._views = Views(services.limits)
        self._shown_turn = 0
        self._gathering: Timer | None = None
        self._absence = Absence()
        self._counting_since: float | None = None
        self._shown: dict[Device, tuple[int, float]] = {}
        """The last turn that each device has seen, and the wall time at which it first had."""

    @property
    def is_idle(self) -> bool:
        return not (self.connections.devices or self.timers.is_set)

    def changed_from(self, before: Table) -> None:
        table = self._owner.table
        self.refresh(publish=table is not before)

    def view(self, device: Device) -> bytes:
        self.refresh()
        return self._view_now(device)

    def admit(self, connection: Connection, device: Device) -> None:
        self.connections.admit(connection, device, self._owner.table)
        self.connections.report(self._owner.table)
        if not self.refresh() or self._gathering is not None:
            connection.show(self._view_now(device))

    def bring_up_to_date(self, connection: Connection, device: Device) -> None:
        """The sender of a command sees it before the answer, however many others wait."""
        if self._gathering is not None:
            connection.show(self._view_now(device))

    def release(self, connection: Connection) -> None:
        self.connections.release(connection)
        self.connections.report(self._owner.table)
        self.refresh()

    def see(self, device: Device, turn: int | None) -> None:
        table, presence = self._owner.table, self.connections.presence
        had_seen = presence.local.get(device, 0)
        presence.see(device, table.turn if turn is None else min(turn, table.turn))
        if presence.local[device] == table.turn and self.shown_at(device) is None:
            self._shown[device] = table.turn, round(self._services.clock.wall(), 4)
        self.timers.schedule.note_attention(device)
        if table.running and had_seen < table.running.scene_turn <= presence.local[device]:
            self.connections.report(table)
            self.refresh()

    def shown_at(self, device: Device) -> float | None:
        """When this turn came up on the device's screen, if it has said so."""
        turn, at = self._shown.get(device, (None, None))
        return at if turn == self._owner.table.turn else None

    def pass_on(self, device: Device, asked: Try | React) -> None:
        table, services = self._owner.table, self._services
        if isinstance(asked, Try):
            is_allowed = services.tries.spend((table.code, device))
        else:
            is_allowed = services.reactions.spend((table.code, device))
            is_allowed = is_allowed and services.table_reactions.spend(table.code)
        if is_allowed and (broadcast := broadcast_for(table, device, asked)):
            self.connections.show_broadcast(broadcast, table)
            self.connections.report(table, broadcast=broadcast)

    def hear(self, report: Report) -> None:
        if report.broadcast is not None:
            self.connections.show_broadcast(report.broadcast, self._owner.table)
        self.connections.presence.report(report, self._now())
        if report.arrived:
            self.timers.schedule.reopen(self._now())
            self.connections.report(self._owner.table)
        self.refresh()

    def reopen(self) -> None:
        """The table is back, after a time in which nobody could play here."""
        self.timers.schedule.reopen(self._now())
        self.connections.report(self._owner.table, arrived=True)

    def tick(self) -> None:
        if self.connections.devices and self.connections.tick(self._owner.table):
            self.refresh()

    def close(self, why: Refusal) -> None:
        self.timers.cancel()
        self.connections.dismiss(why)

    def refresh(self, *, publish: bool = False) -> bool:
        """Plan anew, and publish if anything that the devices show has changed."""
        if self._owner.closed is not None:
            return False
        table, now, connections = self._owner.table, self._now(), self.connections
        absence = connections.absence(table)
        self.timers.replan(table, connections.presence, absence.seats, now)
        countdown = self.timers.plan.countdown
        since = countdown.opens_at if countdown and now >= countdown.opens_at else None
        if not publish and (absence, since) == (self._absence, self._counting_since):
            return False
        self._absence, self._counting_since = absence, since
        if len(connections.devices) <= CROWD or table.turn != self._shown_turn:
            self._show_all()
        elif self._gathering is None:
            services = self._services
            self._gathering = services.clock.call_later(services.gathering, self._show_all)
        return True

    def _show_all(self) -> None:
        table, devices = self._owner.table, self.connections.devices
        if self._gathering is not None:
            self._gathering.cancel()
        self._gathering, self._shown_turn = None, table.turn
        if devices:
            self._views.update(table, self._absence, self.timers.plan.countdown, self._now())
            for connection, device in devices.items():
                connection.show(self._views.of(device))

    def _view_now(self, device: Device) -> bytes:
        countdown = self.timers.plan.countdown
        self._views.update(self._owner.table, self._absence, countdown, self._now())
        return self._views.of(device)

    def _ring(self, overslept: bool) -> None:
        if overslept:
            self.reopen()
        self._act()
