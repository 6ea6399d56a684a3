"""Commands for when real life gets in the way: seats and the host's role change hands."""

import time

from msgspec.structs import replace

from spillebord.table import commands
from spillebord.table.asking import Asking
from spillebord.table.commands import Device
from spillebord.table.log import AnyFact, Claimed, HostChanged, Locked, SeatSet, Sitter
from spillebord.table.playing import due_with
from spillebord.table.refusals import HostPresent, NoSuchDevice, SeatIsBot


def decide(asking: Asking, command: commands.HostingCommand) -> list[AnyFact]:
    match command:
        case commands.Lock():
            asking.must_be_host()
            return [Locked(command.locked)]
        case commands.ClaimSeat():
            if command.seat is not None:
                _persons(asking.table.sitter(command.seat))
            return [Claimed(asking.device, command.seat)]
        case commands.RefuseClaim():
            asking.must_be_host()
            return [Claimed(_known(asking, command.device), None)]
        case commands.HandOver():
            return _hand_over(asking, command)
        case commands.MindSeat():
            sitter = replace(_persons(asking.own_seat(command.seat)), minded=True)
            return [SeatSet(sitter), *due_with(asking, sitter)]
        case commands.TakeBack():
            return [SeatSet(replace(_persons(asking.own_seat(command.seat)), minded=False))]
        case commands.PassHost():
            asking.must_be_host()
            return [HostChanged(_known(asking, command.device))]
        case commands.TakeHost():
            asking.must_be_seated()
            if not (asking.is_host or asking.presence.is_away(asking.table.host, time.time())):
                raise HostPresent("The host is still here, and can pass the role on.")
            return [HostChanged(asking.device)]


def _hand_over(asking: Asking, command: commands.HandOver) -> list[AnyFact]:
    sitter = _persons(asking.own_seat(command.seat))
    device = _known(asking, command.device)
    claimants = [claimant for claimant, seat in asking.table.claims.items() if seat == sitter.id]
    return [
        SeatSet(replace(sitter, device=device, minded=False)),
        *(Claimed(claimant, None) for claimant in claimants),
    ]


def _persons(sitter: Sitter) -> Sitter:
    if sitter.bot:
        raise SeatIsBot("That seat is a bot's own.")
    return sitter


def _known(asking: Asking, device: Device) -> Device:
    if not 0 <= device < len(asking.table.devices):
        raise NoSuchDevice(f"This table has no device {device}.")
    return device
