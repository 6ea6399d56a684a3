"""What someone asks to have printed, and on which printer."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.json import encode

from spillebord.errors import BadRequest
from spillebord.files import convert
from spillebord.games.paper import Layout
from spillebord.games.record import read_options
from spillebord.games.registry import game_named
from spillebord.games.seeds import given_or_fresh
from spillebord.texts import Language

Paper = Literal["a4", "letter"]
Flip = Literal["long", "short"]

PAPER_SIZES: dict[Paper, tuple[float, float]] = {"a4": (210, 297), "letter": (215.9, 279.4)}
MOST_OFFSET = 5

_Offset = Annotated[float, Meta(ge=-MOST_OFFSET, le=MOST_OFFSET)]
_Width = Annotated[float, Meta(ge=40, le=90)]
_Height = Annotated[float, Meta(ge=55, le=130)]
_Seed = Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)]


class _Fields(Struct, forbid_unknown_fields=True):
    paper: Paper = "a4"
    lang: Language = "en"
    seed: _Seed | None = None
    options: dict[str, object] | None = None
    layout: Layout | None = None
    flip: Flip = "long"
    offset_x: _Offset = 0
    offset_y: _Offset = 0
    deck: dict[str, object] | None = None
    card_size: tuple[_Width, _Height] | None = None


@dataclass(frozen=True, slots=True)
class Printer:
    paper: Paper
    flip: Flip
    offset: tuple[float, float]
    """How far to move the backs right and down on their own page, in millimetres."""

    @property
    def size(self) -> tuple[float, float]:
        return PAPER_SIZES[self.paper]


@dataclass(frozen=True, slots=True)
class Request:
    game: str
    options: Any
    seed: int
    language: Language
    layout: Layout | None
    """`None` leaves it to the game."""
    printer: Printer
    deck: bytes | None = None
    """A saved deck of own cards, as JSON. The game reads it."""
    card_size: tuple[float, float] | None = None


def read_request(game_name: str, fields: object) -> Request:
    """Checks the print order of docs/api.md, and draws a seed if none is given."""
    game = game_named(game_name)
    asked: _Fields = convert(fields, _Fields, BadRequest, "The print order is wrong")
    if asked.deck is not None:
        game.require(game.own_cards, "own cards")
    elif asked.card_size:
        raise BadRequest("A card size can be chosen only for a deck of own cards.")
    return Request(
        game=game_name,
        options=read_options(game, asked.options or {}),
        seed=given_or_fresh(asked.seed),
        language=asked.lang,
        layout=asked.layout,
        printer=Printer(asked.paper, asked.flip, (asked.offset_x, asked.offset_y)),
        deck=None if asked.deck is None else encode(asked.deck),
        card_size=asked.card_size,
    )
