"""The cards that a server keeps for Illusion, and how a dealt one is seen."""

from collections.abc import Collection, Mapping, Sequence

from msgspec import Struct

from spillebord.errors import BadRequest, NotFound
from spillebord.files import convert
from spillebord.games.illusion import dealing
from spillebord.games.illusion.cards import common, stock, svg
from spillebord.games.illusion.cards.stock import StockCard
from spillebord.games.illusion.colours import Colour
from spillebord.games.illusion.dealing import Deck
from spillebord.games.illusion.eye import Picture
from spillebord.games.illusion.own.dealing import OWN_CARDS
from spillebord.games.illusion.rules import DECK_SIZE
from spillebord.games.illusion.state import State
from spillebord.games.parts import LostCard, Stock


class _Style(Struct):
    only: Colour | None = None
    patterns: str = ""


def _used(deck: Deck, state: State) -> Collection[int]:
    unseen = set() if state.reshuffled else set(state.pile)
    return [dealt.drawing for card, dealt in enumerate(deck) if card not in unseen]


def _needed(deck: Deck) -> int:
    return max((card.drawing + 1 for card in deck if card.drawing < common.NUMBERS[0]), default=0)


def _front(dealt: dealing.Dealt, cards: Sequence[StockCard]) -> StockCard:
    if (card := dealt.front_in(cards)) is None:
        raise LostCard(
            "This card's picture is lost from the server's database. "
            "Play on without it, or end the game and start another."
        )
    return card


def _picture(
    deck: Deck, state: State, cards: Sequence[StockCard], number: int, style: Mapping[str, str]
) -> str:
    if not state.has_shown(number):
        raise NotFound("No such card has been shown.")
    asked: _Style = convert(style, _Style, BadRequest, "The style is wrong")
    drawing = _front(deck[number], cards).drawing(deck[number].face)
    return svg.render(drawing, only=asked.only, patterns=asked.patterns == "1")


def _look(deck: Deck, cards: Sequence[StockCard], number: int) -> Picture:
    return _front(deck[number], cards).patch_areas(deck[number].face)


STOCK: Stock[StockCard, Deck, State] = Stock(
    name="illusion",
    size=588,
    enough=DECK_SIZE,
    least=16,
    make=stock.make,
    read=stock.read,
    is_whole=stock.is_whole,
    materials_type=Deck,
    deal=dealing.deal,
    used=_used,
    needed=_needed,
    picture=_picture,
    look=_look,
    own=OWN_CARDS,
)
