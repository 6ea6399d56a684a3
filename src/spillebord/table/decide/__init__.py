"""From a command to the facts that it adds to the log. Deciding changes nothing."""

from typing import assert_never

from spillebord.table import commands, refusals
from spillebord.table.commands import AnyCommand, Sender, When
from spillebord.table.decide import game, host, people, seats
from spillebord.table.decide.context import Context
from spillebord.table.decide.due import Change
from spillebord.table.facts import Cleared


def decide(context: Context, command: AnyCommand) -> Change:
    if not (command.finishes_game or context.is_host) and context.log_is_nearly_full:
        raise refusals.LogFull("This table has room only to finish its game. Open a new one.")
    _check_sender(context, command)
    match command.when:
        case When.AT_TURN:
            _check_turn(context, command)
        case When.DURING_GAME:
            context.running_game()
        case When.BETWEEN_GAMES:
            return _between_games(context, command)
        case When.ALWAYS:
            pass
        case _:
            assert_never(command.when)
    return _change(context, command)


def _change(context: Context, command: AnyCommand) -> Change:
    if isinstance(command, commands.GameCommand):
        return game.decide(context, command)
    if isinstance(command, commands.SeatCommand):
        return seats.decide(context, command)
    if isinstance(command, commands.PeopleCommand):
        return people.decide(context, command)
    return host.decide(context, command)


def _check_sender(context: Context, command: AnyCommand) -> None:
    if context.is_host:
        return
    seating = context.table.seating
    match command.sender:
        case Sender.ANYONE:
            pass
        case Sender.ANYONE_UNLESS_LOCKED:
            if seating.entrance.locked and context.device not in seating.entrance.let_in:
                raise refusals.TableLocked("The host has locked this table.")
        case Sender.SEATED:
            if context.is_onlooker:
                raise refusals.NotSeated("Only someone who has a seat can do that.")
        case Sender.HOLDER | Sender.TEAM:
            assert isinstance(command, commands.AboutSeat)
            seat = seating.stored(command.seat)
            played = {seating.seats[number].id for number in seating.held.get(context.device, ())}
            is_teammate = command.sender is Sender.TEAM and seat.id in played
            if not is_teammate and context.device != (
                seating.controls if seat.bot else seat.device
            ):
                raise refusals.NotYourSeat("That seat is another device's.")
        case Sender.CONTROLS:
            if context.device != seating.controls:
                raise refusals.NotHost("Only the host can do that.")
        case Sender.HOST:
            raise refusals.NotHost("Only the host can do that.")
        case _:
            assert_never(command.sender)


def _check_turn(context: Context, command: AnyCommand) -> None:
    assert isinstance(command, commands.AboutTurn)
    running, turn = context.running_game(), context.table.turn
    if command.turn != turn:
        raise refusals.StaleTurn(f"That was for turn {command.turn}, and it is turn {turn}.")
    if running.paused:
        raise refusals.Paused("The game is paused.")


def _between_games(context: Context, command: AnyCommand) -> Change:
    # The command's own faults are named first, since waiting for the end would not cure them.
    change = _change(context, command)
    if context.table.is_playing:
        raise refusals.GameRunning("A game is being played. You may watch until it is over.")
    return [Cleared(), *change] if context.table.running else change
