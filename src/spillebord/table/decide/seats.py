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
from spillebord.table.facts import AidsSet, SeatSet, SeatsOrdered, StoredSeat
from spillebord.table.names import bot_name, checked_name
from spillebord.table.refusals import TableFull
from spillebord.table.state import Table


def decide(context: Context, command: commands.SeatCommand) -> Change:
    table, longest = context.table, context.limits.name_length
    seating = table.seating
    match command:
        case commands.Sit():
            return [_new_seat(table, checked_name(command.name, longest), device=context.device)]
        case commands.AddBot():
            if command.level not in LEVELS:
                levels = ", ".join(LEVELS)
                raise BadRequest(f"There is no level {command.level!r}. The levels are {levels}.")
            name = bot_name({seat.name for seat in seating.seats})
            return [_new_seat(table, name, bot=command.level)]
        case commands.Rename():
            seat = seating.stored(command.seat)
            return [SeatSet(replace(seat, name=checked_name(command.name, longest)))]
        case commands.RemoveSeat():
            gone = seating.seat(command.seat)
            return [SeatsOrdered(tuple(seat.id for seat in seating.seats if seat is not gone))]
        case commands.Reorder():
            if sorted(command.seats) != sorted(seat.id for seat in seating.seats):
                raise BadRequest("The new order must name each seat's id once.")
            return [SeatsOrdered(command.seats)]
        case commands.SetHelper():
            return [SeatSet(replace(seating.stored(command.seat), helper=command.helper))]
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
    badge = min(set(range(most)) - {seat.badge for seat in seating.seats})
    return SeatSet(StoredSeat(f"s{seating.seats_made + 1}", name, badge, device, bot))
