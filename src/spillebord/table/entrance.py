"""Who may come in to a locked table."""

from collections.abc import Mapping
from typing import assert_never

from msgspec import Struct
from msgspec.structs import replace

from spillebord.table import facts
from spillebord.table.commands import Device
from spillebord.table.refusals import NotLetIn, TableLocked


class Entrance(Struct, frozen=True, gc=False):
    locked: bool = False
    knocks: Mapping[Device, str] = {}
    """The devices that wait for the host's answer, with the names that they gave."""
    let_in: frozenset[Device] = frozenset()
    turned_away: frozenset[Device] = frozenset()

    def keeps_out(self, device: Device) -> bool:
        return device in self.knocks or device in self.turned_away

    def check_inside(self, device: Device) -> None:
        if device in self.knocks:
            raise NotLetIn("The host has not answered the knock yet.")
        if device in self.turned_away:
            raise TableLocked("The host has not let this device in.")

    def after(self, fact: facts.EntranceFact) -> "Entrance":
        match fact:
            case facts.Locked():
                return replace(self, locked=True) if fact.locked else Entrance()
            case facts.Knocked():
                return replace(self, knocks={**self.knocks, fact.device: fact.name})
            case facts.KnockAnswered():
                knocks = {d: name for d, name in self.knocks.items() if d != fact.device}
                if fact.let_in:
                    let_in, away = self.let_in | {fact.device}, self.turned_away - {fact.device}
                else:
                    let_in, away = self.let_in, self.turned_away | {fact.device}
                return Entrance(self.locked, knocks, let_in, away)
            case _:
                assert_never(fact)
