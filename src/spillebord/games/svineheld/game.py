"""Svineheld, as the rest of the product meets it."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from msgspec import Struct

from spillebord.games.contract import Bot, Rules, Seat
from spillebord.games.game import Conditions, Errand, Game, Senses, Tempo
from spillebord.games.svineheld import bots, retelling, rules, senses, view
from spillebord.games.svineheld.events import Land, SvineheldEvent
from spillebord.games.svineheld.state import Options, Setup, State
from spillebord.games.svineheld.wheel import ARCS, PRESETS, read_wheel

if TYPE_CHECKING:
    from spillebord.games.paper import Order, PrintSet
    from spillebord.games.record import Replay

LIVELY_SECONDS = 6.0
LANDINGS = tuple(Land(arc) for arc in (*range(ARCS), None))


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    pace: Literal["relaxed", "lively"] = "relaxed"
    real_top: bool = False


class Svineheld(Game[Options, Settings, None, State, SvineheldEvent]):
    name = "svineheld"
    length_unit = "spins"
    rules = Rules(
        rules.start, rules.waiting, rules.moves, rules.chance, rules.apply, view.view, rules.result
    )
    event_type = SvineheldEvent
    options_type = Options
    settings_type = Settings

    slow_bots = ("expert",)
    services: ClassVar[Mapping[str, Callable[[Errand], object]]] = {
        "wheel": lambda errand: read_wheel(errand.body)
    }

    retell = staticmethod(retelling.retell)

    def presets(self) -> object:
        return {"wheels": PRESETS}

    def deal(self, stock: Sequence[Any], used: Mapping[int, int], rng: Random) -> None:
        return None

    def setup(self, seats: int, options: Options, materials: None) -> Setup:
        return Setup(seats, options.act, options.whole_wheel)

    def phase(self, state: State) -> Hashable:
        return state.spins_settled, state.phase, state.waiting if state.phase == "raid" else None

    def tempo(self, state: State, at: Conditions[Settings]) -> Tempo:
        landings = state.spins_settled + (state.landing is not None)
        stoppable = state.phase == "bet" and not _has_real_top(state, at)
        if stoppable and at.settings.pace == "lively":
            scene = (landings, "countdown")
            return Tempo(scene, hold=5.0, thinking=0.5, stoppable=True, window=LIVELY_SECONDS)
        return Tempo(landings, hold=10.0 if landings else 0.0, thinking=0.8, stoppable=stoppable)

    def moves(self, state: State, seat: Seat, at: Conditions[Settings]) -> Sequence[SvineheldEvent]:
        moves = self.rules.moves(state, seat)
        if state.phase == "bet" and seat == state.spinner and _has_real_top(state, at):
            return (*moves, *LANDINGS)
        return moves

    def due(self, state: State, at: Conditions[Settings], rng: Random) -> SvineheldEvent | None:
        if state.phase == "take":
            for seat in state.waiting:
                if len(takes := self.rules.moves(state, seat)) == state.owed[seat]:
                    return takes[0]
        if state.phase == "bet" and _has_real_top(state, at):
            return None
        return self.rules.chance(state, rng)

    def stop(self, state: State, rng: Random) -> SvineheldEvent:
        return Land(state.setup.wheel.land(rng))

    def has_secrets(self, state: State) -> bool:
        return any(state.hidden)

    def bot(self, level: str, options: Options) -> Bot:
        return bots.make(level, options)

    def read_setup(self, seats: int, options: Options, fields: Mapping[str, object]) -> Setup:
        return self.setup(seats, options, None)

    def export(
        self,
        options: Options,
        materials: None,
        events: Sequence[SvineheldEvent],
        stock: Sequence[Any],
    ) -> dict[str, object]:
        return {"options": Options(options.act, options.whole_wheel), "events": events}

    def review(self, replay: Replay) -> object:
        from spillebord.games.svineheld.review import review

        return review(replay)

    def printed(self, order: Order) -> PrintSet:
        from spillebord.games.svineheld.printed import print_set

        return print_set(order)

    def length(self, state: State) -> int:
        return state.spins_settled

    def senses(self) -> Senses:
        return Senses(senses.actions, senses.observe)


def _has_real_top(state: State, at: Conditions[Settings]) -> bool:
    """A bot has no hands, so it spins the top on the screen."""
    return at.settings.real_top and state.spinner not in at.bots


GAME = Svineheld()
