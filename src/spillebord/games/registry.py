"""The games on offer. A new game adds its folder's name here."""

from functools import cache
from importlib import import_module

from spillebord.errors import Refusal
from spillebord.games.game import AnyGame

NAMES = ("illusion", "svineheld", "illusion-together")


class UnknownGame(Refusal):
    code = "unknown-game"


@cache
def game_named(name: str) -> AnyGame:
    if name not in NAMES:
        raise UnknownGame(f"There is no game {name!r}. The games are {', '.join(NAMES)}.")
    game: AnyGame = import_module(f"spillebord.games.{package_of(name)}.game").GAME
    return game


def package_of(name: str) -> str:
    return name.replace("-", "_")


def all_games() -> list[AnyGame]:
    return [game_named(name) for name in NAMES]
