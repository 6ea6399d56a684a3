"""Illusion's part of a record: the deck, and its events in words."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from spillebord.errors import Fault
from spillebord.files import convert
from spillebord.games.contract import Begin
from spillebord.games.illusion.cards.drawing import Drawing
from spillebord.games.illusion.cards.stock import StockCard
from spillebord.games.illusion.colours import COLOURS, Back
from spillebord.games.illusion.dealing import Dealt
from spillebord.games.illusion.events import Arrow, Doubt, Draw, IllusionEvent, Place
from spillebord.games.illusion.rules import DECK_SIZE
from spillebord.games.illusion.state import Options, State
from spillebord.games.record import BadRecord

# Four shares that fill the card can each be rounded up by a half.
MOST_IN_ALL = 102


class RecordedCard(Back, frozen=True, omit_defaults=True):
    drawing: Drawing | None = None


class _Fields(Struct):
    deck: Annotated[tuple[RecordedCard, ...], Meta(min_length=2, max_length=DECK_SIZE)]


def read_deck(fields: Mapping[str, object]) -> tuple[RecordedCard, ...]:
    own: _Fields = convert(fields, _Fields, BadRecord, "The deck is wrong")
    for number, card in enumerate(own.deck):
        if (total := sum(map(card.share, COLOURS))) > MOST_IN_ALL:
            fault = Fault("wrong-value", field=("deck", number))
            raise BadRecord(f"The shares of card {number} add up to {total} %.", fault=fault)
    return own.deck


def export(
    options: Options,
    materials: Sequence[Dealt],
    events: Sequence[IllusionEvent],
    stock: Sequence[StockCard],
) -> dict[str, object]:
    """Only the cards that were drawn, numbered in the order in which they came."""
    drawn = list(dict.fromkeys(event.card for event in events if isinstance(event, Draw)))
    return {
        "options": options,
        "deck": [_recorded(materials[card], stock) for card in drawn],
        "events": [Draw(drawn.index(e.card)) if isinstance(e, Draw) else e for e in events],
    }


def retell(event: IllusionEvent, after: State, names: Sequence[str]) -> str:
    match event:
        case Begin():
            return f"{names[event.seat]} starts."
        case Arrow():
            return f"Round {after.rounds_settled + 1} is about {event.colour}."
        case Draw():
            where = "opens the row" if after.top is None else "is face up on the pile"
            return f"Card {event.card} {where}."
        case Place():
            card = after.row[event.at].card
            return f"{names[event.seat]} puts card {card} in place {event.at + 1}."
        case Doubt():
            settled = after.last_round
            assert settled is not None
            return (
                f"{names[event.seat]} doubts. The row reads {', '.join(map(str, settled.shares))} "
                f"and is {'faulty' if settled.breaks else 'sound'}, "
                f"so {names[settled.taker]} takes the arrow."
            )


def _recorded(card: Dealt, stock: Sequence[StockCard]) -> RecordedCard:
    front = card.front_in(stock)
    drawing = front.drawing(card.face) if front else None
    return RecordedCard(card.red, card.yellow, card.green, card.blue, drawing)
