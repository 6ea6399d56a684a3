"""Illusion, as the rest of the product meets it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar

from msgspec import Struct

from spillebord.errors import BadRequest, NotFound
from spillebord.files import convert
from spillebord.games.contract import Bot, Decision, Rules
from spillebord.games.game import Conditions, Errand, Game, Senses, StockPlan, Tempo
from spillebord.games.illusion import bots, dealing, recording, rules, senses, training, view
from spillebord.games.illusion.cards import stock as card_stock
from spillebord.games.illusion.cards import svg
from spillebord.games.illusion.cards.stock import StockCard
from spillebord.games.illusion.colours import Colour
from spillebord.games.illusion.events import IllusionEvent, Place
from spillebord.games.illusion.state import Options, Setup, State

if TYPE_CHECKING:
    from spillebord.games.paper import Order, PrintSet
    from spillebord.games.record import Replay

Deck = tuple[dealing.Dealt, ...]


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    close_calls: bool = False


class _PictureStyle(Struct):
    only: Colour | None = None
    patterns: str = ""


class Illusion(Game[Options, Settings, Deck, State, IllusionEvent]):
    name = "illusion"
    length_unit = "rounds"
    rules = Rules(
        rules.start, rules.waiting, rules.moves, rules.chance, rules.apply, view.view, rules.result
    )
    event_type = IllusionEvent
    options_type = Options
    settings_type = Settings
    materials_type = Deck

    stock = StockPlan(size=588, enough=98, least=16, make=card_stock.make, read=card_stock.read)
    aids = ("patterns", "one-colour")
    has_helper = True
    services: ClassVar[Mapping[str, Callable[[Errand], object]]] = training.SERVICES

    deal = staticmethod(dealing.deal)
    read_setup = staticmethod(recording.read_setup)
    export = staticmethod(recording.export)
    retell = staticmethod(recording.retell)

    def setup(self, seats: int, options: Options, materials: Deck) -> Setup:
        return Setup(seats, options, materials)

    def used(self, materials: Deck, state: State) -> Collection[int]:
        unseen = set() if state.reshuffled else set(state.pile)
        return [dealt.drawing for card, dealt in enumerate(materials) if card not in unseen]

    def stock_needed(self, materials: Deck) -> int:
        return max(card.drawing for card in materials) + 1

    def phase(self, state: State) -> Hashable:
        return state.rounds_settled, len(state.row)

    def tempo(self, state: State, at: Conditions[Settings]) -> Tempo:
        reveal = 12.0 + len(state.last_round.row) if state.last_round else 0.0
        return Tempo(scene=state.rounds_settled, hold=reveal, thinking=1.5)

    def due(self, state: State, at: Conditions[Settings], rng: Random) -> IllusionEvent | None:
        if state.arrow and state.needs_card:
            return dealing.draw(state, state.arrow, rng, close=at.settings.close_calls)
        return self.rules.chance(state, rng)

    def has_secrets(self, state: State) -> bool:
        return False

    def picture(
        self,
        materials: Deck,
        state: State,
        stock: Sequence[StockCard],
        number: int,
        style: Mapping[str, str],
    ) -> str:
        if not state.has_shown(number):
            raise NotFound("No such card has been shown.")
        asked: _PictureStyle = convert(style, _PictureStyle, BadRequest, "The style is wrong")
        card = materials[number]
        drawing = stock[card.drawing].drawing(card.face)
        return svg.render(drawing, only=asked.only, patterns=asked.patterns == "1")

    def bot(self, level: str, options: Options) -> Bot:
        return bots.make(level)

    def look(self, materials: Deck, stock: Sequence[StockCard], number: int) -> bots.Picture:
        card = materials[number]
        return stock[card.drawing].patch_areas(card.face)

    def advise(self, decision: Decision[IllusionEvent, Any], move: IllusionEvent) -> bool | None:
        return bots.looks_right(decision, move.at) if isinstance(move, Place) else None

    def review(self, replay: Replay) -> object:
        from spillebord.games.illusion.review import review

        return review(replay)

    def printed(self, order: Order) -> PrintSet:
        from spillebord.games.illusion.printed import print_set

        return print_set(order)

    def length(self, state: State) -> int:
        return state.rounds_settled

    def senses(self) -> Senses:
        return Senses(senses.actions, senses.observe)


GAME = Illusion()
