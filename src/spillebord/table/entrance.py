"""Who may come in to a locked table."""

from typing import assert_never

from msgspec import Struct
from msgspec.structs import replace

from spillebord.table import facts
from spillebord.table.commands import Device


class Entrance(Struct, frozen=True, gc=False):
    locked: bool = False
    outside: frozenset[Device] = frozenset()
    """The devices that got their keys by knocking, and have not been let in. They see nothing."""
    let_in: frozenset[Device] = frozenset()
    turned_away: frozenset[Device] = frozenset()

    def admits(self, device: Device) -> bool:
        return not self.locked or device in self.let_in

    def without(self, gone: frozenset[Device]) -> "Entrance":
        return Entrance(
            self.locked, self.outside - gone, self.let_in - gone, self.turned_away - gone
        )

    def after(self, fact: facts.EntranceFact) -> "Entrance":
        match fact:
            case facts.Locked():
                return replace(self, locked=True) if fact.locked else Entrance()
            case facts.KeptOutside():
                return replace(self, outside=self.outside | {fact.device})
            case facts.KnockAnswered():
                if not fact.let_in:
                    return replace(self, turned_away=self.turned_away | {fact.device})
                others = self.without(frozenset({fact.device}))
                return replace(others, let_in=self.let_in | {fact.device})
            case _:
                assert_never(fact)
