"""Which devices are at a table, and what they have seen. None of it is logged."""

import math
from collections.abc import Collection

from msgspec import Struct, field

from spillebord.live.broadcasts import Broadcast
from spillebord.table.commands import Device

GRACE = 5.0
"""How long a device may be gone, as in a reload, before it counts as away."""
REPORT_EVERY = 10.0
_REPORT_LASTS = 2.5 * REPORT_EVERY


class Report(Struct, frozen=True, omit_defaults=True):
    """What a server tells the others about a table."""

    server: str
    seen: dict[Device, int]
    screens: tuple[Device, ...] = ()
    arrived: bool = False
    """It has just loaded the table: the others report too, and reopen any countdown."""
    broadcast: Broadcast | None = field(default=None, name="sign")


class Presence:
    def __init__(self, now: float) -> None:
        self.local: dict[Device, int] = {}
        """For each device with a socket here, the last turn that it has seen."""
        self.everywhere: dict[Device, int] = {}
        self.local_screens: set[Device] = set()
        self.screens: set[Device] = set()
        """The devices that people watch, rather than programs."""
        self._reports: dict[str, tuple[float, Report]] = {}
        self._heard: dict[Device, float] = {}
        self._since = now

    def hear(self, device: Device, now: float) -> None:
        self._heard[device] = now

    def see(self, device: Device, turn: int) -> None:
        self.local[device] = max(turn, self.local.get(device, 0))
        self.everywhere[device] = max(turn, self.everywhere.get(device, 0))

    def connected(self, devices: Collection[Device], screens: set[Device], now: float) -> None:
        """These are all that have a connection here."""
        self.local = {device: self.local.get(device, 0) for device in devices}
        self.local_screens = screens
        self._merge(now)

    def report(self, report: Report, now: float) -> None:
        self._reports[report.server] = (now + _REPORT_LASTS, report)
        self._merge(now)

    def drop_silent_servers(self, now: float) -> bool:
        silent = [server for server, (until, _) in self._reports.items() if until < now]
        for server in silent:
            del self._reports[server]
        if silent:
            self._merge(now)
        return bool(silent)

    def is_away(self, device: Device, now: float) -> bool:
        return device not in self.everywhere and now - self._heard.get(device, self._since) > GRACE

    def last_seen(self) -> float:
        """When anybody was last here; infinite while somebody is connected."""
        return math.inf if self.everywhere else max(self._heard.values(), default=-math.inf)

    def _merge(self, now: float) -> None:
        merged, self.screens = dict(self.local), set(self.local_screens)
        for _, report in self._reports.values():
            self.screens.update(report.screens)
            for device, turn in report.seen.items():
                merged[device] = max(turn, merged.get(device, 0))
        for device in self.everywhere.keys() - merged.keys():
            self.hear(device, now)
        self.everywhere = merged
