"""What the page is told, or may ask, without a table."""

from collections.abc import Mapping

from msgspec import Struct

from spillebord.errors import BadRequest
from spillebord.files import convert, read_json
from spillebord.games.parts import Service, ServiceRequest
from spillebord.games.svineheld.pick import Choice, Move, pick
from spillebord.games.svineheld.pieces import Colour
from spillebord.games.svineheld.wheel import (
    MOST_PAID,
    MOST_UNCLEAR,
    NO_CLEAR_ARC,
    PRESETS,
    Arc,
    Preset,
    Wheel,
    chances,
    pay_ranges,
    read_wheel,
)


class Odds(Struct, frozen=True):
    chances: dict[Colour, float]
    pays: dict[Colour, tuple[int, int]]


class Presets(Struct, frozen=True):
    wheels: dict[Preset, Wheel]
    odds: dict[Preset, Odds]
    no_clear_arc: Arc
    most_paid: int
    most_unclear: float


class Landed(Struct, frozen=True):
    arc: int | None
    colour: Colour
    pays: int


def presets() -> Presets:
    odds = {name: _odds(wheel) for name, wheel in PRESETS.items()}
    return Presets(PRESETS, odds, NO_CLEAR_ARC, MOST_PAID, MOST_UNCLEAR)


def _odds(wheel: Wheel) -> Odds:
    return Odds(chances(wheel), pay_ranges(wheel))


def _pick(request: ServiceRequest) -> list[Move]:
    choice: Choice = convert(read_json(request.body), Choice, BadRequest, "The choice is wrong")
    return pick(choice, request.rng)


def _land(request: ServiceRequest) -> Landed:
    wheel = read_wheel(request.body)
    at = wheel.land(request.rng)
    return Landed(at, wheel.arc(at).colour, wheel.arc(at).pays)


SERVICES: Mapping[str, Service] = {
    "wheel": lambda request: read_wheel(request.body),
    "odds": lambda request: _odds(read_wheel(request.body)),
    "pick": _pick,
    "land": _land,
}
