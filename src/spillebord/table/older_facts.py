"""Older logs know a person by device and name. Here their people get ids, as they are replayed."""

from collections.abc import Sequence

from msgspec.structs import replace

from spillebord.table import facts
from spillebord.table.seating import Seating


def in_todays_facts(
    seating: Seating, fact: facts.SeatingFact | facts.OlderFact
) -> Sequence[facts.SeatingFact]:
    match fact:
        case facts.SeatSet(seat=facts.StoredSeat(device=int(device)) as seat):
            bare = facts.SeatSet(replace(seat, device=None))
            if holder := seating.holder(seat.id):
                return bare, facts.PersonChanged(holder.id, seat.name, device)
            return bare, facts.PersonPlaced(seating.next_person, seat.name, device, seat.id)
        case facts.Joined():
            placed = facts.PersonPlaced(seating.next_person, fact.name, fact.device, fact.seat)
            if not fact.asking:
                return [placed]
            asked = facts.Asked("join", fact.device, seat=fact.seat, person=placed.person)
            return replace(placed, seat=None), asked
        case facts.Left():
            return [facts.PersonLeft(seating.named(fact.device, fact.name).id)]
        case facts.NameRemoved():
            return [facts.NameHidden(seating.named(fact.device, fact.name).id, fact.instead)]
        case facts.Knocked():
            return facts.KeptOutside(fact.device), facts.Asked("knock", fact.device, fact.name)
        case facts.Claimed():
            if fact.seat is not None:
                return [facts.Asked("claim", fact.device, seat=fact.seat)]
            claim = seating.request_from(fact.device, "claim")
            return [facts.RequestClosed(claim.id)] if claim else []
        case _:
            return [fact]
