import numpy as np
import pytest

from spillebord.games.paper.marks import ACCENT, INK
from tests.printing.printout import inset, middle, printout, turned_over

SLIP = np.array([2.0, -3.5])
"""How far a printer moves all that is on a back page, right and down."""


def duplex(flip, offset=(0, 0)):
    x, y = map(float, offset)
    return printout("svineheld", layout="duplex", flip=flip, offset_x=x, offset_y=y)


def pinhole(pages, flip):
    """Where a pin through the cross comes out on the back page, if the printer is true."""
    page = pages[0]
    cross = page.ink((page.width / 2 - 15, page.height / 2 + 50, page.width / 2 + 15, 240))
    return middle(turned_over(cross, page, flip))


def around(point, reach):
    return inset((*point, *point), -reach)


def ring(page, near):
    return middle(page.ink(around(near, 12), pixels=20, colour=ACCENT))


def follow(page, start, axis):
    """The number that a line of the grid leads to, by tracing its ink outwards."""
    pixels, reach = 20, 29
    box = around(start, reach)
    inked = np.asarray(page.image(box, pixels).convert("L")) < 240
    # Turn the picture so that the line always leads upwards.
    inked = inked if axis == 0 else inked.T[::-1]
    at, row = reach * pixels, reach * pixels
    while row > 0:
        near = np.flatnonzero(inked[row - 1, max(at - 5, 0) : at + 6])
        if not len(near):
            break
        at, row = round(at - 5 + near.mean()), row - 1
    along, out = at / pixels - reach, reach - row / pixels
    end = start + ((along, -out - 3) if axis == 0 else (out + 4, along))
    return float(page.text(np.add(around(end, 2), (0, -1, 0, 1) if axis == 0 else (-1, 0, 1, 0))))


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("earlier", [(0, 0), (-1, 2)])
def test_the_numbers_at_the_pinhole_are_the_offset_that_undoes_a_slip(flip, earlier):
    pages = duplex(flip, earlier)
    centre = pinhole(pages, flip)
    hole = centre - SLIP
    reading = (
        follow(pages[1], np.array([hole[0], centre[1] - 6]), axis=0),
        np.mean([follow(pages[1], np.array([centre[0] + 6, hole[1] + d]), 1) for d in (-0.5, 0.5)]),
    )

    again = duplex(flip, reading)
    assert ring(again[1], hole) == pytest.approx(hole, abs=0.2)
    cells = again[2].cells()
    fronts = (*cells[0][:2], *cells[-1][2:])
    backs = again[3].ink((0, 0, again[3].width, again[3].height - 11))
    behind = turned_over(fronts, again[3], flip)
    assert middle(backs) + SLIP == pytest.approx(middle(behind), abs=0.2)


@pytest.mark.parametrize(("made_for", "printed"), [("long", "short"), ("short", "long")])
def test_the_wrong_flip_edge_puts_the_hole_beside_a_warning(made_for, printed):
    pages = duplex(made_for)
    x, y = pinhole(pages, printed)
    assert "flips on the other edge" in pages[1].text((x, y - 10, x + 90, y + 15))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_ruler_is_ten_centimetres_long(paper):
    page = printout("svineheld", paper=paper)[0]
    top = page.height / 2 + 113.5
    left, _, right, _ = page.ink((0, top, page.width / 2 + 14, top + 2), 20, colour=INK)
    assert right - left == pytest.approx(100, abs=0.25)
