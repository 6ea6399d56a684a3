"""Commands about the table as a whole, and about what each device is there."""

from typing import assert_never

from spillebord.errors import BadRequest
from spillebord.games.registry import all_games
from spillebord.table import commands, facts
from spillebord.table.decide.context import Context
from spillebord.table.decide.due import Change
from spillebord.table.refusals import HostPresent


def decide(context: Context, command: commands.TableCommand) -> Change:
    seating = context.table.seating
    match command:
        case commands.Lock():
            return [facts.Locked(command.locked)]
        case commands.AllowReactions():
            return [facts.ReactionsAllowed(command.allowed)]
        case commands.GiveControls():
            device = command.device
            return [facts.ControlsGiven(None if device is None else seating.known(device))]
        case commands.SetMatch():
            is_changed = seating.match is not None and seating.match.first_to != command.first_to
            return [facts.MatchSet(command.first_to, keeps_wins=is_changed)]
        case commands.PassHost():
            return [facts.HostChanged(seating.known(command.device))]
        case commands.TakeHost():
            if not (context.is_host or context.is_away(seating.host)):
                raise HostPresent("The host is still here, and can pass the role on.")
            return [facts.HostChanged(context.device)]
        case commands.SetAids():
            known = {aid for game in all_games() for aid in game.aids}
            if not command.aids <= known:
                raise BadRequest(f"The aids are {', '.join(sorted(known))}.")
            return [facts.AidsSet(context.device, tuple(sorted(command.aids)))]
        case commands.SetTv():
            return [facts.TvSet(context.device, command.tv)]
        case commands.RemoveCard():
            return [facts.CardRemoved(context.table.own_cards.known(command.card))]
        case _:
            assert_never(command)
