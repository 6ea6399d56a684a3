"""Commands about seats, whoever plays them."""

from typing import assert_never

from msgspec.structs import replace

from spillebord.errors import BadRequest
from spillebord.games.contract import LEVELS
from spillebord.table import commands
from spillebord.table.commands import SeatId
from spillebord.table.decide.context import Context
from spillebord.table.decide.due import Change
from spillebord.table.facts import SeatSet, SeatsOrdered
from spillebord.table.names import bot_name
from spillebord.table.refusals import BadgeTaken, TableFull
from spillebord.table.seating import Seating
from spillebord.table.state import Table


def decide(context: Context, command: commands.SeatCommand) -> Change:
    table, seating = context.table, context.table.seating
    match command:
        case commands.AddBot():
            if command.level not in LEVELS:
                levels = ", ".join(LEVELS)
                raise BadRequest(f"There is no level {command.level!r}. The levels are {levels}.")
            check_free_seat(table)
            name = bot_name({seat.name for seat in seating.seats})
            return [SeatSet(seating.new_seat(name, command.level))]
        case commands.RemoveSeat():
            return [all_seats_but(seating, seating.seat(command.seat).id)]
        case commands.Reorder():
            if sorted(command.seats) != sorted(seat.id for seat in seating.seats):
                raise BadRequest("The new order must name each seat's id once.")
            return [SeatsOrdered(command.seats)]
        case commands.SetHelper():
            return [SeatSet(replace(seating.seat(command.seat), helper=command.helper))]
        case commands.SetBadge():
            seat = seating.seat(command.seat)
            if any(other.badge == command.badge for other in seating.seats if other is not seat):
                raise BadgeTaken("Another seat has that badge.")
            return [SeatSet(replace(seat, badge=command.badge))]
        case commands.MindSeat() | commands.TakeBack():
            minded = isinstance(command, commands.MindSeat)
            return [SeatSet(replace(seating.persons_seat(command.seat), minded=minded))]
        case _:
            assert_never(command)


def check_free_seat(table: Table) -> None:
    if len(table.seating.seats) >= (most := table.choices().game.seats[-1]):
        raise TableFull(f"The table is full: it has {most} seats. You may watch.")


def all_seats_but(seating: Seating, gone: SeatId | None) -> SeatsOrdered:
    return SeatsOrdered(tuple(seat.id for seat in seating.seats if seat.id != gone))
