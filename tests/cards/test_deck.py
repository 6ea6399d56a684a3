import json
from collections import Counter
from itertools import combinations
from statistics import median

import numpy as np
import pytest
import shapely
import typer
from typer.testing import CliRunner

from spillebord.cli.deck import deck as deck_command
from spillebord.games.illusion.cards.svg import render
from spillebord.games.illusion.colours import COLOURS, PALETTE
from tests.cards.raster import counted_shares, picture
from tests.cards.samples import SEED, deck


def polygons(drawing, colour):
    for patch in drawing.patches:
        if patch.colour == colour:
            outline, *holes = (np.reshape(ring, (-1, 2)) for ring in patch.rings)
            yield shapely.Polygon(outline, holes)


def test_a_deck_has_98_different_cards():
    assert len({drawing for drawing, _ in deck()}) == len(deck()) == 98


def test_sixteen_styles_are_evenly_mixed():
    counts = Counter(drawing.style for drawing, _ in deck())
    assert len(counts) == 16
    assert set(counts.values()) == {6, 7}


def test_patches_are_valid_and_never_overlap():
    for drawing, _ in deck():
        regions = [shapely.MultiPolygon(list(polygons(drawing, colour))) for colour in COLOURS]
        assert all(region.is_valid for region in regions)
        for one, other in combinations(regions, 2):
            assert one.relate_pattern(other, "F********")


def test_a_back_is_the_exact_area_to_within_a_sixth_of_a_point():
    for drawing, back in deck():
        for colour in COLOURS:
            area = sum(polygon.area for polygon in polygons(drawing, colour))
            assert area / 14_000 == pytest.approx(back.share(colour), abs=0.151)


@pytest.mark.slow
@pytest.mark.parametrize("width", [500, 1000])
def test_counting_pixels_agrees_with_every_back(width):
    for drawing, back in deck():
        for colour, share in counted_shares(render(drawing), width).items():
            assert share == pytest.approx(back.share(colour), abs=0.6), drawing.style


def test_a_phone_shows_as_much_ink_as_the_back_says():
    for drawing, back in deck():
        # Yellow has no blue in it, so that channel tells how much of each pixel is covered.
        blue = np.array(picture(render(drawing, only="yellow"), 120))[..., 2]
        assert 100 * (1 - blue.mean() / 255) == pytest.approx(back.yellow, abs=0.6)


def test_shares_are_spread_like_the_real_decks():
    backs = [[back.share(colour) for colour in COLOURS] for _, back in deck()]
    assert 3 <= np.min(backs) <= 5
    assert 33 <= np.max(backs) <= 37
    assert 14 <= median(np.ravel(backs)) <= 17
    assert all(19 <= 100 - sum(back) <= 55 for back in backs)


def test_each_colour_has_the_same_spread():
    shares = [[back.share(colour) for _, back in deck()] for colour in COLOURS]
    deciles = np.percentile(shares, range(10, 100, 10), axis=1)
    assert np.ptp(deciles, axis=1).max() <= 2
    assert np.ptp(np.mean(shares, axis=1)) < 0.5


@pytest.mark.slow
def test_the_command_writes_the_deck_of_its_seed(tmp_path):
    app = typer.Typer()
    app.command()(deck_command)
    out = tmp_path / "new" / "deck"
    assert CliRunner().invoke(app, ["--out", str(out), "--seed", str(SEED)]).exit_code == 0
    index = json.loads((out / "deck.json").read_text(encoding="utf-8"))
    assert index["palette"] == PALETTE
    for card, (drawing, back) in zip(index["cards"], deck(), strict=True):
        assert (out / card["file"]).read_text(encoding="utf-8") == render(drawing)
        assert card["style"] == drawing.style
        assert card["shares"] == {colour: back.share(colour) for colour in COLOURS}
