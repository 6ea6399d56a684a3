from itertools import combinations, product
from xml.etree import ElementTree

import numpy as np
import pytest

from spillebord.games.illusion.cards.drawing import Drawing, Patch
from spillebord.games.illusion.cards.svg import render
from spillebord.games.illusion.colours import COLOURS
from tests.cards.raster import counted_shares, picture
from tests.cards.samples import BANDS, deck

WHOLE_CARD = (0, 0, 1000, 0, 1000, 1400, 0, 1400)


def test_the_view_box_is_the_area_inside_the_frame():
    assert ElementTree.fromstring(render(BANDS)).get("viewBox") == "0 0 1000 1400"


def test_holes_and_ground_are_white():
    image = picture(render(BANDS), 100)
    assert image.getpixel((4, 10)) == image.getpixel((50, 100)) == (255, 255, 255)


@pytest.mark.parametrize("patterns", [False, True])
def test_the_svg_holds_only_shapes_and_colours(patterns):
    drawing, _ = deck()[0]
    svg = render(drawing, patterns=patterns)
    assert drawing.style not in svg
    assert "style" not in svg
    for element in ElementTree.fromstring(svg).iter():
        assert element.tag.split("}")[1] in {"svg", "rect", "path", "pattern", "circle"}
        assert element.get("id") in {None, *(f"texture-{colour}" for colour in COLOURS)}
        assert element.text is None


def test_one_colour_can_be_shown_alone():
    shares = counted_shares(render(BANDS, only="green"), 100)
    assert shares == {"red": 0, "yellow": 0, "green": 15, "blue": 0}


def test_patterns_cover_what_the_colours_cover():
    plain, patterned = (np.array(picture(render(BANDS, patterns=p), 100)) for p in (False, True))
    assert ((plain == 255).all(axis=2) == (patterned == 255).all(axis=2)).all()


def marks_on_a_phone(colour):
    """Where a square of the pattern is lighter than its mean, in grey, at six pixels to a tile."""
    svg = render(Drawing("plain", (Patch(colour, (WHOLE_CARD,)),)), patterns=True)
    grey = np.array(picture(svg, 120).convert("L"), dtype=float)[:60, :60]
    assert np.ptp(grey) > 60
    return (grey - grey.mean()) / grey.std()


@pytest.mark.parametrize(("one", "other"), list(combinations(COLOURS, 2)))
def test_patterns_differ_in_grey_on_a_phone_however_the_cards_lie(one, other):
    upright, marks = marks_on_a_phone(one), marks_on_a_phone(other)
    likeness = max(
        (upright * np.roll(np.rot90(marks, turns), shift, (0, 1))).mean()
        for turns in range(4)
        for shift in product(range(6), repeat=2)
    )
    assert likeness < 0.75
