"""A painted grid becomes a drawing that shows what was painted, and measures what it shows."""

from random import Random

import pytest
import shapely

from spillebord.games.illusion import belief, eye
from spillebord.games.illusion.cards import stock
from spillebord.games.illusion.own.grid import INKS, BadCard, TooIntricate
from spillebord.games.illusion.own.tracing import item_of, trace
from tests.illusion.painted import band, painted, scribble


def speckled(count, seed=1):
    rng = Random(seed)
    spots = [(rng.randrange(60), rng.randrange(60), rng.randrange(5)) for _ in range(count)]
    return painted(lambda pen: [pen.point((x, y), ink) for x, y, ink in spots])


def rings(pen):
    for step in range(12):
        pen.circle((125, 175), 120 - 10 * step, step % 5)


GRIDS = {
    "blank": lambda: band("r", 0),
    "one colour": lambda: band("b", 350),
    "one dot": lambda: painted(lambda pen: pen.point((249, 0), 1)),
    "a hair": lambda: painted(lambda pen: pen.line((0, 0, 249, 349), 3)),
    "rings": lambda: painted(rings),
    "stripes one cell wide": lambda: ["ry" * 50 + "." * 150] * 350,
    "specks that touch at corners": lambda: speckled(1400),
    "ten strokes": lambda: scribble(10),
    "many thin strokes": lambda: scribble(120, 2, (3, 5)),
}


def area_of(drawing, colour):
    return sum(patch.area() for patch in drawing.patches if patch.colour == colour) / 14_000


def shape_of(patch):
    outline, *holes = (list(zip(ring[::2], ring[1::2], strict=True)) for ring in patch.rings)
    return shapely.make_valid(shapely.Polygon(outline, holes), method="structure")


@pytest.mark.parametrize("name", GRIDS)
def test_each_share_is_the_drawings_own_and_near_the_grids(name):
    grid = GRIDS[name]()
    drawing = trace(grid)
    card = stock.read(stock.pack(drawing))
    assert card.drawing(0) == drawing
    for ink, colour in INKS.items():
        exact = area_of(drawing, colour)
        assert abs(exact - "".join(grid).count(ink) / 875) <= 0.25
        assert abs(card.back(0).share(colour) - exact) <= 0.5
        shown = shapely.union_all([shape_of(p) for p in drawing.patches if p.colour == colour])
        assert shown.area / 14_000 == pytest.approx(exact, abs=0.02)


def test_colours_meet_with_no_gap_and_no_overlap():
    grid = [row.replace(".", "y") for row in scribble(40)]
    shapes = [shape_of(patch) for patch in trace(grid).patches]
    assert shapely.union_all(shapes).area == pytest.approx(1_400_000, abs=30)
    assert sum(shape.area for shape in shapes) == pytest.approx(1_400_000, abs=30)


def test_a_square_keeps_its_corners_and_its_place_and_a_disc_loses_its_steps():
    [square] = trace(painted(lambda pen: pen.rectangle((10, 20, 59, 39), 1))).patches
    assert shape_of(square).equals(shapely.box(40, 80, 240, 160))
    [disc] = trace(painted(lambda pen: pen.circle((125, 175), 50, 1))).patches
    assert shape_of(disc).length == pytest.approx(2 * 3.1416 * 202, rel=0.01)


@pytest.mark.parametrize(
    ("grid", "refusal", "cause"),
    [
        (band("r", 9)[1:], BadCard, "350 rows of cells, not 349"),
        (["r"] * 350, BadCard, "Row 1 has 1 cells"),
        (band("R", 9), BadCard, "Row 1 holds 'R'"),
        (["r." * 125, ".r" * 125] * 175, TooIntricate, "too many small details"),
        ((["r..." * 62 + ".."] + ["." * 250] * 9) * 35, TooIntricate, "2170 patches"),
    ],
    ids=["short", "narrow", "capitals", "checked", "dotted"],
)
def test_a_grid_that_makes_no_card_is_refused_with_the_cause(grid, refusal, cause):
    with pytest.raises(refusal, match=cause):
        trace(grid)


@pytest.mark.parametrize("rows", [0, 1, 245, 350])
def test_the_expert_sees_about_any_share_that_can_be_painted(rows):
    picture = stock.read(item_of(band("r", rows))).patch_areas(0)
    chances = belief.believe(eye.estimate(picture, "red", eye.SHARP), 0.12)
    assert chances.index(max(chances)) == pytest.approx(rows / 3.5, abs=8)
