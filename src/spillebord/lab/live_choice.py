"""From a table's view to the lab's `Decision`, and from there to a bot's move."""

from functools import partial
from random import Random
from typing import Any

from spillebord.errors import NotFound, Unavailable
from spillebord.games.contract import Bot, Decision, Event, Seat
from spillebord.games.game import AnyGame
from spillebord.games.parts import LostCard
from spillebord.games.record import read_options
from spillebord.games.registry import game_named
from spillebord.lab.entrants import bot_for
from spillebord.lab.table_http import TableHttp, TableRefusal
from spillebord.lab.table_socket import read_as
from spillebord.table.view_types import View


class NoPicture(BaseException):
    """Ends a decision. It is no fault of the bot, which must neither catch it nor be blamed."""

    def __init__(self, why: Exception, *, is_lost: bool = False) -> None:
        super().__init__(str(why))
        self.is_lost = is_lost


class Chooser:
    """One bot in one game at a table."""

    def __init__(self, entrant: str | Bot, view: View, http: TableHttp, rng: Random) -> None:
        self.game_number = view.game_number
        self._game: AnyGame = game_named(view.table.game)
        self._bot = bot_for(entrant, self._game, read_options(self._game, view.table.options))
        self._http, self._rng = http, rng
        self._identities = [rng.getrandbits(32) for _ in view.seats]
        self._pictures: dict[str, object] = {}

    def move(self, view: View, seat: Seat) -> Event | None:
        """Raises `NoPicture` if the decision has to be made again, from a newer view."""
        game = self._game
        seen: Any = read_as(game.view_type, view.game)
        offered: list[Event] = [read_as(game.event_type, move) for move in view.moves]
        if not (moves := [move for move in offered if getattr(move, "seat", None) == seat]):
            chance: Event | None = game.lab.network_play.chance(seen, self._rng)
            return chance if chance in offered else None
        look, identity = partial(self._look, view.pictures), self._identities[seat]
        decision = Decision(
            game.lab.network_play.view(seen, seat), seat, moves, self._rng, identity, look
        )
        try:
            move: Event = self._bot(decision)
        except NoPicture as missing:
            if not missing.is_lost:
                raise
            move = self._rng.choice(moves)
        return move

    def _look(self, pictures: str | None, number: int) -> object:
        read = self._game.require(self._game.lab.network_play.look, "pictures")
        address = f"{pictures}{number:d}.svg"
        if address not in self._pictures:
            try:
                self._pictures[address] = read(self._http.request(address).decode())
            except TableRefusal as refusal:
                if refusal.code == NotFound.code or number < 0:
                    raise NotFound(f"Card {number} has not been shown.") from None
                raise NoPicture(refusal, is_lost=refusal.code == LostCard.code) from None
            except Unavailable as outage:
                raise NoPicture(outage) from None
        return self._pictures[address]
