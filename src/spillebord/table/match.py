"""A match: games are played until a seat has won so many."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from spillebord.table.commands import SeatId


class Match(Struct, frozen=True, gc=False):
    first_to: int
    wins: Mapping[SeatId, int] = {}
    winners: tuple[SeatId, ...] = ()
    """Those who have reached `first_to`. The next game then begins a new match."""

    @classmethod
    def standing_at(cls, first_to: int, wins: Mapping[SeatId, int]) -> "Match":
        return cls(first_to, wins, tuple(seat for seat in wins if wins[seat] >= first_to))

    def after_game(self, winners: Iterable[SeatId]) -> "Match":
        wins = {**self.wins, **{seat: self.wins.get(seat, 0) + 1 for seat in winners}}
        return Match.standing_at(self.first_to, wins)

    def going_on(self) -> "Match":
        return Match(self.first_to) if self.winners else self
