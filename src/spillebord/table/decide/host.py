"""Commands for when real life gets in the way: seats and the host's role change hands."""

from typing import assert_never

from msgspec.structs import replace

from spillebord.table import commands
from spillebord.table.commands import Device, SeatId
from spillebord.table.decide.context import Context
from spillebord.table.decide.due import Change
from spillebord.table.facts import (
    Claimed,
    ControlsGiven,
    HostChanged,
    KnockAnswered,
    Locked,
    MatchSet,
    ReactionsAllowed,
    SeatSet,
    StoredSeat,
)
from spillebord.table.refusals import HostPresent, NoSuchDevice, SeatIsBot
from spillebord.table.seating import Seating


def decide(context: Context, command: commands.HostCommand) -> Change:
    seating = context.table.seating
    match command:
        case commands.Lock():
            return [Locked(command.locked)]
        case commands.AnswerKnock():
            if command.device not in seating.entrance.knocks:
                raise NoSuchDevice(f"Device {command.device} is not knocking.")
            return [KnockAnswered(command.device, command.let_in)]
        case commands.AllowReactions():
            return [ReactionsAllowed(command.allowed)]
        case commands.GiveControls():
            device = command.device
            return [ControlsGiven(None if device is None else _known(seating, device))]
        case commands.SetMatch():
            return [MatchSet(command.first_to)]
        case commands.ClaimSeat():
            if command.seat is not None:
                _persons_seat(seating, command.seat)
            return [Claimed(context.device, command.seat)]
        case commands.RefuseClaim():
            return [Claimed(_known(seating, command.device), None)]
        case commands.HandOver():
            return _hand_over(seating, command)
        case commands.MindSeat():
            return [SeatSet(replace(_persons_seat(seating, command.seat), minded=True))]
        case commands.TakeBack():
            return [SeatSet(replace(_persons_seat(seating, command.seat), minded=False))]
        case commands.PassHost():
            return [HostChanged(_known(seating, command.device))]
        case commands.TakeHost():
            if not (context.is_host or context.is_away(seating.host)):
                raise HostPresent("The host is still here, and can pass the role on.")
            return [HostChanged(context.device)]
        case _:
            assert_never(command)


def _hand_over(seating: Seating, command: commands.HandOver) -> Change:
    seat = _persons_seat(seating, command.seat)
    device = _known(seating, command.device)
    claimants = [claimant for claimant, wanted in seating.claims.items() if wanted == seat.id]
    return [
        SeatSet(replace(seat, device=device, minded=False)),
        *(Claimed(claimant, None) for claimant in claimants),
    ]


def _persons_seat(seating: Seating, seat_id: SeatId) -> StoredSeat:
    if (seat := seating.stored(seat_id)).bot:
        raise SeatIsBot("That seat is a bot's own.")
    return seat


def _known(seating: Seating, device: Device) -> Device:
    if not 0 <= device < len(seating.devices) or seating.entrance.keeps_out(device):
        raise NoSuchDevice(f"This table has no device {device}.")
    return device
