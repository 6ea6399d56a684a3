"""Svineheld's bots. They keep no state, and see only their own seat's view."""

from spillebord.games.contract import Bot, random_bot
from spillebord.games.svineheld.bots.habits import easy, normal
from spillebord.games.svineheld.state import Options


def make(level: str, options: Options) -> Bot:
    """Making `expert` solves the game on this wheel, which takes about a second."""
    if level == "expert":
        from spillebord.games.svineheld.bots.expert import Expert
        from spillebord.games.svineheld.solver.prepared import solution_for

        return Expert(solution_for(options.act, options.whole_wheel))
    levels: dict[str, Bot] = {"random": random_bot, "easy": easy, "normal": normal}
    return levels[level]
