"""Who is at a table: its devices, the people on them, the seats that they play, and who asks."""

from collections.abc import Iterable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from spillebord.games.contract import NoSuchSeat, Seat
from spillebord.table import refusals
from spillebord.table.commands import Device, PersonId, RequestId, SeatId
from spillebord.table.entrance import Entrance
from spillebord.table.facts import RequestKind, StoredSeat
from spillebord.table.match import Match

MOST_PEOPLE = 40


class Person(Struct, frozen=True, gc=False):
    id: PersonId
    name: str
    device: Device
    seat: SeatId | None
    """`None` while they wait."""


class Request(Struct, frozen=True, gc=False):
    """What a device asks for, and someone else answers."""

    id: RequestId
    kind: RequestKind
    device: Device
    name: str | None
    """What a knock gives."""
    seat: SeatId | None
    """The seat that is claimed, or whose team is to be joined."""
    person: PersonId | None
    """Who is to join, or to move to the device. A claim with none is for the seat's holder."""


class RemovedName(Struct, frozen=True, gc=False):
    person: Person
    """As they were until then."""
    instead: str


class Seating(Struct, frozen=True, gc=False):
    devices: Mapping[str, Device] = {}
    """By the hash of each one's key."""
    devices_made: int = 0
    host: Device = 0
    controls: Device | None = None
    host_keeps_controls: bool = False
    tvs: frozenset[Device] = frozenset()
    aids: Mapping[Device, tuple[str, ...]] = {}
    entrance: Entrance = Entrance()

    people: tuple[Person, ...] = ()
    """The first who plays a seat is its holder."""
    people_made: int = 0
    removed_names: tuple[RemovedName, ...] = ()
    seats: tuple[StoredSeat, ...] = ()
    """The rules know a seat only by its place here. A person's seat has its holder's name."""
    seats_made: int = 0
    held: Mapping[Device, tuple[Seat, ...]] = {}
    """The seats that each device moves for."""
    requests: tuple[Request, ...] = ()
    requests_made: int = 0

    wins: Mapping[SeatId, int] = {}
    match: Match | None = None
    reactions: bool = True

    # Devices

    def device_of(self, key_hash: str) -> Device:
        if (device := self.devices.get(key_hash)) is None:
            raise refusals.BadKey("That key does not belong to this table.")
        return device

    def known(self, device: Device) -> Device:
        if device not in self.devices.values() or device in self.entrance.outside:
            raise refusals.NoSuchDevice(f"This table has no device {device}.")
        return device

    def check_inside(self, device: Device) -> None:
        if device in self.entrance.outside:
            if device in self.entrance.turned_away:
                raise refusals.TableLocked("The host has not let this device in.")
            raise refusals.NotLetIn("The host has not answered the knock yet.")

    def has_seat(self, device: Device) -> bool:
        return device in self.held or any(p.device == device and p.seat for p in self.people)

    def is_tv(self, device: Device) -> bool:
        return device in self.tvs and not self.has_seat(device)

    def may_knock(self, device: Device) -> bool:
        entrance = self.entrance
        return not (
            device == self.host or entrance.admits(device) or device in entrance.turned_away
        )

    def chooses_names(self, device: Device) -> bool:
        """Not once the host has removed a name from it."""
        return device == self.host or all(r.person.device != device for r in self.removed_names)

    # People

    @property
    def waiting(self) -> list[Person]:
        return [person for person in self.people if person.seat is None]

    @property
    def next_person(self) -> PersonId:
        return f"p{self.people_made + 1}"

    def person(self, person_id: PersonId) -> Person:
        for person in self.people:
            if person.id == person_id:
                return person
        raise refusals.NoSuchPerson(f"Nobody here has the id {person_id!r}.")

    def someone_named(self, device: Device, name: str) -> Person | None:
        """Of namesakes on one device, one who holds no seat is found first."""
        found = (p for p in self.people if p.device == device and p.name == name)
        return min(found, key=self.is_holder, default=None)

    def named(self, device: Device, name: str) -> Person:
        if (person := self.someone_named(device, name)) is None:
            raise refusals.NoSuchPerson(f"Device {device} has nobody of that name.")
        return person

    def holder(self, seat_id: SeatId) -> Person | None:
        return next((person for person in self.people if person.seat == seat_id), None)

    def is_holder(self, person: Person) -> bool:
        return person.seat is not None and self.holder(person.seat) is person

    def team(self, seat_id: SeatId) -> list[Person]:
        return [person for person in self.people if person.seat == seat_id]

    def plays_alone(self, person: Person) -> bool:
        return person.seat is not None and len(self.team(person.seat)) == 1

    # Seats

    @property
    def bots(self) -> frozenset[Seat]:
        return frozenset(n for n, seat in enumerate(self.seats) if seat.bot or seat.minded)

    @property
    def players(self) -> int:
        """How many people have a seat that no bot minds."""
        playing = {seat.id for seat in self.seats if not seat.minded}
        return sum(person.seat in playing for person in self.people)

    @property
    def has_child(self) -> bool:
        return any(seat.helper for seat in self.seats)

    @property
    def is_unaided_duel(self) -> bool:
        """One person against one bot, with no teammate, helper or minding."""
        if len(self.seats) != 2 or any(seat.minded or seat.helper for seat in self.seats):
            return False
        return sum(person.seat is not None for person in self.people) == 1

    def seat(self, seat_id: SeatId) -> StoredSeat:
        for seat in self.seats:
            if seat.id == seat_id:
                return seat
        raise NoSuchSeat(f"No seat has the id {seat_id!r}.")

    def persons_seat(self, seat_id: SeatId) -> StoredSeat:
        if (seat := self.seat(seat_id)).bot:
            raise refusals.SeatIsBot("That seat is a bot's own.")
        return seat

    def new_seat(self, name: str, bot: str | None = None) -> StoredSeat:
        badge = min(set(range(len(self.seats) + 1)) - {seat.badge for seat in self.seats})
        return StoredSeat(f"s{self.seats_made + 1}", name, badge, bot=bot)

    def won_by(self, winners: Iterable[Seat]) -> "Seating":
        ids = [self.seats[winner].id for winner in winners]
        wins = {**self.wins, **{id: self.wins.get(id, 0) + 1 for id in ids}}
        return replace(self, wins=wins, match=self.match and self.match.after_game(ids))

    def after_game_is_cleared(self) -> "Seating":
        return replace(self, match=self.match.going_on()) if self.match else self

    # Requests

    def requests_of(self, kind: RequestKind) -> list[Request]:
        return [request for request in self.requests if request.kind == kind]

    def request_from(self, device: Device, kind: RequestKind) -> Request | None:
        return next((r for r in self.requests_of(kind) if r.device == device), None)

    def request_to_join(self, person: Person) -> Request | None:
        return next((r for r in self.requests_of("join") if r.person == person.id), None)

    def person_in(self, request: Request) -> Person | None:
        if request.person is not None:
            return self.person(request.person)
        return None if request.seat is None else self.holder(request.seat)
