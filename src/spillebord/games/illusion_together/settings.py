"""How a table plays Illusion together."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from spillebord.games.illusion.cards.common import LAST_SET

Pace = Literal["auto", "host", "countdown"]


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    pace: Pace = "auto"
    seconds: Annotated[int, Meta(ge=5, le=120)] = 20
    """The countdown's length."""
    set: Annotated[int, Meta(ge=1, le=LAST_SET)] | None = None
    """It names the arrows and the cards, which are then the same on every host."""
    classroom: bool = False
    own_cards: bool = False

    def __post_init__(self) -> None:
        if self.set and self.own_cards:
            raise ValueError("a set names all the cards, so own_cards cannot be on with it")
