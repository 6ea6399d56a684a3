"""Measures a card as an outsider would: render the SVG with resvg, and count pixels."""

import io

import numpy as np
import resvg_py
from PIL import Image, ImageColor

from spillebord.games.illusion.colours import COLOURS, PALETTE

_INKS = np.array([ImageColor.getrgb(ink) for ink in (*map(PALETTE.get, COLOURS), "white")])


def picture(svg, width):
    png = resvg_py.svg_to_bytes(svg_string=svg, width=width, skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png))).convert("RGB")


def counted_shares(svg, width):
    """Each colour's percentage, with every pixel given to the nearest of the palette and white."""
    image = picture(svg, width)
    counts, tones = zip(*image.getcolors(image.width * image.height), strict=True)
    nearest = ((np.array(tones)[:, None] - _INKS) ** 2).sum(axis=2).argmin(axis=1)
    totals = np.bincount(nearest, counts, len(_INKS))
    return dict(zip(COLOURS, 100 * totals / totals.sum(), strict=False))
