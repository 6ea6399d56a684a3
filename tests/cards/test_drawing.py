from xml.etree import ElementTree

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spillebord.games.illusion.cards.drawing import FACES, HEIGHT, WIDTH, Drawing
from spillebord.games.illusion.cards.svg import render
from spillebord.games.illusion.colours import COLOURS
from tests.cards.samples import BANDS, deck

TRIANGLE = [0, 0, 10, 0, 0, 10]
ORDER = (
    "rygb rybg rgyb rgby rbyg rbgy yrgb yrbg ygrb ygbr ybrg ybgr "
    "gryb grby gyrb gybr gbry gbyr bryg brgy byrg bygr bgry bgyr"
)


def test_face_zero_is_the_drawing_itself():
    assert BANDS.faced(0) == BANDS


def test_all_faces_differ():
    assert len({BANDS.faced(face) for face in range(FACES)}) == 96


def test_faces_keep_their_numbers_for_ever():
    for face in range(FACES):
        patches = BANDS.faced(face).patches
        assert "".join(patch.colour[0] for patch in patches) == ORDER.split()[face % 24]
        assert patches[0].rings[0][:2] == [(0, 0), (1000, 0), (0, 1400), (1000, 1400)][face // 24]


@pytest.mark.parametrize("face", [-1, FACES])
def test_there_are_no_other_faces(face):
    with pytest.raises(ValueError, match="from 0 to 95"):
        BANDS.faced(face)


def test_every_drawing_survives_a_record():
    for drawing, _ in deck():
        assert msgspec.json.decode(msgspec.json.encode(drawing), type=Drawing) == drawing


@pytest.mark.parametrize(
    ("style", "patches"),
    [
        ("<b>", []),
        ("dots\n", []),
        ("a" * 33, []),
        ("dots", [["pink", [TRIANGLE]]]),
        ("dots", [["red", []]]),
        ("dots", [["red", [[0, 0, 1, 1]]]]),
        ("dots", [["red", [[*TRIANGLE, 5]]]]),
        ("dots", [["red", [[*TRIANGLE, 1001, 0]]]]),
        ("dots", [["red", [[*TRIANGLE, 0, 1401]]]]),
        ("dots", [["red", [[*TRIANGLE, -1, 0]]]]),
        ("dots", [["red", [[*TRIANGLE, 0.5, "1"]]]]),
        ("dots", [["red", [TRIANGLE]]] * 1001),
        ("dots", [["red", [TRIANGLE * 1000]]] * 4),
    ],
)
def test_a_malformed_drawing_does_not_decode(style, patches):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert({"style": style, "patches": patches}, Drawing)


points = st.tuples(st.integers(0, WIDTH), st.integers(0, HEIGHT))
rings = st.lists(points, min_size=3, max_size=6).map(lambda ring: sum(ring, ()))
patches = st.tuples(st.sampled_from(COLOURS), st.lists(rings, min_size=1, max_size=3))


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.lists(patches, max_size=4), st.integers(0, FACES - 1), st.booleans())
def test_whatever_decodes_can_be_rendered(patches, face, patterns):
    drawing = msgspec.convert({"style": "any", "patches": patches}, Drawing)
    root = ElementTree.fromstring(render(drawing.faced(face), patterns=patterns))
    assert len(root.findall("{*}path")) == len({colour for colour, _ in patches})
