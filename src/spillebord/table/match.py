"""A match: games are played until a seat has won so many."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from spillebord.table.commands import SeatId


class Match(Struct, frozen=True, gc=False):
    first_to: int
    wins: Mapping[SeatId, int] = {}
    winners: tuple[SeatId, ...] = ()
    """Those who have reached `first_to`. The next game then begins a new match."""

    def after_game(self, winners: Iterable[SeatId]) -> "Match":
        wins = {**self.wins, **{seat: self.wins.get(seat, 0) + 1 for seat in winners}}
        return Match(self.first_to, wins, tuple(s for s in wins if wins[s] >= self.first_to))

    def going_on(self) -> "Match":
        return Match(self.first_to) if self.winners else self
