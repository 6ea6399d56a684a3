"""Commands about who sits where."""

from typing import assert_never

from msgspec.structs import replace

from spillebord.errors import BadRequest
from spillebord.games.contract import LEVELS
from spillebord.games.registry import all_games
from spillebord.table import commands
from spillebord.table.commands import Device
from spillebord.table.decide.context import Context
from spillebord.table.decide.due import Change
from spillebord.table.facts import AidsSet, Left, SeatSet, SeatsOrdered
from spillebord.table.names import bot_name
from spillebord.table.refusals import BadgeTaken, TableFull
from spillebord.table.state import Table


def decide(context: Context, command: commands.SeatCommand) -> Change:
    table, seating = context.table, context.table.seating
    match command:
        case commands.Sit():
            return _sit(context, context.name(command.name))
        case commands.AddBot():
            if command.level not in LEVELS:
                levels = ", ".join(LEVELS)
                raise BadRequest(f"There is no level {command.level!r}. The levels are {levels}.")
            name = bot_name({seat.name for seat in seating.seats})
            return [_new_seat(table, name, bot=command.level)]
        case commands.Rename():
            seat = seating.stored(command.seat)
            return [SeatSet(replace(seat, name=context.name(command.name)))]
        case commands.RemoveSeat():
            gone = seating.seat(command.seat)
            return [SeatsOrdered(tuple(seat.id for seat in seating.seats if seat is not gone))]
        case commands.Reorder():
            if sorted(command.seats) != sorted(seat.id for seat in seating.seats):
                raise BadRequest("The new order must name each seat's id once.")
            return [SeatsOrdered(command.seats)]
        case commands.SetHelper():
            return [SeatSet(replace(seating.stored(command.seat), helper=command.helper))]
        case commands.SetBadge():
            seat = seating.stored(command.seat)
            if any(other.badge == command.badge for other in seating.seats if other.id != seat.id):
                raise BadgeTaken("Another seat has that badge.")
            return [SeatSet(replace(seat, badge=command.badge))]
        case commands.SetAids():
            known = {aid for game in all_games() for aid in game.aids}
            if not command.aids <= known:
                raise BadRequest(f"The aids are {', '.join(sorted(known))}.")
            return [AidsSet(context.device, tuple(sorted(command.aids)))]
        case _:
            assert_never(command)


def _new_seat(
    table: Table, name: str, device: Device | None = None, bot: str | None = None
) -> SeatSet:
    seating, most = table.seating, table.choices().game.seats[-1]
    if len(seating.seats) >= most:
        raise TableFull(f"The table is full: it has {most} seats. You may watch.")
    return SeatSet(seating.new_seat(name, device, bot))


def _sit(context: Context, name: str) -> Change:
    seating = context.table.seating
    seat = _new_seat(context.table, name, device=context.device)
    # Someone who was waiting, or in a team, moves. A holder's namesake is someone else.
    person = seating.person(context.device, name)
    if person is not None and not seating.is_holder(person):
        return [Left(person.device, person.name), seat]
    seating.check_room_for_one_more()
    return [seat]
