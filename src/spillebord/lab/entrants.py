"""The bots that the lab can seat: ours by level, and a user's own."""

import traceback
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Any

from spillebord.errors import Refusal
from spillebord.games.contract import LEVELS, Bot, Decision, Event
from spillebord.games.game import AnyGame


class BadBot(Refusal):
    code = "bad-bot"


@dataclass(frozen=True)
class UserBot:
    """A user's bot, whose faults are reported under its name."""

    name: str
    bot: Bot | None = None
    """Without it, each process imports the bot by name, so it need not be picklable."""

    def __call__(self, decision: Decision[Any, Any]) -> object:
        bot = self.bot or _imported(self.name)
        try:
            move = bot(decision)
        except (Exception, SystemExit) as error:
            where = traceback.extract_tb(error.__traceback__)[-1]
            raise BadBot(
                f"The bot {self.name} failed in {where.filename}, line {where.lineno}: {error!r}"
            ) from error
        if not (isinstance(move, Event) and move in decision.moves):
            raise BadBot(f"The bot {self.name} returned {move!r}, which is not one of its moves.")
        return move


def name_of(entrant: str | Bot) -> str:
    return entrant if isinstance(entrant, str) else getattr(entrant, "__name__", repr(entrant))


def check(entrant: str | Bot) -> None:
    if isinstance(entrant, str) and entrant.lower() not in LEVELS:
        if ":" not in entrant:
            raise BadBot(f"There is no bot {entrant!r}. Use {', '.join(LEVELS)} or module:name.")
        _imported(entrant)


def bot_for(entrant: str | Bot, game: AnyGame, options: object) -> Bot:
    check(entrant)
    if not isinstance(entrant, str):
        return UserBot(name_of(entrant), entrant)
    if entrant.lower() in LEVELS:
        return game.bot(entrant.lower(), options)
    return UserBot(entrant)


def _imported(name: str) -> Bot:
    try:
        bot: Bot = resolve_name(name)
    except Exception as error:
        raise BadBot(f"Cannot import the bot {name}: {error!r}") from error
    if not callable(bot):
        raise BadBot(f"The bot {name} should be a function of one decision.")
    return bot
