"""A position in Illusion, secrets and all."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from spillebord.games.contract import Seat
from spillebord.games.illusion.colours import Back, Colour
from spillebord.games.illusion.events import Card

Goal = Literal["three-arrows", "twelve-rounds"]


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    goal: Goal = "three-arrows"


class Setup(Struct, frozen=True):
    seats: int
    options: Options
    deck: Sequence[Back]


class Laid(Struct, frozen=True, gc=False):
    """A card in the row."""

    card: Card
    by: Seat | None
    """Who placed it; nobody placed the opening card."""
    order: int
    """0 for the opening card, 1 for the first that was placed, and so on."""


class Round(Struct, frozen=True, gc=False):
    """A settled round. Its row has been turned over, so all of it is public."""

    number: int
    arrow: Colour
    row: tuple[Laid, ...]
    shares: tuple[int, ...]
    """Of the arrow's colour, card by card."""
    breaks: tuple[int, ...]
    """Each place in the row whose share is less than the one before."""
    doubter: Seat
    taker: Seat


class State(Struct, frozen=True, gc=False):
    setup: Setup
    arrows: tuple[tuple[Colour, ...], ...]
    """The arrows that each seat has taken."""
    arrows_left: tuple[Colour, ...]
    pile: tuple[Card, ...]
    discards: tuple[Card, ...] = ()
    reshuffled: bool = False
    on_turn: Seat | None = None
    arrow: Colour | None = None
    row: tuple[Laid, ...] = ()
    top: Card | None = None
    """The card that lies face up on the pile."""
    last_round: Round | None = None
    winners: tuple[Seat, ...] = ()

    @property
    def rounds_settled(self) -> int:
        return self.last_round.number if self.last_round else 0

    @property
    def needs_card(self) -> bool:
        return self.top is None and bool(self.pile or self.discards)

    def has_shown(self, card: Card) -> bool:
        return 0 <= card < len(self.setup.deck) and (self.reshuffled or card not in self.pile)
