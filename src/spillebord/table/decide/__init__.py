"""From a command to the facts that it adds to the log. Deciding changes nothing."""

from typing import assert_never

from spillebord.table import commands, refusals
from spillebord.table.commands import AnyCommand, Role, When
from spillebord.table.decide import game, people, requests, seats, table
from spillebord.table.decide.context import Context
from spillebord.table.decide.due import Change
from spillebord.table.decide.subjects import subjects_of
from spillebord.table.facts import Cleared

_TOWARDS_A_SUBJECT = Role.OWNER | Role.HOLDER | Role.TEAM | Role.ASKER


def decide(context: Context, command: AnyCommand) -> Change:
    if not (command.finishes_game or context.is_host) and context.is_used_up:
        raise refusals.LogFull("This table has room only to finish its game. Open a new one.")
    if command.sender is not Role.ANYONE:
        _check_sender(context, command)
    if command.barred_in_class and context.table.is_classroom:
        raise refusals.InClassroom(
            "In a classroom the host stays the host, and no bot minds a seat."
        )
    match command.when:
        case When.AT_TURN:
            _check_turn(context, command)
        case When.DURING_GAME:
            context.running_game()
        case When.BETWEEN_GAMES_OR_IN_CLASS if (
            context.table.is_playing and context.table.is_classroom
        ):
            pass
        case When.BETWEEN_GAMES | When.BETWEEN_GAMES_OR_IN_CLASS:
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
    if isinstance(command, commands.RequestCommand):
        return requests.decide(context, command)
    return table.decide(context, command)


def _check_sender(context: Context, command: AnyCommand) -> None:
    roles, needed = context.roles, command.sender
    if needed & roles.at_table:
        return
    if needed & _TOWARDS_A_SUBJECT:
        if not all(needed & roles.towards(each) for each in subjects_of(context, command)):
            raise refusals.NotYourSeat("That seat, person or request is another device's.")
    elif Role.ADMITTED in needed:
        raise refusals.TableLocked("The host has locked this table.")
    elif Role.SEATED in needed:
        raise refusals.NotSeated("Only someone who has a seat can do that.")
    else:
        raise refusals.NotHost("Only the host can do that.")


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
