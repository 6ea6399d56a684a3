import subprocess
import sys

import pytest

from spillebord.errors import BadFile
from spillebord.games.illusion.cards import stock
from spillebord.games.illusion.cards.drawing import FACES, HEIGHT, WIDTH
from spillebord.games.illusion.cards.styles import STYLES
from spillebord.games.illusion.colours import COLOURS, Back
from tests.cards.samples import BANDS

FIRST_VERSION = bytes.fromhex(
    "9501a562616e647394040a0f149491ce0001b58091ce000445c091ce000668a091ce00088b80c44e789c9b3289"
    "61d20c0686140686b34c7b2ecc6198c1c5e5c6c070e6c4855d0c931827ce480132c15217ff5b304c629a38e32c"
    "a30e030883c5fe5d6198c40c14638a008a4d808a153000004b3620ef"
)


def in_a_new_process(code):
    code = f"import sys; from spillebord.games.illusion.cards import deck, stock, svg; {code}"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    return done.stdout.strip()


def test_an_item_of_the_first_version_can_be_read_for_ever():
    card = stock.read(FIRST_VERSION)
    assert card.drawing(0) == BANDS
    assert card.back(0) == Back(red=4, yellow=10, green=15, blue=20)
    assert card.patch_areas(0)["red"] == (0.04,)


def test_back_and_patch_areas_follow_the_drawing_on_every_face():
    card = stock.read(stock.make(3, 1))
    for face in range(FACES):
        patches = card.drawing(face).patches
        for colour in COLOURS:
            areas = [p.area() / (WIDTH * HEIGHT) for p in patches if p.colour == colour]
            assert card.patch_areas(face)[colour] == pytest.approx(areas)
            assert card.back(face).share(colour) == round(100 * sum(areas))


def test_styles_take_turns():
    numbers = range(len(STYLES), 2 * len(STYLES))
    assert [stock.read(stock.make(number, 1)).style for number in numbers] == list(STYLES)


def test_another_process_makes_the_same_items():
    items = b"".join(stock.make(number, 5) for number in range(len(STYLES)))
    code = f"print(b''.join(stock.make(n, 5) for n in range({len(STYLES)})).hex())"
    assert in_a_new_process(code) == items.hex()


def test_another_seed_or_number_makes_another_item():
    assert len({stock.make(0, 1), stock.make(0, 2), stock.make(len(STYLES), 1)}) == 3


def test_reading_and_rendering_load_no_geometry_library():
    code = f"svg.render(stock.read({FIRST_VERSION!r}).drawing(9)); print(*sys.modules)"
    assert not {"numpy", "shapely"} & set(in_a_new_process(code).split())


@pytest.mark.parametrize("item", [b"", b"card", FIRST_VERSION[:-9], FIRST_VERSION[:-1] + b"?"])
def test_a_damaged_item_is_refused(item):
    with pytest.raises(BadFile, match="damaged"):
        stock.read(item).drawing(0)


def test_an_item_of_a_later_version_is_refused():
    with pytest.raises(BadFile, match="version 2"):
        stock.read(FIRST_VERSION[:1] + b"\x02" + FIRST_VERSION[2:])
