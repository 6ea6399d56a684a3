"""A table as its log leaves it: a frozen value, and what each fact makes of it."""

from collections.abc import Mapping

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from spillebord.games.contract import Seat
from spillebord.games.game import AnyGame
from spillebord.games.parts import SideGame
from spillebord.games.registry import NAMES, game_named
from spillebord.table import controls, facts
from spillebord.table.commands import Device
from spillebord.table.notices import Notice, with_changes
from spillebord.table.older_facts import in_todays_facts
from spillebord.table.own_cards import TableCards
from spillebord.table.running_game import Choices, RunningGame
from spillebord.table.seating import Seating
from spillebord.table.seating_changes import seating_after


class Table(Struct, frozen=True, gc=False):
    code: str
    seq: int = 0
    turn: int = 0
    game_number: int = 0
    last_finished: int = 0
    """The number of the latest game that was played to its end."""
    last_with_answers: int = 0
    """The same, of the games that have an answer sheet."""
    seating: Seating = Seating()
    notices: tuple[Notice, ...] = ()
    game_name: str = NAMES[0]
    chosen: Mapping[str, Choices] = {}
    running: RunningGame | None = None
    """The game on the table. A finished one stays until it is cleared away."""
    own_cards: TableCards = TableCards()
    side_games: Mapping[str, SideGame] = {}
    """By the name of each game that has one, and has been started here."""
    seen_before: Mapping[str, Mapping[int, int]] = {}
    """What `seen` gave for each stock when its last game was cleared away."""

    @property
    def is_playing(self) -> bool:
        return self.running is not None and not self.running.result.winners

    @property
    def is_classroom(self) -> bool:
        choices = self.choices()
        return choices.game.pacing.is_classroom(choices.settings)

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

    def may_call(self, device: Device) -> bool:
        running = self.running
        if running is None or running.paused or (side := running.game.side_game) is None:
            return False
        return side.is_open(running.state, self.seating.held.get(device, ()))

    def after(self, entry: facts.Entry) -> "Table":
        table, only_played = self, True
        for fact in entry.facts:
            if isinstance(fact, facts.Played):
                table = table.in_position(_running(table).state_after(fact.events), entry.at)
            else:
                table, only_played = _changed(table, fact, entry.at), False
                if (running := table.running) is not None:
                    running = running.with_seating(table.seating).retimed(table.turn, entry.at)
                    table = replace(table, running=running)
        table = replace(table, seq=self.seq + 1)
        return table if only_played else _with_consequences(self, table, entry.receipt)

    def in_position(self, state: object, at: float) -> "Table":
        """After events that have brought its game to this state."""
        before = _running(self)
        running = before.in_position(state, at)
        turn = self.turn + (running.phase != before.phase)
        table = replace(self, turn=turn, running=(running := running.retimed(turn, at)))
        if running.tempo.scene != before.tempo.scene and (side := _side_game(self)):
            table = _with_side_game(table, side.after_scene(self.turn))
        if winners := running.result.winners:
            seating = table.seating.won_by(winners)
            if running.game.answer_sheet:
                table = replace(table, last_with_answers=table.game_number)
            return replace(table, seating=seating, last_finished=table.game_number)
        return table


def _with_consequences(before: Table, table: Table, receipt: facts.Receipt | None) -> Table:
    """What follows from a whole entry, and needs no fact of its own."""
    by = receipt.device if receipt else None
    seating = controls.passed_on(table.seating, table.choices().game.pacing.is_led_by_host)
    notices = with_changes(table.notices, before.seating, seating, table.seq, by)
    if before.is_playing and table.running is None:
        notices += (Notice(table.seq, "game-ended", by=by),)
    elif before.game_number != table.game_number:
        notices = tuple(notice for notice in notices if notice.kind != "game-ended")
    return replace(table, seating=seating, notices=notices)


def _changed(
    table: Table, fact: facts.GameFact | facts.SeatingFact | facts.OlderFact, at: float
) -> Table:
    match fact:
        case facts.Configured():
            return _configured(table, fact)
        case facts.Started():
            return _started(_cleared(table), fact, at)
        case facts.PauseSet():
            running = replace(_running(table), paused=fact.paused, moved_at=at, scene_at=at)
            return replace(table, running=running)
        case facts.Advised():
            running = _running(table)
            running = replace(running, advice=fact, advised=running.advised | {fact.seat})
            return replace(table, running=running)
        case facts.Called():
            running = _running(table)
            side = running.game.require(_side_game(table), "side game")
            side = side.after_call(running.state, table.turn, fact.device, fact.sound)
            return _with_side_game(table, side)
        case facts.Cleared():
            return _cleared(table)
        case facts.CardAdded() | facts.CardRemoved():
            return replace(table, own_cards=table.own_cards.after(fact))
        case facts.KeysFreed():
            sides = {game: side.without(fact.devices) for game, side in table.side_games.items()}
            return replace(table, seating=seating_after(table.seating, fact), side_games=sides)
        case _:
            seating = table.seating
            for todays in in_todays_facts(seating, fact):
                seating = seating_after(seating, todays)
            return replace(table, seating=seating)


def _configured(table: Table, fact: facts.Configured) -> Table:
    game = game_named(fact.game)
    choices = Choices(
        game,
        msgspec.json.decode(fact.options, type=game.options_type),
        msgspec.json.decode(fact.settings, type=game.settings_type),
    )
    return replace(table, game_name=game.name, chosen={**table.chosen, game.name: choices})


def _started(table: Table, fact: facts.Started, at: float) -> Table:
    running = RunningGame.start(table.choices(), len(table.seating.seats), fact, table.turn, at)
    running = running.with_own_cards(table.own_cards.items)
    table = replace(table, running=running, game_number=table.game_number + 1)
    side = _side_game(table) or running.game.side_game
    return _with_side_game(table, side) if side else table


def _cleared(table: Table) -> Table:
    seen = table.seen_before
    if table.running is not None and (stock := table.running.game.stock):
        seen = {**seen, stock.name: table.seen(table.running.game)}
    if side := _side_game(table):
        table = _with_side_game(table, side.after_game())
    seating = table.seating.after_game_is_cleared()
    return replace(table, running=None, seating=seating, seen_before=seen, turn=table.turn + 1)


def _side_game(table: Table) -> SideGame | None:
    return table.side_games.get(table.running.game.name) if table.running else None


def _with_side_game(table: Table, side: SideGame) -> Table:
    return replace(table, side_games={**table.side_games, _running(table).game.name: side})


def _running(table: Table) -> RunningGame:
    if table.running is None:
        raise ValueError("The log goes on with a game that it never started.")
    return table.running
