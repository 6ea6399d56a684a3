"""Grids such as people paint."""

from functools import cache
from random import Random

from PIL import Image, ImageDraw

SIZE = (250, 350)
INKS = ".rygb"


def painted(paint):
    """`paint` gets Pillow's pen, whose colours are places in `INKS`."""
    image = Image.new("L", SIZE)
    paint(ImageDraw.Draw(image))
    cells = image.tobytes().translate(INKS.encode().ljust(256)).decode()
    return [cells[at : at + SIZE[0]] for at in range(0, len(cells), SIZE[0])]


@cache
def scribble(strokes, seed=1, widths=(5, 12, 28)):
    rng = Random(seed)

    def paint(pen):
        for _ in range(strokes):
            ink, radius = rng.randrange(5), rng.choice(widths) / 2
            at, step = complex(rng.uniform(0, 250), rng.uniform(0, 350)), 1j ** rng.uniform(0, 4)
            bend = 1j ** rng.uniform(-0.02, 0.02)
            for _ in range(rng.randrange(40, 240)):
                at, step = at + step, step * bend
                pen.circle((at.real, at.imag), radius, ink)

    return painted(paint)


def band(ink, rows):
    """So many rows of one ink from the top, and white below."""
    return [ink * SIZE[0]] * rows + ["." * SIZE[0]] * (SIZE[1] - rows)
