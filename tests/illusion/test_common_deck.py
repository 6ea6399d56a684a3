"""Links and teachers' notes name these cards, so the samples must hold for ever."""

import json
from collections import Counter
from datetime import date
from hashlib import sha256

import msgspec
import pytest

from spillebord.games.illusion import rows
from spillebord.games.illusion.cards import common, stock
from spillebord.games.illusion.colours import COLOURS
from spillebord.games.illusion_together import sets
from tests.commands import ROOT

SAMPLES = json.loads((ROOT / "tests/fixtures/formats/common-deck/samples.json").read_bytes())


def test_the_cards_and_their_faces_never_change():
    assert sha256(common.FILE.read_bytes()).hexdigest() == SAMPLES["file"]
    faces = [common.card(common.NUMBERS[face]).drawing(face) for face in range(96)]
    assert sha256(msgspec.json.encode(faces)).hexdigest() == SAMPLES["faces"]


def test_every_card_measures_what_it_says_and_the_styles_are_even():
    items = msgspec.msgpack.decode(common.FILE.read_bytes())
    assert len(items) == len(common.NUMBERS)
    assert all(map(stock.is_whole, items))
    assert set(Counter(stock.read(item).style for item in items).values()) == {16}


@pytest.mark.parametrize(("name", "row"), SAMPLES["rows"].items())
def test_a_row_never_changes(name, row):
    named = date.fromisoformat(name) if "-" in name else int(name)
    assert msgspec.to_builtins(rows.common_row(named)) == row


@pytest.mark.parametrize(("number", "pinned"), SAMPLES["sets"].items())
def test_a_set_never_changes(number, pinned):
    assert [sets.arrow(int(number), n) for n in range(12)] == pinned["arrows"]
    assert [f"{d.drawing}/{d.face}" for d in sets.deck(int(number))] == pinned["cards"].split()


def test_any_set_lasts_twelve_rounds_and_begins_with_every_style():
    for number in range(1, 30):
        drawings = [dealt.drawing for dealt in sets.deck(number)]
        assert len(set(drawings)) == 72
        assert len({common.card(drawing).style for drawing in drawings[:16]}) == 16
        assert Counter(sets.arrow(number, n) for n in range(12)) == dict.fromkeys(COLOURS, 3)
