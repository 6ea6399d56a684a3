"""One game, being played at a table."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache, partial
from random import Random
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from spillebord.games.contract import Decision, Result, Seat
from spillebord.games.game import AnyGame, Conditions, Tempo
from spillebord.table.log import Advised, Started


class Choices(Struct, frozen=True):
    """A game, and how the table wants to play it."""

    game: AnyGame
    options: Any
    settings: Any


@cache
def events_decoder(game: AnyGame) -> Callable[[msgspec.Raw], list[Any]]:
    event: Any = game.event_type
    return msgspec.json.Decoder(list[event]).decode


class Play(Struct, frozen=True, gc=False):
    game: AnyGame
    options: Any
    conditions: Conditions[Any]
    materials: Any
    stock_needed: int
    address: str
    bot_seed: int
    state: Any
    phase: Hashable
    result: Result
    tempo: Tempo
    moved_at: float
    scene_at: float
    scene_turn: int
    paused: bool = False
    advised: frozenset[Seat] = frozenset()
    """The seats that have asked their helper in this scene."""
    advice: Advised | None = None

    @classmethod
    def start(cls, choices: Choices, seats: int, started: Started, turn: int, at: float) -> "Play":
        game = choices.game
        materials = msgspec.json.decode(started.materials, type=game.materials_type)
        state = game.rules.start(game.setup(seats, choices.options, materials))
        conditions = Conditions(choices.settings)
        return cls(
            game=game,
            options=choices.options,
            conditions=conditions,
            materials=materials,
            stock_needed=game.stock_needed(materials),
            address=started.address,
            bot_seed=started.bot_seed,
            state=state,
            phase=game.phase(state),
            result=game.rules.result(state),
            tempo=game.tempo(state, conditions),
            moved_at=at,
            scene_at=at,
            scene_turn=turn,
        )

    @property
    def is_on(self) -> bool:
        return not (self.paused or self.result.winners)

    def after(self, events: msgspec.Raw, at: float) -> "Play":
        game, state = self.game, self.state
        for event in events_decoder(game)(events):
            state = game.rules.apply(state, event)
        phase = game.phase(state)
        return replace(
            self,
            state=state,
            phase=phase,
            result=game.rules.result(state),
            moved_at=at,
            advice=self.advice if phase == self.phase else None,
        )

    def retimed(self, turn: int, at: float) -> "Play":
        """With the tempo of its position, which may be a new scene."""
        tempo = self.game.tempo(self.state, self.conditions)
        if tempo.scene == self.tempo.scene:
            return replace(self, tempo=tempo)
        return replace(self, tempo=tempo, scene_at=at, scene_turn=turn, advised=frozenset())

    def moves(self, seat: Seat) -> Sequence[Any]:
        return () if self.paused else self.game.moves(self.state, seat, self.conditions)

    def waiting_bot(self) -> Seat | None:
        if bots := self.conditions.bots:
            for seat in self.game.rules.waiting(self.state):
                if seat in bots:
                    return seat
        return None

    def decision(self, seat: Seat, stock: Sequence[Any], rng: Random) -> Decision[Any, Any]:
        rules = self.game.rules
        return Decision(
            view=rules.view(self.state, (seat,)),
            seat=seat,
            moves=rules.moves(self.state, seat),
            rng=rng,
            identity=self.bot_seed + seat,
            look=partial(self.game.look, self.materials, stock),
        )
