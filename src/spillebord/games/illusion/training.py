"""The services for playing alone: pairs, rows and their pictures. The device keeps score."""

from collections.abc import Mapping
from datetime import date
from math import log, sqrt
from random import Random
from typing import Annotated, TypeVar

from msgspec import Meta, Struct

from spillebord.errors import BadRequest, NotFound
from spillebord.files import convert, read_json
from spillebord.games.illusion import rows
from spillebord.games.illusion.cards import common, svg
from spillebord.games.illusion.cards.drawing import FACES
from spillebord.games.illusion.colours import COLOURS, Colour
from spillebord.games.illusion.rows import Card, among, nearest
from spillebord.games.parts import LostCard, Service, ServiceRequest

AskedT = TypeVar("AskedT")
Number = Annotated[int, Meta(ge=0)]

# A pair lies around a share in this range: common in play, and coarse rounding hardly matters.
PAIR_MIDDLE = (14, 24)
# A pair is sought among this many drawings, however large the stock.
PAIR_CHOICE = 120
MOST_AVOIDED = 64
# With fewer drawings left than this, a repeat is better than a poor fit.
LEAST_FRESH = 16
# A new card differs from its nearest neighbour by a ratio that falls from the first to the last.
ENDLESS_RATIOS = (1.9, 1.08)
ENDLESS_DECAY = 0.88
ENDLESS_SHARES = range(3, 46)


class Pair(Struct, frozen=True):
    colour: Colour
    cards: list[Card]


class DailyRow(Struct, frozen=True):
    date: date
    colour: Colour
    cards: list[Card]
    """In the order in which they are drawn."""


class NextCard(Struct, frozen=True):
    colour: Colour
    card: Card


class _PairWish(Struct, forbid_unknown_fields=True):
    ratio: Annotated[float, Meta(ge=1, le=10)]
    seed: Number
    style: str | None = None
    avoid: Annotated[frozenset[Number], Meta(max_length=MOST_AVOIDED)] = frozenset()


class _FrontWish(Struct, forbid_unknown_fields=True):
    drawing: Number
    face: Annotated[int, Meta(ge=0, lt=FACES)]
    colour: Colour
    patterns: bool = False
    share: Number | None = None
    """As it was dealt. The number may have gone to another drawing since."""


class _DailyWish(Struct, forbid_unknown_fields=True):
    local_date: date | None = None
    day: date | None = None
    """An earlier day, whose row is wanted in place of today's."""
    stock: bool = False
    """Whether the device played that day before there was a common deck."""


class _ChallengeWish(Struct, forbid_unknown_fields=True):
    row: date | Annotated[int, Meta(ge=1, le=common.LAST_SET)]


class _EndlessWish(Struct, forbid_unknown_fields=True):
    seed: Number
    score: Annotated[int, Meta(ge=0, le=1_000_000)] = 0
    row: Annotated[list[Card], Meta(max_length=rows.CARDS)] = []


def pair(request: ServiceRequest) -> Pair:
    """Two cards of different styles, one with about `ratio` times the other's share."""
    wish = read_wish(request, _PairWish)
    rng, stock = Random(wish.seed), request.stock
    colour = rng.choice(COLOURS)
    fresh = [number for number in range(len(stock)) if number not in wish.avoid]
    if len(fresh) < LEAST_FRESH:
        fresh = list(range(len(stock)))
    choice = rng.sample(fresh, min(len(fresh), PAIR_CHOICE))
    ratio = wish.ratio ** rng.choice((-1, 1))

    of_style = [number for number in choice if stock[number].style == wish.style]
    aim = rng.uniform(*PAIR_MIDDLE) / sqrt(ratio)
    first = nearest(among(stock, of_style or choice), aim, colour, rng.choice)
    others = [number for number in choice if stock[number].style != first.style]
    others = others or [number for number in choice if number != first.drawing]
    second = nearest(among(stock, others), first.share * ratio, colour, rng.choice, [first.share])
    cards = [first, second]
    rng.shuffle(cards)
    return Pair(colour, cards)


def daily(request: ServiceRequest) -> DailyRow:
    wish = read_wish(request, _DailyWish)
    today = _players_date(wish.local_date, request.today)
    day = wish.day or today
    if day > today:
        raise NotFound(f"The row of {day} has not come yet.")
    row = rows.stock_row(day, request.stock, request.secret) if wish.stock else rows.common_row(day)
    return DailyRow(day, row.colour, row.cards)


def challenge(request: ServiceRequest) -> rows.Row:
    return rows.common_row(read_wish(request, _ChallengeWish).row)


def endless(request: ServiceRequest) -> NextCard:
    """The next card of an endless row: never level with one in it, and closer as it goes on."""
    wish, stock = read_wish(request, _EndlessWish), request.stock
    colour = Random(wish.seed).choice(COLOURS)
    rng = Random(f"{wish.seed} {wish.score} {len(wish.row)}")
    widest, closest = ENDLESS_RATIOS
    step = log(closest + (widest - closest) * ENDLESS_DECAY**wish.score)
    laid = [card.share for card in wish.row]

    def misfit(share: int) -> float:
        nearest = min((abs(log(share) - log(max(other, 1))) for other in laid), default=step)
        return abs(nearest - step)

    free = [share for share in ENDLESS_SHARES if share not in laid]
    aim = rng.choice(sorted(free, key=misfit)[:3] if laid else rows.SHARES[3:-2])
    used = {card.drawing for card in wish.row}
    fresh = [number for number in range(len(stock)) if number not in used]
    choice = rng.sample(fresh, min(len(fresh), PAIR_CHOICE))
    return NextCard(colour, nearest(among(stock, choice), aim, colour, rng.choice, laid))


def front(request: ServiceRequest) -> dict[str, str]:
    """A picture whole, and in one colour. One card a request, so none holds the server up."""
    wish = read_wish(request, _FrontWish)
    if (card := common.card_numbered(wish.drawing, request.stock)) is None:
        raise NotFound(f"There is no drawing {wish.drawing}.")
    if wish.share not in (None, card.back(wish.face).share(wish.colour)):
        raise LostCard(f"Drawing {wish.drawing} is no longer the one that was dealt.")
    drawing = card.drawing(wish.face)
    return {
        "all": svg.render(drawing, patterns=wish.patterns),
        "alone": svg.render(drawing, only=wish.colour, patterns=wish.patterns),
    }


SERVICES: Mapping[str, Service] = {
    "pair": pair,
    "daily": daily,
    "challenge": challenge,
    "endless": endless,
    "front": front,
}


def read_wish(request: ServiceRequest, kind: type[AskedT]) -> AskedT:
    return convert(read_json(request.body or b"{}"), kind, BadRequest, "The request is wrong")


def _players_date(local: date | None, in_utc: date) -> date:
    """No time zone is more than a day from UTC, so a date further off is a wrong clock's."""
    return local if local and abs((local - in_utc).days) <= 1 else in_utc
