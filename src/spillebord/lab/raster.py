"""Pictures and frames as arrays of height × width × RGB."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from importlib.resources import files
from io import BytesIO
from itertools import count
from xml.sax.saxutils import escape

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor
from resvg_py import svg_to_bytes

from spillebord.games.frame import HEIGHT, WIDTH, Frame
from spillebord.games.paper.marks import CREAM, MM_PER_POINT, Group, Label, Mark, Shape

Rgb = NDArray[np.uint8]
SvgOf = Callable[[int], str]
"""From a picture's number."""

FRAME_SCALE = 4
_PLACES_ACROSS = 4
_PLACE = np.array((60, 44))
_CARD = np.array((56, 40))
_GROUND = 128
_OVERSAMPLING = 3
# Fonts that come with a dependency, so that every computer draws the same frame.
_FONTS = [str(files("reportlab") / "fonts" / name) for name in ("Vera.ttf", "VeraBd.ttf")]


def sheet(colour: str | None, numbers: Sequence[int | None], svg_of: SvgOf) -> Rgb:
    """The colour and then the pictures, in reading order. If they do not fit, all are halved."""
    shrink = next(n for n in (1, 2, 4) if len(numbers) < (n * _PLACES_ACROSS) ** 2)
    place, (height, width) = _PLACE // shrink, _CARD // shrink
    pixels = np.full((*_PLACE * _PLACES_ACROSS, 3), _GROUND, np.uint8)
    fills = [None if n is None else _picture(svg_of(n), int(width), int(height)) for n in numbers]
    for index, fill in enumerate([ImageColor.getrgb(colour) if colour else None, *fills]):
        if fill is not None:
            top, left = place * divmod(index, shrink * _PLACES_ACROSS) + 2 // shrink
            pixels[top : top + height, left : left + width] = fill
    return pixels


def frame_pixels(frame: Frame, svg_of: SvgOf) -> Rgb:
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}"'
        f' stroke-linejoin="round" stroke-linecap="round">{_svg(Group(frame.marks), count())}</svg>'
    )
    png = svg_to_bytes(
        svg,
        width=WIDTH * FRAME_SCALE,
        background=CREAM,
        skip_system_fonts=True,
        font_files=_FONTS,
        font_family="Bitstream Vera Sans",
    )
    pixels = np.array(Image.open(BytesIO(png)).convert("RGB"))
    for each in frame.pictures:
        box = (each.x, each.y, each.width, each.height)
        left, top, width, height = (round(length * FRAME_SCALE) for length in box)
        pixels[top : top + height, left : left + width] = _picture(
            svg_of(each.number), width, height
        )
    return pixels


@lru_cache(maxsize=1024)
def _picture(svg: str, width: int, height: int) -> Rgb:
    """Each pixel is the mean of what it covers, so a small picture keeps its colours' shares."""
    png = svg_to_bytes(svg, width=width * _OVERSAMPLING, skip_system_fonts=True)
    large = Image.open(BytesIO(png)).convert("RGB")
    return np.array(large.resize((width, height), Image.Resampling.BOX))


def _svg(mark: Mark, clips: Iterator[int]) -> str:
    match mark:
        case Shape():
            return (
                f'<path d="{mark.path}" fill="{mark.fill or "none"}"'
                f' fill-rule="{"evenodd" if mark.even_odd else "nonzero"}"'
                f' stroke="{mark.stroke or "none"}" stroke-width="{mark.width}"/>'
            )
        case Label():
            size = mark.size * MM_PER_POINT
            anchor = {"left": "start", "centre": "middle", "right": "end"}[mark.align]
            return (
                f'<text x="{mark.x}" y="{mark.y + 0.36 * size}" font-size="{size}"'
                f' font-weight="{"bold" if mark.bold else "normal"}" text-anchor="{anchor}"'
                f' fill="{mark.colour}">{escape(mark.text)}</text>'
            )
        case Group():
            inner = "".join(_svg(each, clips) for each in mark.marks)
            if mark.clip:
                clip = f"clip-{next(clips)}"
                inner = (
                    f'<clipPath id="{clip}"><path d="{mark.clip}"/></clipPath>'
                    f'<g clip-path="url(#{clip})">{inner}</g>'
                )
            moved = f"translate({mark.x} {mark.y}) rotate({mark.turn}) scale({mark.scale})"
            return f'<g transform="{moved}">{inner}</g>'
    raise TypeError("A frame holds no prose.")
