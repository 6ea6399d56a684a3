"""One game, being played at a table."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from functools import cache, partial, reduce
from random import Random
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from spillebord.games.contract import Decision, Event, Result, Seat
from spillebord.games.game import AnyGame
from spillebord.games.pacing import Conditions, Tempo
from spillebord.table.facts import Advised, Started
from spillebord.table.seating import Seating


class Choices(Struct, frozen=True):
    """A game, and how the table wants to play it."""

    game: AnyGame
    options: Any
    settings: Any


@cache
def events_decoder(game: AnyGame) -> Callable[[msgspec.Raw], list[Any]]:
    event: Any = game.event_type
    return msgspec.json.Decoder(list[event]).decode


class RunningGame(Struct, frozen=True, gc=False):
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
    counts_for_ladder: bool = True
    """Until it is seen to be anything but an unaided duel with a bot."""
    own_cards: Mapping[int, int] = {}
    """For each of the game's cards that is one of the table's own, its number there."""
    was_minded: frozenset[Seat] = frozenset()
    """The people's seats that a bot has minded at some time in this game."""

    @classmethod
    def start(
        cls, choices: Choices, seats: int, started: Started, turn: int, at: float
    ) -> "RunningGame":
        if (game := choices.game.under(started.rules_version)) is None:
            raise ValueError("The game follows a version of its rules that is not known here.")
        stock = game.stock
        materials = stock and msgspec.json.decode(started.materials, type=stock.materials_type)
        state = game.rules.start(game.setup(seats, choices.options, materials))
        conditions = Conditions(choices.settings)
        return cls(
            game=game,
            options=choices.options,
            conditions=conditions,
            materials=materials,
            stock_needed=stock.needed(materials) if stock else 0,
            address=started.address,
            bot_seed=started.bot_seed,
            state=state,
            phase=game.pacing.phase(state),
            result=game.rules.result(state),
            tempo=game.pacing.tempo(state, conditions),
            moved_at=at,
            scene_at=at,
            scene_turn=turn,
        )

    def with_own_cards(self, items: Mapping[int, bytes]) -> "RunningGame":
        """One that is not among these keeps its back, and has no picture."""
        if (own := self.game.own_cards) is None or not (among := own.among(self.materials)):
            return self
        materials = own.with_fronts(self.materials, items)
        return replace(self, materials=materials, own_cards=among, counts_for_ladder=False)

    @property
    def is_on(self) -> bool:
        return not (self.paused or self.result.winners)

    def state_after(self, events: msgspec.Raw) -> object:
        return reduce(self.game.rules.apply, events_decoder(self.game)(events), self.state)

    def in_position(self, state: object, at: float) -> "RunningGame":
        game = self.game
        phase = game.pacing.phase(state)
        return replace(
            self,
            state=state,
            phase=phase,
            result=game.rules.result(state),
            moved_at=at,
            advice=self.advice if phase == self.phase else None,
        )

    def with_seating(self, seating: Seating) -> "RunningGame":
        counts = self.counts_for_ladder and (
            bool(self.result.winners) or (seating.is_unaided_duel and self._has_usual_choices)
        )
        conditions = Conditions(
            self.conditions.settings, seating.bots, seating.players, seating.has_child
        )
        running = replace(self, conditions=conditions, counts_for_ladder=counts)
        if self.result.winners:
            return running
        minded = {number for number, seat in enumerate(seating.seats) if seat.minded}
        running = replace(running, was_minded=self.was_minded | minded)
        if (classroom := self.game.pacing.classroom) and len(seating.seats) > len(
            self.result.scores
        ):
            return running.in_position(classroom.with_another_seat(self.state), self.moved_at)
        return running

    @property
    def _has_usual_choices(self) -> bool:
        is_easier = self.game.pacing.is_easier(self.conditions.settings)
        return self.options == self.game.options_type() and not is_easier

    def retimed(self, turn: int, at: float) -> "RunningGame":
        """With the tempo of its position, which may be a new scene."""
        tempo = self.game.pacing.tempo(self.state, self.conditions)
        if tempo.scene == self.tempo.scene:
            return replace(self, tempo=tempo)
        return replace(self, tempo=tempo, scene_at=at, scene_turn=turn, advised=frozenset())

    def moves(self, seat: Seat) -> Sequence[Any]:
        return () if self.paused else self.game.moves(self.state, seat, self.conditions)

    def is_chance(self, seat: Seat, move: Event) -> bool:
        """Whether a move that is on offer is chance, which the seat enters by hand."""
        return self.tempo.by_hand and move not in self.game.rules.moves(self.state, seat)

    def stop(self, rng: Random) -> Event:
        """The event that ends the phase, at the host's word or the countdown's end."""
        stop = self.game.require(self.game.pacing.stop, "phase that can be stopped")
        event: Event = stop(self.state, self.conditions, rng)
        return event

    def goes_on_without(self, away: Collection[Seat]) -> bool:
        """Whether a class has answered, but for these. With nobody there, it waits."""
        if not (away and self.game.pacing.is_classroom(self.conditions.settings)):
            return False
        people = set(range(len(self.result.scores))) - self.conditions.bots
        awaited = people.intersection(self.game.rules.waiting(self.state))
        return bool(awaited) and awaited.issubset(away) and not people.issubset(away)

    def waiting_bots(self) -> Sequence[Seat]:
        if not (bots := self.conditions.bots):
            return ()
        return [seat for seat in self.game.rules.waiting(self.state) if seat in bots]

    def bots_to_move(self) -> Sequence[Seat]:
        """Those of the waiting bots that move next."""
        bots = self.waiting_bots()
        if bots and self.tempo.bots_last and len(bots) < len(self.game.rules.waiting(self.state)):
            return ()
        return bots if self.tempo.bots_at_once else bots[:1]

    def decision(self, seat: Seat, stock: Sequence[Any], rng: Random) -> Decision[Any, Any]:
        rules = self.game.rules
        known = self.game.pacing.known_to_bots(self.state, self.conditions)
        return Decision(
            view=rules.view(known, (seat,)),
            seat=seat,
            moves=rules.moves(self.state, seat),
            rng=rng,
            identity=self.bot_seed + seat,
            look=partial(self.game.look, self.materials, stock),
        )
