"""A table as its log leaves it: a frozen value, and what each fact makes of it."""

from collections.abc import Mapping, Sequence

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from spillebord.games.contract import NoSuchSeat, Seat
from spillebord.games.game import AnyGame
from spillebord.games.registry import NAMES, game_named
from spillebord.table import log
from spillebord.table.commands import Device, SeatId
from spillebord.table.log import Entry, Sitter
from spillebord.table.play import Choices, Play
from spillebord.table.refusals import BadKey


class Table(Struct, frozen=True, gc=False):
    code: str
    seq: int = 0
    turn: int = 0
    game_number: int = 0
    revision: int = 0
    """Counts the changes other than moves."""
    devices: Mapping[str, Device] = {}
    host: Device = 0
    locked: bool = False
    sitters: tuple[Sitter, ...] = ()
    held: Mapping[Device, tuple[Seat, ...]] = {}
    """The seats that each device moves for."""
    seats_made: int = 0
    wins: Mapping[SeatId, int] = {}
    claims: Mapping[Device, SeatId] = {}
    aids: Mapping[Device, tuple[str, ...]] = {}
    game_name: str = NAMES[0]
    chosen: Mapping[str, Choices] = {}
    play: Play | None = None
    seen_before: Mapping[str, Mapping[int, int]] = {}

    @property
    def is_playing(self) -> bool:
        return self.play is not None and not self.play.result.winners

    def choices(self, game_name: str | None = None) -> Choices:
        game = game_named(self.game_name if game_name is None else game_name)
        return self.chosen.get(game.name) or Choices(
            game, game.options_type(), game.settings_type()
        )

    def seen(self, game: AnyGame) -> Mapping[int, int]:
        """For each of a game's stock items, the number of the game that last showed it."""
        seen = self.seen_before.get(game.name, {})
        if (play := self.play) is None or play.game is not game:
            return seen
        return {**seen, **dict.fromkeys(game.used(play.materials, play.state), self.game_number)}

    def device_of(self, key_hash: str) -> Device:
        if (device := self.devices.get(key_hash)) is None:
            raise BadKey("That key does not belong to this table.")
        return device

    def sitter(self, seat_id: SeatId) -> Sitter:
        for sitter in self.sitters:
            if sitter.id == seat_id:
                return sitter
        raise NoSuchSeat(f"No seat has the id {seat_id!r}.")

    def after(self, entry: Entry) -> "Table":
        table = self
        for fact in entry.facts:
            if isinstance(fact, log.Played):
                table = _played(table, fact, entry.at)
            else:
                table = _reseated(_changed(table, fact, entry.at), entry.at)
        return replace(table, seq=self.seq + 1)


def bot_seats(sitters: Sequence[Sitter]) -> frozenset[Seat]:
    return frozenset(seat for seat, sitter in enumerate(sitters) if sitter.bot or sitter.minded)


def _played(table: Table, fact: log.Played, at: float) -> Table:
    before = _play_of(table)
    play = before.after(fact.events, at)
    turn = table.turn + (play.phase != before.phase)
    table = replace(table, turn=turn, play=play.retimed(turn, at))
    for seat in play.result.winners:
        winner = table.sitters[seat].id
        wins = {**table.wins, winner: table.wins.get(winner, 0) + 1}
        table = replace(table, wins=wins, revision=table.revision + 1)
    return table


def _changed(table: Table, fact: log.AnyFact, at: float) -> Table:
    match fact:
        case log.KeyIssued():
            return replace(table, devices={**table.devices, fact.key_hash: len(table.devices)})
        case log.HostChanged():
            return replace(table, host=fact.device)
        case log.Configured():
            return _configured(table, fact)
        case log.SeatSet():
            return _with_sitter(table, fact.sitter)
        case log.SeatsOrdered():
            claims = {device: seat for device, seat in table.claims.items() if seat in fact.seats}
            return replace(table, sitters=tuple(map(table.sitter, fact.seats)), claims=claims)
        case log.Locked():
            return replace(table, locked=fact.locked)
        case log.Claimed():
            wanted = {**table.claims, fact.device: fact.seat}
            return replace(table, claims={device: seat for device, seat in wanted.items() if seat})
        case log.AidsSet():
            return replace(table, aids={**table.aids, fact.device: fact.aids})
        case log.Started():
            table = _cleared(table)
            play = Play.start(table.choices(), len(table.sitters), fact, table.turn, at)
            return replace(table, play=play, game_number=table.game_number + 1)
        case log.PauseSet():
            play = replace(_play_of(table), paused=fact.paused, moved_at=at, scene_at=at)
            return replace(table, play=play)
        case log.Advised():
            play = _play_of(table)
            play = replace(play, advice=fact, advised=play.advised | {fact.seat})
            return replace(table, play=play)
    return _cleared(table)


def _configured(table: Table, fact: log.Configured) -> Table:
    game = game_named(fact.game)
    choices = Choices(
        game,
        msgspec.json.decode(fact.options, type=game.options_type),
        msgspec.json.decode(fact.settings, type=game.settings_type),
    )
    return replace(table, game_name=game.name, chosen={**table.chosen, game.name: choices})


def _with_sitter(table: Table, sitter: Sitter) -> Table:
    by_id = {other.id: other for other in (*table.sitters, sitter)}
    made = table.seats_made + len(by_id) - len(table.sitters)
    return replace(table, sitters=tuple(by_id.values()), seats_made=made)


def _cleared(table: Table) -> Table:
    if (play := table.play) is not None:
        seen = {**table.seen_before, play.game.name: table.seen(play.game)}
        table = replace(table, play=None, seen_before=seen)
    return replace(table, turn=table.turn + 1)


def _reseated(table: Table, at: float) -> Table:
    """With all that follows from who sits where."""
    held: dict[Device, tuple[Seat, ...]] = {}
    for seat, sitter in enumerate(table.sitters):
        if sitter.device is not None and not sitter.minded:
            held[sitter.device] = (*held.get(sitter.device, ()), seat)
    if (play := table.play) is not None:
        conditions = replace(play.conditions, bots=bot_seats(table.sitters))
        play = replace(play, conditions=conditions).retimed(table.turn, at)
    return replace(table, held=held, play=play, revision=table.revision + 1)


def _play_of(table: Table) -> Play:
    if table.play is None:
        raise ValueError("The log goes on with a game that it never started.")
    return table.play
