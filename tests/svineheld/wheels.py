"""Wheels that an owner could make, the odd ones above all."""

from itertools import cycle, islice

from spillebord.games.svineheld.pieces import COLOURS
from spillebord.games.svineheld.wheel import ARCS, Arc, Wheel


def wheel(pattern, unclear):
    """A pattern such as "R1 Y2", repeated all the way round."""
    colours = {colour[0].upper(): colour for colour in COLOURS}
    arcs = [Arc(colours[arc[0]], int(arc[1])) for arc in pattern.split()]
    return Wheel(tuple(islice(cycle(arcs), ARCS)), unclear)


ODD_WHEELS = {
    "all red": wheel("R1", 0),
    "all red, paying 8": wheel("R8", 0),
    "nearly always red": wheel("R1", 0.01),
    "mostly unclear": wheel("R1 Y2 B3", 0.9),
    "only purple": wheel("P1 P3", 0.5),
    "all pay 1": wheel("R1 Y1 B1", 1 / 7),
    "all pay 8": wheel("R8 Y8 B8 P8", 0),
    "every payout": wheel("R1 Y2 B3 P4 R5 Y6 B7 P8 R2 Y3 B4 P5", 0.3),
}
