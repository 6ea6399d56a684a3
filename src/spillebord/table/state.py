"""A table as its log leaves it: a frozen value, and what each fact makes of it."""

from collections.abc import Mapping

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from spillebord.games.contract import Seat
from spillebord.games.game import AnyGame
from spillebord.games.registry import NAMES, game_named
from spillebord.table import facts
from spillebord.table.calls import Calls, MadeCall
from spillebord.table.running_game import Choices, RunningGame
from spillebord.table.seating import Seating


class Table(Struct, frozen=True, gc=False):
    code: str
    seq: int = 0
    turn: int = 0
    game_number: int = 0
    last_finished: int = 0
    """The number of the latest game that was played to its end."""
    seating: Seating = Seating()
    calls: Calls = Calls()
    game_name: str = NAMES[0]
    chosen: Mapping[str, Choices] = {}
    running: RunningGame | None = None
    """The game on the table. A finished one stays until it is cleared away."""
    seen_before: Mapping[str, Mapping[int, int]] = {}
    """What `seen` gave for each stock when its last game was cleared away."""

    @property
    def is_playing(self) -> bool:
        return self.running is not None and not self.running.result.winners

    def choices(self, game_name: str | None = None) -> Choices:
        game = game_named(self.game_name if game_name is None else game_name)
        return self.chosen.get(game.name) or Choices(
            game, game.options_type(), game.settings_type()
        )

    def seen(self, game: AnyGame) -> Mapping[int, int]:
        """For each of a game's stock items, the number of the game that last showed it."""
        if game.stock is None:
            return {}
        seen, running = self.seen_before.get(game.stock.name, {}), self.running
        if running is None or not (stock := running.game.stock) or stock.name != game.stock.name:
            return seen
        used = stock.used(running.materials, running.state)
        return {**seen, **dict.fromkeys(used, self.game_number)}

    def may_ask_helper(self, seat: Seat) -> bool:
        running = self.running
        if running is None or running.game.helper is None or not self.seating.seats[seat].helper:
            return False
        return seat not in running.advised and bool(running.moves(seat))

    def after(self, entry: facts.Entry) -> "Table":
        table = self
        for fact in entry.facts:
            if isinstance(fact, facts.Played):
                table = table.in_position(_running(table).state_after(fact.events), entry.at)
            else:
                table = _changed(table, fact, entry.at)
                if (running := table.running) is not None:
                    running = running.with_bots(table.seating.bots).retimed(table.turn, entry.at)
                    table = replace(table, running=running)
        return replace(table, seq=self.seq + 1)

    def in_position(self, state: object, at: float) -> "Table":
        """After events that have brought its game to this state."""
        before = _running(self)
        running = before.in_position(state, at)
        turn = self.turn + (running.phase != before.phase)
        running, calls = running.retimed(turn, at), self.calls
        if running.tempo.scene != before.tempo.scene and (calls.secret or calls.revealed):
            calls = calls.after_reveal(self.turn)
        table = replace(self, turn=turn, running=running, calls=calls)
        if winners := running.result.winners:
            seating = table.seating.won_by(winners)
            return replace(table, seating=seating, last_finished=table.game_number)
        return table


def _changed(table: Table, fact: facts.GameFact | facts.SeatingFact, at: float) -> Table:
    match fact:
        case facts.Configured():
            return _configured(table, fact)
        case facts.Started():
            table, seats = _cleared(table), len(table.seating.seats)
            running = RunningGame.start(table.choices(), seats, fact, table.turn, at)
            return replace(table, running=running, game_number=table.game_number + 1)
        case facts.PauseSet():
            running = replace(_running(table), paused=fact.paused, moved_at=at, scene_at=at)
            return replace(table, running=running)
        case facts.Advised():
            running = _running(table)
            running = replace(running, advice=fact, advised=running.advised | {fact.seat})
            return replace(table, running=running)
        case facts.Called():
            running = _running(table)
            is_sound = running.game.require(running.game.side_calls, "side calls").is_sound
            call = MadeCall(fact.sound, right=fact.sound == is_sound(running.state))
            return replace(table, calls=table.calls.with_call(table.turn, fact.device, call))
        case facts.Cleared():
            return _cleared(table)
        case _:
            return replace(table, seating=table.seating.after(fact))


def _configured(table: Table, fact: facts.Configured) -> Table:
    game = game_named(fact.game)
    choices = Choices(
        game,
        msgspec.json.decode(fact.options, type=game.options_type),
        msgspec.json.decode(fact.settings, type=game.settings_type),
    )
    return replace(table, game_name=game.name, chosen={**table.chosen, game.name: choices})


def _cleared(table: Table) -> Table:
    seen = table.seen_before
    if table.running is not None and (stock := table.running.game.stock):
        seen = {**seen, stock.name: table.seen(table.running.game)}
    calls, seating = table.calls.after_game(), table.seating.after_game_is_cleared()
    return replace(
        table, running=None, seating=seating, seen_before=seen, calls=calls, turn=table.turn + 1
    )


def _running(table: Table) -> RunningGame:
    if table.running is None:
        raise ValueError("The log goes on with a game that it never started.")
    return table.running
