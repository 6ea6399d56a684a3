"""From a command to the facts that it adds to the log."""

from spillebord.table import commands, hosting, playing, seating
from spillebord.table.asking import Asking
from spillebord.table.log import AnyFact


def decide(asking: Asking, command: commands.AnyCommand) -> list[AnyFact]:
    if isinstance(command, commands.PlayingCommand):
        return playing.decide(asking, command)
    if isinstance(command, commands.SeatingCommand):
        return seating.decide(asking, command)
    return hosting.decide(asking, command)
