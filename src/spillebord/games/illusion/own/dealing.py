"""A table's own cards in a game's deck."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec.structs import asdict

from spillebord.games.illusion.cards import stock, svg
from spillebord.games.illusion.cards.stock import StockCard
from spillebord.games.illusion.dealing import FIRST_OWN, Dealt, Deck
from spillebord.games.illusion.rules import DECK_SIZE
from spillebord.games.parts import OwnCards


class _WithFront(Dealt, frozen=True):
    """Only in memory: the log has the front once, where the card was added."""

    front: StockCard | None

    def front_in(self, stock: Sequence[StockCard]) -> StockCard | None:
        return self.front


def _item_of(cells: Sequence[str]) -> bytes:
    from spillebord.games.illusion.own.tracing import item_of

    return item_of(cells)


def _on_top(deck: Deck, own: Mapping[int, bytes], rng: Random) -> Deck:
    """Face 0 is a drawing as it was painted."""
    chosen = rng.sample(list(own), min(len(own), DECK_SIZE))
    dealt = (Dealt.of(stock.read(own[n]), FIRST_OWN + n, face=0, seen=False) for n in chosen)
    return (*dealt, *deck)[:DECK_SIZE]


def _with_fronts(deck: Deck, own: Mapping[int, bytes]) -> Deck:
    def with_front(dealt: Dealt) -> Dealt:
        item = own.get(dealt.drawing - FIRST_OWN)
        return _WithFront(**{**asdict(dealt), "front": stock.read(item) if item else None})

    return tuple(with_front(dealt) if dealt.is_own else dealt for dealt in deck)


def _among(deck: Deck) -> dict[int, int]:
    return {card: dealt.drawing - FIRST_OWN for card, dealt in enumerate(deck) if dealt.is_own}


def _picture(item: bytes) -> str:
    return svg.render(stock.read(item).drawing(0))


OWN_CARDS: OwnCards[Deck] = OwnCards(
    make=_item_of,
    are_chosen=lambda settings: settings.own_cards is True,
    on_top=_on_top,
    with_fronts=_with_fronts,
    among=_among,
    has_shown=lambda state, card: bool(state.has_shown(card)),
    picture=_picture,
    back=lambda item: stock.read(item).back(0),
)
