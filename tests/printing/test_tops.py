from collections import Counter

import msgspec
import numpy as np
import pytest
import shapely

from spillebord.games.svineheld.printed.art import art
from spillebord.games.svineheld.printed.tops import RADIUS, tops_for
from spillebord.games.svineheld.wheel import PRESETS, Wheel, chances
from tests.printing.printout import has_colour, inset, middle, printout
from tests.printing.wheels import owners_wheel

UNCLEAR = [*(percent / 100 for percent in range(91)), 1 / 7, 0.0499, 0.0025, 0.501, 1e-9, 5e-324]
WHEELS = [msgspec.convert(owners_wheel(unclear), Wheel) for unclear in UNCLEAR]
FALLS = 7200


def landings(top):
    """Tips the top over in every direction, and lets it roll downhill about its centre of mass."""
    corners = np.array([edge.corners[0] for edge in top])
    corners -= shapely.Polygon(corners).centroid.coords[0]
    turns = (np.arange(FALLS) + 0.5) * 2 * np.pi / FALLS
    down = np.column_stack([np.sin(turns), -np.cos(turns)])
    touching = (down @ corners.T).argmax(axis=1)
    x, y = corners[touching].T
    rolls_clockwise = x * down[:, 1] - y * down[:, 0] > 0
    edges = Counter(np.where(rolls_clockwise, touching, touching - 1) % len(top))
    found = Counter()
    for edge, falls in edges.items():
        found[top[edge].outcome] += falls / FALLS
    return found


def every_top():
    return [top for tops in map(tops_for, WHEELS) for top in (tops.main, tops.gate) if top]


def test_the_tops_of_any_wheel_land_with_its_odds():
    for wheel in WHEELS:
        tops = tops_for(wheel)
        main = landings(tops.main)
        at_gate = landings(tops.gate)["purple"] ** tops.in_a_row if tops.gate else 0
        assert at_gate + (1 - at_gate) * main["purple"] == pytest.approx(wheel.unclear, abs=0.001)
        for arc in range(12):
            assert (1 - at_gate) * main[arc] == pytest.approx((1 - wheel.unclear) / 12, abs=0.001)


def test_every_edge_is_long_enough_to_rest_on_and_much_like_the_others():
    for top in every_top():
        edges = [shapely.LineString(edge.corners) for edge in top]
        lengths = [edge.length for edge in edges]
        assert min(lengths) > 9.5
        assert max(lengths) / min(lengths) < 1.75
        for edge in edges:
            below_the_pencil = edge.project(shapely.Point(0, 0), normalized=True)
            assert below_the_pencil == pytest.approx(0.5)


def test_every_top_balances_on_its_pencil():
    for top in every_top():
        centre = shapely.Polygon([edge.corners[0] for edge in top]).centroid
        assert centre.distance(shapely.Point(0, 0)) < 0.25


@pytest.mark.parametrize("preset", PRESETS)
def test_a_presets_top_has_fourteen_equal_edges(preset):
    tops = tops_for(PRESETS[preset])
    assert tops.gate is None
    assert [edge.end - edge.start for edge in tops.main] == pytest.approx([360 / 14] * 14)


@pytest.mark.parametrize("wheel", ["odds", "even", owners_wheel(0), owners_wheel(0.37)])
def test_the_colours_of_the_printed_top_span_the_wheels_odds(wheel):
    page = printout("svineheld", options={"wheel": wheel})[2]
    centre = middle(page.ink((0, 192, 12 + 2 * RADIUS + 3, page.height - 11)))
    image = np.asarray(page.image(inset((*centre, *centre), -RADIUS), pixels=20))
    turns = np.linspace(0, 2 * np.pi, 3600, endpoint=False)
    # Between the signs and the numbers, a circle meets only colours and the lines that part them.
    x, y = (20 * (RADIUS + 28.2 * way(turns)) for way in (np.cos, np.sin))
    circle = image[y.astype(int), x.astype(int)][None]
    seen = {colour: has_colour(circle, chip.fill).sum() for colour, chip in art().chips.items()}
    spans = {colour: count / sum(seen.values()) for colour, count in seen.items()}
    whole = PRESETS[wheel] if isinstance(wheel, str) else msgspec.convert(wheel, Wheel)
    assert spans == pytest.approx(chances(whole), abs=0.006)


def test_a_wheel_that_is_mostly_unclear_gets_a_second_top():
    pages = printout("svineheld", options={"wheel": owners_wheel(0.9)})
    assert pages[3].text().count("other top") == 2
    assert "Spin the purple one first" in pages[-1].text()
