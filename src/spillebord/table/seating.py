"""Commands about who sits where."""

import unicodedata

from msgspec.structs import replace

from spillebord.errors import BadRequest
from spillebord.games.contract import LEVELS, MAX_SEATS
from spillebord.games.registry import NAMES, game_named
from spillebord.table import commands
from spillebord.table.asking import Asking
from spillebord.table.commands import Device
from spillebord.table.log import AidsSet, AnyFact, SeatSet, SeatsOrdered, Sitter
from spillebord.table.refusals import BadName, TableFull, TableLocked

BOT_NAMES = ("Pixel", "Turbo", "Dot", "Zip", "Bingo")

# These would turn the text around a name back to front.
_DIRECTION_MARKS = frozenset(map(chr, (*range(0x202A, 0x202F), *range(0x2066, 0x206A))))


def decide(asking: Asking, command: commands.SeatingCommand) -> list[AnyFact]:
    table = asking.table
    match command:
        case commands.Sit():
            if table.locked and not asking.is_host:
                raise TableLocked("The host has locked this table.")
            return _new_seat(asking, _checked_name(asking, command.name), device=asking.device)
        case commands.AddBot():
            return _add_bot(asking, command.level)
        case commands.Rename():
            sitter = asking.own_seat(command.seat)
            return [SeatSet(replace(sitter, name=_checked_name(asking, command.name)))]
        case commands.RemoveSeat():
            gone = asking.own_seat(command.seat)
            staying = tuple(sitter.id for sitter in table.sitters if sitter is not gone)
            return [*asking.in_lobby(), SeatsOrdered(staying)]
        case commands.Reorder():
            asking.must_be_host()
            if sorted(command.seats) != sorted(sitter.id for sitter in table.sitters):
                raise BadRequest("The new order must name each seat's id once.")
            return [*asking.in_lobby(), SeatsOrdered(command.seats)]
        case commands.SetHelper():
            asking.must_be_host()
            return [SeatSet(replace(table.sitter(command.seat), helper=command.helper))]
        case commands.SetAids():
            known = {aid for name in NAMES for aid in game_named(name).aids}
            if not command.aids <= known:
                raise BadRequest(f"The aids are {', '.join(sorted(known))}.")
            return [AidsSet(asking.device, tuple(sorted(command.aids)))]


def _add_bot(asking: Asking, level: str) -> list[AnyFact]:
    asking.must_be_host()
    if level not in LEVELS:
        raise BadRequest(f"There is no level {level!r}. The levels are {', '.join(LEVELS)}.")
    taken = {sitter.name for sitter in asking.table.sitters}
    name = next((name for name in BOT_NAMES if name not in taken), BOT_NAMES[0])
    return _new_seat(asking, name, bot=level)


def _new_seat(
    asking: Asking, name: str, device: Device | None = None, bot: str | None = None
) -> list[AnyFact]:
    table = asking.table
    free_badges = set(range(MAX_SEATS)) - {sitter.badge for sitter in table.sitters}
    if not free_badges:
        raise TableFull(f"The table is full: it has {MAX_SEATS} seats. You may watch.")
    sitter = Sitter(f"s{table.seats_made + 1}", name, min(free_badges), device, bot)
    return [*asking.in_lobby(), SeatSet(sitter)]


def _checked_name(asking: Asking, typed: str) -> str:
    name = typed.strip()
    if len(name) > asking.limits.name_length:
        raise BadName(f"A name has at most {asking.limits.name_length} characters.")
    kinds = {unicodedata.category(character) for character in name}
    if kinds & {"Cc", "Zl", "Zp"} or not _DIRECTION_MARKS.isdisjoint(name):
        raise BadName("A name cannot hold line breaks or control characters.")
    if kinds <= {"Cf", "Zs", "Mn"}:
        raise BadName("A name cannot be empty.")
    return name
