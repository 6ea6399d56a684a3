"""Who is at a table: its devices, the people on them, and the seats that they play."""

from collections.abc import Iterable, Mapping
from typing import assert_never

from msgspec import Struct
from msgspec.structs import replace

from spillebord.games.contract import NoSuchSeat, Seat
from spillebord.table import facts
from spillebord.table.commands import Device, SeatId
from spillebord.table.entrance import Entrance
from spillebord.table.facts import StoredSeat
from spillebord.table.match import Match
from spillebord.table.refusals import BadKey, NoSuchPerson, TableFull

MOST_PEOPLE = 40


class Person(Struct, frozen=True, gc=False):
    name: str
    device: Device
    seat: SeatId | None
    """`None` while they wait."""
    wants: SeatId | None = None
    """The team that they have asked to join."""


class TableSeat(Struct, frozen=True, gc=False):
    """A seat with a lasting id. The rules know it only by its place in the order."""

    id: SeatId
    name: str
    badge: int
    bot: str | None
    """The level of the bot whose own seat it is."""
    minded: bool
    """Whether a bot plays it for its people."""
    helper: bool


class Seating(Struct, frozen=True, gc=False):
    devices: Mapping[str, Device] = {}
    """By the hash of each one's key."""
    host: Device = 0
    entrance: Entrance = Entrance()
    people: tuple[Person, ...] = ()
    """The first who plays a seat is its holder."""
    seats: tuple[TableSeat, ...] = ()
    seats_made: int = 0
    held: Mapping[Device, tuple[Seat, ...]] = {}
    """The seats that each device moves for."""
    wins: Mapping[SeatId, int] = {}
    claims: Mapping[Device, SeatId] = {}
    aids: Mapping[Device, tuple[str, ...]] = {}
    nameless: frozenset[Device] = frozenset()
    """The devices from which the host has removed a name."""
    reactions: bool = True
    controls: Device | None = None
    match: Match | None = None

    @property
    def waiting(self) -> list[Person]:
        return [person for person in self.people if person.seat is None]

    @property
    def bots(self) -> frozenset[Seat]:
        return frozenset(n for n, seat in enumerate(self.seats) if seat.bot or seat.minded)

    def device_of(self, key_hash: str) -> Device:
        if (device := self.devices.get(key_hash)) is None:
            raise BadKey("That key does not belong to this table.")
        return device

    def has_seat(self, device: Device) -> bool:
        return device in self.held or any(p.device == device and p.seat for p in self.people)

    def seat(self, seat_id: SeatId) -> TableSeat:
        for seat in self.seats:
            if seat.id == seat_id:
                return seat
        raise NoSuchSeat(f"No seat has the id {seat_id!r}.")

    def holder(self, seat_id: SeatId) -> Person | None:
        return next((person for person in self.people if person.seat == seat_id), None)

    def is_holder(self, person: Person) -> bool:
        return person.seat is not None and self.holder(person.seat) is person

    def team(self, seat_id: SeatId) -> list[Person]:
        return [person for person in self.people if person.seat == seat_id]

    def person(self, device: Device, name: str) -> Person | None:
        """Of namesakes on one device, one who holds no seat is found first."""
        found = (p for p in self.people if p.device == device and p.name == name)
        return min(found, key=self.is_holder, default=None)

    def named(self, device: Device, name: str) -> Person:
        if (person := self.person(device, name)) is None:
            raise NoSuchPerson(f"Device {device} has nobody of that name.")
        return person

    def check_room_for_one_more(self) -> None:
        if len(self.people) >= MOST_PEOPLE:
            raise TableFull(f"A table has room for {MOST_PEOPLE} people. You may watch.")

    def new_seat(
        self, name: str, device: Device | None = None, bot: str | None = None
    ) -> StoredSeat:
        badge = min(set(range(len(self.seats) + 1)) - {seat.badge for seat in self.seats})
        return StoredSeat(f"s{self.seats_made + 1}", name, badge, device, bot)

    def stored(self, seat_id: SeatId) -> StoredSeat:
        """A seat and its holder, as a `SeatSet` that changes nothing would give them."""
        seat, holder = self.seat(seat_id), self.holder(seat_id)
        device = None if holder is None else holder.device
        return StoredSeat(
            seat.id, seat.name, seat.badge, device, seat.bot, seat.minded, seat.helper
        )

    def won_by(self, winners: Iterable[Seat]) -> "Seating":
        ids = [self.seats[winner].id for winner in winners]
        wins = {**self.wins, **{id: self.wins.get(id, 0) + 1 for id in ids}}
        return replace(self, wins=wins, match=self.match and self.match.after_game(ids))

    def after_game_is_cleared(self) -> "Seating":
        return replace(self, match=self.match.going_on()) if self.match else self

    def after(self, fact: facts.SeatingFact) -> "Seating":
        match fact:
            case facts.KeyIssued():
                return replace(self, devices={**self.devices, fact.key_hash: len(self.devices)})
            case facts.HostChanged():
                return replace(self, host=fact.device)
            case facts.Locked() | facts.Knocked() | facts.KnockAnswered():
                return replace(self, entrance=self.entrance.after(fact))
            case facts.SeatSet():
                return self._with_seat(fact.seat)
            case facts.SeatsOrdered():
                return self._with_only(fact.seats)
            case facts.Joined():
                seat, wants = (None, fact.seat) if fact.asking else (fact.seat, None)
                person = Person(fact.name, fact.device, seat, wants)
                return self._seated(self.seats, (*self.people, person))
            case facts.Left():
                gone = self.named(fact.device, fact.name)
                return self._seated(self.seats, (p for p in self.people if p is not gone))
            case facts.NameRemoved():
                return self._renamed(self.named(fact.device, fact.name), fact.instead)
            case facts.ReactionsAllowed():
                return replace(self, reactions=fact.allowed)
            case facts.ControlsGiven():
                return replace(self, controls=fact.device)
            case facts.MatchSet():
                return replace(self, match=Match(fact.first_to) if fact.first_to > 1 else None)
            case facts.Claimed():
                wanted = {**self.claims, fact.device: fact.seat}
                return replace(self, claims={asker: seat for asker, seat in wanted.items() if seat})
            case facts.AidsSet():
                return replace(self, aids={**self.aids, fact.device: fact.aids})
            case _:
                assert_never(fact)

    def _with_only(self, ids: tuple[SeatId, ...]) -> "Seating":
        claims = {asker: seat for asker, seat in self.claims.items() if seat in ids}
        staying = (
            person if person.wants in ids else replace(person, wants=None)
            for person in self.people
            if person.seat is None or person.seat in ids
        )
        return replace(self, claims=claims)._seated(map(self.seat, ids), staying)

    def _renamed(self, person: Person, name: str) -> "Seating":
        seating = replace(self, nameless=self.nameless | {person.device})
        if person.seat is not None and self.is_holder(person):
            return seating._with_seat(replace(self.stored(person.seat), name=name))
        people = (replace(p, name=name) if p is person else p for p in self.people)
        return replace(seating, people=tuple(people))

    def _with_seat(self, new: StoredSeat) -> "Seating":
        seat = TableSeat(new.id, new.name, new.badge, new.bot, new.minded, new.helper)
        by_id = {other.id: other for other in (*self.seats, seat)}
        made = self.seats_made + len(by_id) - len(self.seats)
        people, before = list(self.people), self.holder(new.id)
        if new.device is not None:
            holder = Person(new.name, new.device, new.id)
            if before is None:
                people.append(holder)
            else:
                people[people.index(before)] = holder
        return replace(self, seats_made=made)._seated(by_id.values(), people)

    def _seated(self, seats: Iterable[TableSeat], people: Iterable[Person]) -> "Seating":
        seats, people = tuple(seats), tuple(people)
        held: dict[Device, tuple[Seat, ...]] = {}
        numbers: dict[SeatId | None, Seat] = {
            seat.id: number for number, seat in enumerate(seats) if not seat.minded
        }
        for number, device in sorted(
            {(numbers[p.seat], p.device) for p in people if p.seat in numbers}
        ):
            held[device] = (*held.get(device, ()), number)
        return replace(self, seats=seats, people=people, held=held)
