"""Commands about people apart from seats: teams, and waiting for the next game."""

from typing import assert_never

from msgspec.structs import replace

from spillebord.errors import BadRequest
from spillebord.table import commands, refusals
from spillebord.table.decide.context import Context
from spillebord.table.decide.due import Change
from spillebord.table.facts import (
    AnyFact,
    Cleared,
    Joined,
    Left,
    NameRemoved,
    SeatingFact,
    SeatSet,
    SeatsOrdered,
)
from spillebord.table.names import neutral_name
from spillebord.table.seating import Person, Seating
from spillebord.table.state import Table


def decide(context: Context, command: commands.PeopleCommand) -> Change:
    table, seating = context.table, context.table.seating
    match command:
        case commands.JoinTeam():
            return _join_team(context, command)
        case commands.AnswerJoin():
            return _answer_join(seating, command)
        case commands.WaitForSeat():
            name = context.name(command.name)
            if seating.person(context.device, name):
                return []
            seating.check_room_for_one_more()
            return [Joined(context.device, name, None)]
        case commands.Leave():
            return _leaving(table, seating.named(context.device, command.name))
        case commands.RemovePerson():
            return _leaving(table, seating.named(command.device, command.name))
        case commands.RemoveName():
            seating.named(command.device, command.name)
            return [NameRemoved(command.device, command.name, neutral_name(command.device))]
        case commands.DealTeams():
            return _deal_teams(context, command.teams)
        case _:
            assert_never(command)


def seat_those_who_wait(seating: Seating, most_seats: int) -> list[SeatingFact]:
    """Those who asked for a team join it, and the others get seats while there are any."""
    facts: list[SeatingFact] = []
    for person in seating.waiting:
        if person.wants is not None:
            place: SeatingFact = Joined(person.device, person.name, person.wants)
        elif len(seating.seats) < most_seats:
            place = SeatSet(seating.new_seat(person.name, device=person.device))
        else:
            continue
        for fact in (Left(person.device, person.name), place):
            facts.append(fact)
            seating = seating.after(fact)
    return facts


def _join_team(context: Context, command: commands.JoinTeam) -> Change:
    table, seating, device = context.table, context.table.seating, context.device
    seat, name = seating.stored(command.seat), context.name(command.name)
    if seat.bot:
        raise refusals.SeatIsBot("That seat is a bot's own.")
    before = seating.person(device, name)
    if before is None:
        seating.check_room_for_one_more()
    elif before.seat == seat.id:
        return []
    elif before.seat is not None and table.is_playing:
        raise refusals.GameRunning("Nobody changes teams in the middle of a game.")
    # A teammate sees the seat's secrets, and moves for it.
    must_ask = table.is_playing and not (context.is_host or device == seat.device)
    return [*(_leaving(table, before) if before else ()), Joined(device, name, seat.id, must_ask)]


def _answer_join(seating: Seating, command: commands.AnswerJoin) -> Change:
    person = seating.person(command.device, command.name)
    if person is None or person.wants != command.seat:
        raise refusals.NoSuchPerson("Nobody of that name is asking to join that seat.")
    left = Left(person.device, person.name)
    return [left, Joined(person.device, person.name, command.seat)] if command.let_in else [left]


def _leaving(table: Table, person: Person) -> list[AnyFact]:
    """A holder's seat goes to the next in the team, or goes with them."""
    seating = table.seating
    if person.seat is None or not seating.is_holder(person):
        return [Left(person.device, person.name)]
    if heirs := seating.team(person.seat)[1:]:
        seat = replace(seating.stored(person.seat), name=heirs[0].name, device=heirs[0].device)
        return [Left(heirs[0].device, heirs[0].name), SeatSet(seat)]
    if table.is_playing:
        raise refusals.GameRunning("A seat cannot be left empty in a game. A bot can mind it.")
    staying = SeatsOrdered(tuple(seat.id for seat in seating.seats if seat.id != person.seat))
    return [Cleared(), staying] if table.running else [staying]


def _deal_teams(context: Context, teams: int) -> Change:
    seating, most = context.table.seating, context.table.choices().game.seats[-1]
    people = list(seating.people)
    bots = tuple(seat.id for seat in seating.seats if seat.bot)
    if not 1 <= teams <= len(people):
        raise BadRequest(f"{len(people)} people cannot make {teams} teams.")
    if teams + len(bots) > most:
        raise refusals.TableFull(f"This game has {most} seats, and bots have {len(bots)} of them.")
    context.rng.shuffle(people)
    facts: list[SeatingFact] = [
        SeatsOrdered(bots),
        *(Left(person.device, person.name) for person in seating.waiting),
    ]
    seating = seating.after(facts[0])
    for first, *others in (people[number::teams] for number in range(teams)):
        seat = seating.new_seat(first.name, device=first.device)
        seating = seating.after(SeatSet(seat))
        facts += [SeatSet(seat), *(Joined(each.device, each.name, seat.id) for each in others)]
    return facts
