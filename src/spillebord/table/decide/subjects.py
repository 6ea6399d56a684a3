"""Finding the seat, the person or the requests that a command names."""

from collections.abc import Sequence

import msgspec

from spillebord.table import commands, refusals
from spillebord.table.commands import AboutPerson, AboutSeat, AnyCommand, RequestId
from spillebord.table.decide.context import Context
from spillebord.table.roles import Subject
from spillebord.table.seating import Person, Request, Seating


def subjects_of(context: Context, command: AnyCommand) -> Sequence[Subject]:
    seating = context.table.seating
    match command:
        case AboutSeat(seat=seat) | commands.Rename(seat=str(seat), person=msgspec.UNSET):
            return [seating.seat(seat)]
        case commands.HandOver(seat=str(seat), person=msgspec.UNSET) if seating.seat(seat).bot:
            return [seating.seat(seat)]
        case AboutPerson():
            return [person_of(context, command)]
        case commands.Answer():
            return open_requests(seating, command.requests)
        case commands.Withdraw():
            return open_requests(seating, [command.request])
    raise AssertionError(f"{command} names no subject.")


def person_of(context: Context, command: AboutPerson) -> Person:
    seating = context.table.seating
    older = {
        f: value
        for f in command.older_fields
        if (value := getattr(command, f)) is not msgspec.UNSET
    }
    if command.person is not msgspec.UNSET:
        person = seating.person(command.person)
        if any(getattr(person, field) != value for field, value in older.items()):
            raise refusals.NoSuchPerson(f"The {' or '.join(older)} is not that person's.")
        return person
    if "name" in older:
        return seating.named(older.get("device", context.device), older["name"])
    holder = seating.team(seating.persons_seat(older["seat"]).id)[0]
    if isinstance(command, commands.HandOver):
        # The device that gets the seat may have said who it is.
        claim = seating.request_from(command.device, "claim")
        if claim and claim.seat == holder.seat:
            return seating.person_in(claim) or holder
    return holder


def open_requests(seating: Seating, ids: Sequence[RequestId]) -> list[Request]:
    """Some may have been answered or taken back meanwhile, which must not hold up the rest."""
    if found := [request for request in seating.requests if request.id in ids]:
        return found
    raise refusals.NoSuchRequest("Nobody is asking for that any more.")
