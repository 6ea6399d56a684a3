"""The cards that a table's players have made."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from spillebord.errors import NotFound
from spillebord.table.commands import Device, PersonId
from spillebord.table.facts import CardAdded, CardRemoved
from spillebord.table.seating import Seating


class TableCards(Struct, frozen=True, gc=False):
    added: tuple[CardAdded, ...] = ()
    """Card 1 first, removed ones too."""
    items: Mapping[int, bytes] = {}
    """Of those that have not been removed."""

    def after(self, fact: CardAdded | CardRemoved) -> "TableCards":
        if isinstance(fact, CardRemoved):
            return replace(
                self, items={n: item for n, item in self.items.items() if n != fact.card}
            )
        return TableCards((*self.added, fact), {**self.items, len(self.added) + 1: fact.item})

    def known(self, number: int) -> int:
        if number not in self.items:
            raise NotFound(f"This table has no card {number}.")
        return number

    def sent_as(self, device: Device, token: str | None) -> int | None:
        numbered = enumerate(self.added, start=1)
        return next(
            (n for n, c in numbered if token and (c.device, c.token) == (device, token)), None
        )

    def painter(self, number: int, seating: Seating) -> PersonId | None:
        """While she is at the table. If none was named, it is the first person on the device."""
        card = self.added[number - 1]
        found = (
            person.id
            for person in seating.people
            if (person.id == card.person if card.person else person.device == card.device)
        )
        return next(found, None)
