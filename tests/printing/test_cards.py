import re
from collections import Counter

import numpy as np
import pytest

from spillebord.games.illusion.colours import PALETTE
from spillebord.games.illusion.printed.faces import FRAME, FRAME_GREY
from tests.printing.printout import has_colour, inset, middle, printout, shares, turned_over

WAYS = [{"flip": "long"}, {"flip": "short"}, {"layout": "fold"}]


def cut_out(**fields):
    """Each piece as (front page, box, back page, box), by turning the paper over."""
    pages = printout("illusion", **fields)
    if fields.get("layout") == "fold":
        sheets = [(page, page) for page in pages[1:-1]]
    else:
        sheets = zip(pages[2:-1:2], pages[3::2], strict=True)
    for front, back in sheets:
        for cell in front.cells():
            if front.ink(inset(cell, 1), pixels=1):
                yield front, cell, back, turned_over(cell, back, fields.get("flip"))


def numbers(page, box):
    text = page.text(box).lower()
    return dict(zip(re.findall("[a-z]+", text), map(int, re.findall(r"\d+", text)), strict=True))


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("way", WAYS, ids=str)
def test_each_picture_matches_the_numbers_that_land_behind_it(paper, way):
    cards, arrows = [], Counter()
    for front, cell, back, behind in cut_out(paper=paper, **way):
        assert middle(back.ink(behind, pixels=5)) == pytest.approx(middle(behind), abs=0.4)
        if printed := numbers(back, behind):
            measured = shares(picture(front, cell), PALETTE)
            assert measured == pytest.approx(printed, abs=0.6)
            cards.append(printed)
        else:
            measured = shares(front.image(inset(cell, FRAME + 1), 3), PALETTE)
            colour = max(measured, key=measured.get)
            assert colour.title() in front.text(cell)
            arrows[colour] += 1
    assert len(cards) == 98
    assert arrows == dict.fromkeys(PALETTE, 3)


def picture(page, cell):
    """All that lies inside the grey frame."""
    image = page.image(inset(cell, FRAME - 1), pixels=20)
    across = np.asarray(image.crop((0, image.height // 2, image.width, image.height // 2 + 1)))
    down = np.asarray(image.crop((image.width // 2, 0, image.width // 2 + 1, image.height)))
    xs = np.flatnonzero(~has_colour(across, FRAME_GREY)[0])
    ys = np.flatnonzero(~has_colour(down, FRAME_GREY)[:, 0])
    assert min(xs[0], ys[0]) > 10
    return image.crop((xs[0], ys[0], xs[-1] + 1, ys[-1] + 1))


@pytest.mark.parametrize("way", WAYS, ids=str)
def test_a_back_is_upright_when_its_card_is_turned_like_a_page(way):
    _, (left, top, right, bottom), back, _ = next(cut_out(paper="a4", **way))
    upper_half = turned_over((left, top, right, (top + bottom) / 2), back, way.get("flip"))
    assert set(numbers(back, upper_half)) == {"red", "yellow"}


def test_a_cards_back_is_pale_and_far_from_its_edges():
    _, _, back, behind = next(cut_out(paper="a4", flip="long"))
    grey = np.asarray(back.image(behind).convert("L"))
    assert grey.min() >= 120
    assert (grey < 180).mean() < 0.02
    left, top, right, bottom = np.subtract(back.ink(behind), behind)
    assert min(left, top, -right, -bottom) > 8


def test_the_backs_of_all_arrows_look_alike():
    backs = [
        np.asarray(back.image(behind).convert("L").resize((23, 31)), dtype=int)
        for _, _, back, behind in cut_out(paper="a4", flip="long")
        if not numbers(back, behind)
    ]
    assert len(backs) == 12
    assert max(abs(back - backs[0]).mean() for back in backs) < 3
