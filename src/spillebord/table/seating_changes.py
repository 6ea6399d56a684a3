"""What each fact makes of a table's seating."""

from collections.abc import Callable, Iterable
from typing import assert_never

from msgspec.structs import replace

from spillebord.games.contract import Seat
from spillebord.table import facts
from spillebord.table.commands import Device, SeatId
from spillebord.table.facts import StoredSeat
from spillebord.table.match import Match
from spillebord.table.seating import Person, RemovedName, Request, Seating


def seating_after(seating: Seating, fact: facts.SeatingFact) -> Seating:
    if isinstance(fact, facts.PeopleFact):
        return _people_after(seating, fact)
    if isinstance(fact, facts.DeviceFact):
        return _devices_after(seating, fact)
    match fact:
        case facts.Locked() | facts.KeptOutside() | facts.KnockAnswered():
            entrance = seating.entrance.after(fact)
            seating = replace(seating, entrance=entrance)
            answered = entrance.turned_away | entrance.let_in
            return _closing(
                seating,
                lambda r: r.kind == "knock" and (r.device in answered or not entrance.locked),
            )
        case facts.Asked():
            return _asked(seating, fact)
        case facts.RequestClosed():
            return _closing(seating, lambda request: request.id == fact.request)
        case facts.ReactionsAllowed():
            return replace(seating, reactions=fact.allowed)
        case facts.MatchSet():
            wins = seating.match.wins if seating.match and fact.keeps_wins else {}
            match = Match.standing_at(fact.first_to, wins) if fact.first_to > 1 else None
            return replace(seating, match=match)
        case _:
            assert_never(fact)


def with_names_hidden(earlier: Seating, now: Seating) -> Seating:
    """An earlier seating, without the names that have been removed since."""
    people = list(earlier.people)
    for removed in now.removed_names[len(earlier.removed_names) :]:
        gone = removed.person
        for at, person in enumerate(people):
            # Someone who leaves and comes back has a new id.
            if person.id == gone.id or (person.device, person.name) == (gone.device, gone.name):
                people[at] = replace(person, name=removed.instead)
    return _seated(earlier, earlier.seats, people)


def _devices_after(seating: Seating, fact: facts.DeviceFact) -> Seating:
    match fact:
        case facts.KeyIssued():
            devices = {**seating.devices, fact.key_hash: seating.devices_made}
            return replace(seating, devices=devices, devices_made=seating.devices_made + 1)
        case facts.KeysFreed():
            return _without_devices(seating, frozenset(fact.devices))
        case facts.HostChanged():
            return replace(seating, host=fact.device)
        case facts.ControlsGiven():
            return replace(seating, controls=fact.device, host_keeps_controls=fact.device is None)
        case facts.TvSet():
            tvs = seating.tvs | {fact.device} if fact.tv else seating.tvs - {fact.device}
            return replace(seating, tvs=tvs)
        case facts.AidsSet():
            return replace(seating, aids={**seating.aids, fact.device: fact.aids})
        case _:
            assert_never(fact)


def _without_devices(seating: Seating, gone: frozenset[Device]) -> Seating:
    return replace(
        _closing(seating, lambda request: request.device in gone),
        devices={key: device for key, device in seating.devices.items() if device not in gone},
        controls=None if seating.controls in gone else seating.controls,
        tvs=seating.tvs - gone,
        aids={device: aids for device, aids in seating.aids.items() if device not in gone},
        entrance=seating.entrance.without(gone),
    )


def _people_after(seating: Seating, fact: facts.PeopleFact) -> Seating:
    match fact:
        case facts.SeatSet():
            seats = {seat.id: seat for seat in (*seating.seats, fact.seat)}
            made = seating.seats_made + len(seats) - len(seating.seats)
            return _seated(replace(seating, seats_made=made), seats.values(), seating.people)
        case facts.SeatsOrdered():
            staying = [p for p in seating.people if p.seat is None or p.seat in fact.seats]
            seats_left = [seating.seat(seat_id) for seat_id in fact.seats]
            seating = _closing(seating, lambda r: r.seat is not None and r.seat not in fact.seats)
            return _seated(seating, seats_left, staying)
        case facts.PersonPlaced():
            made = seating.people_made + (fact.person == seating.next_person)
            others = _people_after(seating, facts.PersonLeft(fact.person))
            person = Person(fact.person, fact.name, fact.device, fact.seat)
            return _seated(
                replace(others, people_made=made), others.seats, (*others.people, person)
            )
        case facts.PersonChanged():
            return _with_person(seating, fact)
        case facts.PersonLeft():
            staying = [person for person in seating.people if person.id != fact.person]
            seating = _closing(seating, lambda request: request.person == fact.person)
            return _seated(seating, seating.seats, staying)
        case facts.NameHidden():
            person = seating.person(fact.person)
            removed = (*seating.removed_names, RemovedName(person, fact.instead))
            changed = facts.PersonChanged(person.id, fact.instead, person.device)
            return _with_person(replace(seating, removed_names=removed), changed)
        case _:
            assert_never(fact)


def _with_person(seating: Seating, fact: facts.PersonChanged) -> Seating:
    people = (
        replace(person, name=fact.name, device=fact.device) if person.id == fact.person else person
        for person in seating.people
    )
    requests = (
        replace(r, device=fact.device) if (r.kind, r.person) == ("join", fact.person) else r
        for r in seating.requests
    )
    return _seated(replace(seating, requests=tuple(requests)), seating.seats, people)


def _asked(seating: Seating, fact: facts.Asked) -> Seating:
    made = seating.requests_made + 1
    new = Request(f"r{made}", fact.kind, fact.device, fact.name, fact.seat, fact.person)
    earlier = None if fact.kind == "join" else seating.request_from(fact.device, fact.kind)
    requests = [new if request is earlier else request for request in seating.requests]
    return replace(
        seating, requests=tuple(requests if earlier else [*requests, new]), requests_made=made
    )


def _closing(seating: Seating, is_closed: Callable[[Request], bool]) -> Seating:
    return replace(seating, requests=tuple(r for r in seating.requests if not is_closed(r)))


def _seated(seating: Seating, seats: Iterable[StoredSeat], people: Iterable[Person]) -> Seating:
    """With what follows from these: the seats' names, and which seats each device moves for."""
    people = tuple(people)
    names = {person.seat: person.name for person in reversed(people)}
    seats = tuple(replace(seat, name=names.get(seat.id, seat.name)) for seat in seats)
    numbers: dict[SeatId | None, Seat] = {
        seat.id: number for number, seat in enumerate(seats) if not seat.minded
    }
    held: dict[Device, tuple[Seat, ...]] = {}
    for number, device in sorted(
        {(numbers[p.seat], p.device) for p in people if p.seat in numbers}
    ):
        held[device] = (*held.get(device, ()), number)
    return replace(seating, seats=seats, people=people, held=held)
