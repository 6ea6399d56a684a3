"""A printer's screen, hugely enlarged: two inks dissolve into dots around a disc."""

from math import pi, tau

from spillebord.games.illusion.cards.shapes import MIDDLE, beyond, disc, heading, lattice
from spillebord.games.illusion.cards.sketch import WHITE, A, B, C, D, Sketch


def draw(sketch: Sketch) -> None:
    rng = sketch.rng
    pitch = rng.uniform(125, 150)
    slope = heading(rng.choice([pi / 2, pi / 2, pi / 4, pi / 3]))
    seam, fade = rng.uniform(-230, 230), rng.uniform(750, 1050)
    centre, radius = sketch.spot(330), rng.uniform(230, 400)
    ringed = sketch.chance(0.4)
    for point in lattice(pitch, slope * heading(rng.choice([0, pi / 4]))):
        if abs(point - centre) < radius - pitch / 2:
            continue
        across = ((point - MIDDLE) / slope).real - seam
        depth = abs(point - centre) - radius if ringed else abs(across)
        size = pitch * min(0.74, 0.17 + 0.55 * depth / (fade * 0.85))
        if abs(point - centre) > radius + size * (1 if size < pitch / 2 else -1):
            sketch.paint(A if across > 0 else B, disc(point, size))
    sketch.paint(WHITE, disc(centre, radius + 10))
    sketch.paint(C, disc(centre, radius - 14))
    _heart(sketch, centre, radius - 14)


def _heart(sketch: Sketch, centre: complex, radius: float) -> None:
    rng = sketch.rng
    away = heading(rng.uniform(0, tau))
    match rng.randrange(3):
        case 0:
            sketch.paint(D, disc(centre + away * radius * 0.25, radius * rng.uniform(0.5, 0.65)))
        case 1:
            sketch.paint(D, disc(centre, radius) & beyond(centre, away))
        case _:
            for ink, reach in ((D, 0.8), (C, 0.55), (D, 0.3)):
                sketch.paint(ink, disc(centre, radius * reach))
