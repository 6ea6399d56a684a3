"""Commands about people: arriving, teams, names and leaving."""

from typing import assert_never

from msgspec import UNSET
from msgspec.structs import replace

from spillebord.errors import BadRequest
from spillebord.table import commands, facts, refusals
from spillebord.table.commands import SeatId
from spillebord.table.decide.context import Context
from spillebord.table.decide.due import Change
from spillebord.table.decide.seats import all_seats_but, check_free_seat
from spillebord.table.decide.subjects import person_of
from spillebord.table.facts import AnyFact, PersonLeft, PersonPlaced, SeatingFact, SeatSet
from spillebord.table.names import neutral_name
from spillebord.table.seating import MOST_PEOPLE, Person, Seating
from spillebord.table.seating_changes import seating_after
from spillebord.table.state import Table


def decide(context: Context, command: commands.PeopleCommand) -> Change:
    table, seating = context.table, context.table.seating
    match command:
        case commands.Sit():
            return _sit(context, context.checked_name(command.name))
        case commands.JoinTeam():
            return _join_team(context, command)
        case commands.WaitForSeat():
            name = context.checked_name(command.name)
            if seating.someone_named(context.device, name):
                return []
            return [placed(_newcomer(context, name), None)]
        case commands.Rename():
            return _rename(context, command)
        case commands.Leave() | commands.RemovePerson():
            person = person_of(context, command)
            return [PersonLeft(person.id), *_seat_left_empty(table, person)]
        case commands.RemoveName():
            person = person_of(context, command)
            taken = {other.name for other in seating.people if other is not person}
            return [facts.NameHidden(person.id, neutral_name(person.device, taken))]
        case commands.DealTeams():
            return _deal_teams(context, command.teams)
        case commands.ClearAbsent():
            return _clear_absent(context)
        case _:
            assert_never(command)


def placed(person: Person, seat: SeatId | None) -> PersonPlaced:
    return PersonPlaced(person.id, person.name, person.device, seat)


def seat_those_who_wait(seating: Seating, most_seats: int) -> list[SeatingFact]:
    """Those who asked for a team join it, and the others get seats while there are any."""
    change: list[SeatingFact] = []
    for person in seating.waiting:
        if request := seating.request_to_join(person):
            change.append(placed(person, request.seat))
        elif len(seating.seats) < most_seats:
            seat = SeatSet(seating.new_seat(person.name))
            change += [seat, placed(person, seat.seat.id)]
            seating = seating_after(seating, seat)
    return change


def _newcomer(context: Context, name: str) -> Person:
    seating = context.table.seating
    if len(seating.people) >= MOST_PEOPLE:
        raise refusals.TableFull(f"A table has room for {MOST_PEOPLE} people. You may watch.")
    return Person(seating.next_person, context.allowed_name(name), context.device, None)


def _sit(context: Context, name: str) -> Change:
    seating = context.table.seating
    check_free_seat(context.table)
    # Someone who was waiting, or in a team, moves. A holder's namesake is someone else.
    person = seating.someone_named(context.device, name)
    if person is None or seating.is_holder(person):
        person = _newcomer(context, name)
    seat = seating.new_seat(person.name)
    return [SeatSet(seat), placed(person, seat.id)]


def _join_team(context: Context, command: commands.JoinTeam) -> Change:
    table, seating, device = context.table, context.table.seating, context.device
    seating.seat(command.seat)
    name = context.checked_name(command.name)
    seat = seating.persons_seat(command.seat).id
    person = seating.someone_named(device, name) or _newcomer(context, name)
    if person.seat == seat:
        return []
    if person.seat is not None and table.is_playing:
        raise refusals.GameRunning("Nobody changes teams in the middle of a game.")
    # A teammate sees the seat's secrets, and moves for it.
    if table.is_playing and not (context.is_host or seating.team(seat)[0].device == device):
        return [placed(person, None), facts.Asked("join", device, seat=seat, person=person.id)]
    return [placed(person, seat), *_seat_left_empty(table, person)]


def _rename(context: Context, command: commands.Rename) -> Change:
    seating = context.table.seating
    by_seat = command.person is UNSET and command.seat is not UNSET and seating.seat(command.seat)
    name = context.checked_name(command.name)
    if not seating.chooses_names(context.device):
        raise refusals.NameWasRemoved("The host has removed a name here, and now gives the names.")
    if by_seat and by_seat.bot:
        return [SeatSet(replace(by_seat, name=name))]
    person = person_of(context, command)
    return [facts.PersonChanged(person.id, name, person.device)]


def _seat_left_empty(table: Table, leaving: Person) -> list[AnyFact]:
    """A seat goes with its last person."""
    if not table.seating.plays_alone(leaving):
        return []
    if table.is_playing:
        raise refusals.GameRunning("A seat cannot be left empty in a game. A bot can mind it.")
    staying = all_seats_but(table.seating, leaving.seat)
    return [facts.Cleared(), staying] if table.running else [staying]


def _deal_teams(context: Context, teams: int) -> Change:
    seating, most = context.table.seating, context.table.choices().game.seats[-1]
    people = list(seating.people)
    bots = facts.SeatsOrdered(tuple(seat.id for seat in seating.seats if seat.bot))
    if not 1 <= teams <= len(people):
        raise BadRequest(f"{len(people)} people cannot make {teams} teams.")
    if teams + len(bots.seats) > most:
        raise refusals.TableFull(
            f"This game has {most} seats, and bots have {len(bots.seats)} of them."
        )
    context.rng.shuffle(people)
    change: list[SeatingFact] = [bots]
    seating = seating_after(seating, bots)
    for team in (people[number::teams] for number in range(teams)):
        seat = SeatSet(seating.new_seat(team[0].name))
        seating = seating_after(seating, seat)
        change += [seat, *(placed(person, seat.seat.id) for person in team)]
    return change


def _clear_absent(context: Context) -> Change:
    seating = context.table.seating
    kept = (seating.host, context.device)
    gone = tuple(d for d in seating.devices.values() if d not in kept and context.is_away(d))
    played = {person.seat for person in seating.people if person.device not in gone}
    return [
        *(PersonLeft(person.id) for person in seating.people if person.device in gone),
        facts.SeatsOrdered(tuple(s.id for s in seating.seats if s.bot or s.id in played)),
        facts.KeysFreed(gone),
    ]
