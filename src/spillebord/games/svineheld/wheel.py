"""The wheel: twelve arcs, and the chance that the top stops clearly in none."""

from functools import lru_cache
from random import Random
from typing import Literal

from msgspec import Struct

from spillebord.errors import Fault, Refusal
from spillebord.files import convert, read_json
from spillebord.games.svineheld.pieces import COLOURS, Colour

ARCS = 12
MOST_PAID = 8
MOST_UNCLEAR = 0.9

Preset = Literal["odds", "even"]


class BadWheel(Refusal):
    code = "bad-wheel"


class BadArcCount(BadWheel):
    code = "bad-arc-count"


class BadPayout(BadWheel):
    code = "bad-payout"


class BadUnclear(BadWheel):
    code = "bad-unclear"


class Arc(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    colour: Colour
    pays: int


NO_CLEAR_ARC = Arc("purple", 1)


class Wheel(Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    arcs: tuple[Arc, ...]
    unclear: float

    def __post_init__(self) -> None:
        if len(self.arcs) != ARCS:
            raise BadArcCount(f"A wheel has {ARCS} arcs, not {len(self.arcs)}.")
        for number, arc in enumerate(self.arcs):
            if not 1 <= arc.pays <= MOST_PAID:
                raise BadPayout(
                    f"Arc {number} pays {arc.pays}; an arc pays 1 to {MOST_PAID}.",
                    fault=Fault("wrong-value", field=("arcs", number, "pays")),
                )
        if not 0 <= self.unclear <= MOST_UNCLEAR:
            raise BadUnclear(
                f'"unclear" is {self.unclear}; it is from 0 to {MOST_UNCLEAR}.',
                fault=Fault("wrong-value", field=("unclear",)),
            )

    def arc(self, landing: int | None) -> Arc:
        return NO_CLEAR_ARC if landing is None else self.arcs[landing]

    def land(self, rng: Random) -> int | None:
        return None if rng.random() < self.unclear else rng.randrange(ARCS)


@lru_cache(maxsize=256)
def outcomes(wheel: Wheel) -> dict[Arc, float]:
    """The chance of each different landing that can happen."""
    chances = {NO_CLEAR_ARC: wheel.unclear} if wheel.unclear else {}
    for arc in wheel.arcs:
        chances[arc] = chances.get(arc, 0) + (1 - wheel.unclear) / ARCS
    return chances


@lru_cache(maxsize=256)
def chances(wheel: Wheel) -> dict[Colour, float]:
    """Each chip's chance to win, to three decimals."""
    return {
        colour: round(sum(p for arc, p in outcomes(wheel).items() if arc.colour == colour), 3)
        for colour in COLOURS
    }


@lru_cache(maxsize=256)
def pay_ranges(wheel: Wheel) -> dict[Colour, tuple[int, int]]:
    """The least and the most that each chip can win; nothing, if its colour never comes."""
    paid = {c: [arc.pays for arc in outcomes(wheel) if arc.colour == c] or [0] for c in COLOURS}
    return {colour: (min(pays), max(pays)) for colour, pays in paid.items()}


def expected_parts(wheel: Wheel, colour: Colour, lacking: int) -> float:
    """What a thrown chip wins on average, for a pig that lacks so many parts."""
    landings = outcomes(wheel).items()
    return sum(chance * min(arc.pays, lacking) for arc, chance in landings if arc.colour == colour)


def read_wheel(data: bytes) -> Wheel:
    """An owner's wheel file."""
    wheel: Wheel = convert(read_json(data), Wheel, BadWheel, "The wheel is wrong")
    return wheel


def _preset(arcs: str) -> Wheel:
    colours = {colour[0].upper(): colour for colour in COLOURS}
    return Wheel(tuple(Arc(colours[arc[0]], int(arc[1])) for arc in arcs.split()), 1 / 7)


PRESETS: dict[Preset, Wheel] = {
    "odds": _preset("R1 Y2 R1 B4 R2 Y2 R1 Y2 R1 B4 R2 Y2"),
    "even": _preset("R1 Y2 B3 R2 Y1 B2 R3 Y2 B1 R2 Y3 B2"),
}
