from collections import Counter

import numpy as np
import pytest
import shapely

from spillebord.games.svineheld.pieces import COLOURS, PARTS
from spillebord.games.svineheld.printed.art import art
from spillebord.games.svineheld.printed.jigsaw import jigsaw
from tests.printing.printout import has_colour, inset, printout, turned_over


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("way", [{}, {"layout": "duplex"}, {"layout": "duplex", "flip": "short"}])
def test_twenty_chips_have_dark_backs_that_look_alike_even_after_a_slip(paper, way):
    pages = printout("svineheld", paper=paper, **way)
    front, back = pages[2:4] if way else (pages[1], pages[1])
    colours, backs = Counter(), []
    for cell in front.cells():
        image = front.image(inset(cell, 1), pixels=2)
        for colour, chip in art().chips.items():
            if has_colour(image, chip.fill).mean() > 0.1:
                colours[colour] += 1
                slipped = np.add(turned_over(cell, back, way.get("flip")), 1)
                backs.append(np.asarray(back.image(slipped).convert("L").resize((30, 30)), int))
    assert colours == dict.fromkeys(COLOURS, 5)
    assert max(image.max() for image in backs) < 128
    assert max(abs(image - backs[0]).mean() for image in backs) < 3


def test_five_pigs_are_printed():
    pages = printout("svineheld")[3:5]
    pigs = (0, 0, 134, 286)
    hams = [has_colour(p.image(pigs, 2), art().pig.parts["ham"].fill).sum() for p in pages]
    assert hams[0] / hams[1] == pytest.approx(3 / 2, abs=0.03)


def test_eight_pieces_fill_a_pigs_tile_and_each_shows_its_own_part():
    tile, pieces = jigsaw().tile, jigsaw().pieces
    assert tuple(pieces) == PARTS
    assert sum(piece.area for piece in pieces.values()) == pytest.approx(tile.area)
    assert shapely.union_all(list(pieces.values())).area == pytest.approx(tile.area)
    for piece in pieces.values():
        assert piece.geom_type == "Polygon"
        assert (piece & jigsaw().body).area > jigsaw().body.area / 20


def test_a_piece_takes_few_straight_cuts():
    for piece in jigsaw().pieces.values():
        assert len(piece.simplify(0.01).exterior.coords) - 1 <= 12
