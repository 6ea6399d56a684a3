"""A PDF as it comes out of a printer. Nothing here knows how the pages were laid out.

Places are millimetres from a page's top left corner, and a box is (left, top, right, bottom).
"""

import json
from functools import cached_property
from itertools import combinations, pairwise

import numpy as np
import pypdfium2
from PIL import Image, ImageColor

from spillebord.printing import make_pdf, read_request
from tests.once import once_per_run

POINTS = 72 / 25.4
PIXELS = 10
"""To the millimetre."""


def printout(game, **fields):
    pdf = _pdf(game, json.dumps({"seed": 7, **fields}, sort_keys=True))
    return [Page(page) for page in pypdfium2.PdfDocument(pdf)]


@once_per_run
def _pdf(game, fields):
    return make_pdf(read_request(game, json.loads(fields)))


class Page:
    def __init__(self, page):
        self.page = page
        self.width, self.height = (side / POINTS for side in page.get_size())
        self.whole = (0, 0, self.width, self.height)

    @cached_property
    def _characters(self):
        return self.page.get_textpage()

    def image(self, box=None, pixels=PIXELS):
        left, top, right, bottom = self.whole if box is None else box
        crop = (left, self.height - bottom, self.width - right, top)
        return self.page.render(pixels / POINTS, crop=[side * POINTS for side in crop]).to_pil()

    def text(self, box=None):
        left, top, right, bottom = self.whole if box is None else box
        bounds = (left, self.height - bottom, right, self.height - top)
        found = self._characters.get_text_bounded(*(side * POINTS for side in bounds))
        return " ".join(found.split())

    def ink(self, box=None, pixels=PIXELS, colour=None):
        """The box around all that is printed within a box, or all that has a colour."""
        image = np.asarray(self.image(box, pixels))
        inked = has_colour(image, colour) if colour else image.min(axis=2) < 250
        if not inked.any():
            return None
        left, top = (0, 0) if box is None else box[:2]
        xs, ys = np.flatnonzero(inked.any(axis=0)), np.flatnonzero(inked.any(axis=1))
        return tuple(np.array([xs[0], ys[0], xs[-1] + 1, ys[-1] + 1]) / pixels + [left, top] * 2)

    def cells(self):
        """What the scissors leave, going by the cut marks above and to the left of the cards."""
        left, top, _, _ = self.ink((0, 0, self.width / 2 - 1, self.height - 11), pixels=4)
        xs = self._marks((0, top + 1, self.width, top + 2), axis=0)
        ys = self._marks((left + 1, 0, left + 2, self.height - 11), axis=1)
        # On a sheet to fold, the fold is no cut.
        xs = [x for x in xs if abs(x - self.width / 2) > 1 or xs[-1] > self.width / 2 + 1]
        return [(a, b, c, d) for b, d in pairwise(ys) for a, c in pairwise(xs)]

    def _marks(self, strip, axis):
        darkness = 255 - np.asarray(self.image(strip, 20).convert("L")).max(axis=axis)
        dark = np.flatnonzero(darkness > 128)
        runs = np.split(dark, np.flatnonzero(np.diff(dark) > 1) + 1)
        return [(run.mean() + 0.5) / 20 for run in runs]


def turned_over(box, page, flip):
    """The box on the other side of the paper. A fold down the middle turns as a long edge does."""
    left, top, right, bottom = box
    if flip == "short":
        return (left, page.height - bottom, right, page.height - top)
    return (page.width - right, top, page.width - left, bottom)


def inset(box, by):
    return (box[0] + by, box[1] + by, box[2] - by, box[3] - by)


def middle(box):
    return np.array([box[0] + box[2], box[1] + box[3]]) / 2


def has_colour(image, colour):
    return (abs(np.asarray(image, dtype=int) - ImageColor.getrgb(colour)) < 12).all(axis=2)


def shares(image: Image.Image, palette):
    """Each colour's percentage. A pixel on a border is split between the two that it mixes."""
    counts, seen = map(np.array, zip(*image.getcolors(2**14), strict=True))
    inks = np.array([ImageColor.getrgb(ink) for ink in (*palette.values(), "white")], dtype=float)
    best, amounts = np.full(len(seen), np.inf), np.zeros((len(seen), len(inks)))
    for one, other in combinations(range(len(inks)), 2):
        way = inks[other] - inks[one]
        mix = np.clip((seen - inks[one]) @ way / (way @ way), 0, 1)
        error = np.linalg.norm(inks[one] + mix[:, None] * way - seen, axis=1)
        better = error < best
        best[better], amounts[better] = error[better], 0
        amounts[better, one], amounts[better, other] = 1 - mix[better], mix[better]
    return dict(zip(palette, 100 * counts @ amounts[:, :-1] / counts.sum(), strict=True))
