"""From a command to the facts that it adds to the log."""

from spillebord.table import commands, hosting, playing, seating
from spillebord.table.asking import Asking
from spillebord.table.log import AnyFact
from spillebord.table.refusals import LogFull


def decide(asking: Asking, command: commands.AnyCommand) -> list[AnyFact]:
    if not (isinstance(command, commands.Move) or asking.is_host) and asking.log_is_nearly_full:
        raise LogFull("This table has room only to finish its game. Open a new one.")
    if isinstance(command, commands.PlayingCommand):
        return playing.decide(asking, command)
    if isinstance(command, commands.SeatingCommand):
        return seating.decide(asking, command)
    return hosting.decide(asking, command)
