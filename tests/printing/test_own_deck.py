"""A saved deck of own cards, on paper."""

import json

import pypdfium2
import pytest

from tests.commands import ROOT, spillebord

SAMPLE = ROOT / "tests/fixtures/formats/own-cards/deck-1.json"
DECK = json.loads(SAMPLE.read_bytes())
MM = 72 / 25.4


def test_each_card_has_the_size_that_is_asked_for_and_its_own_numbers_behind_it(tmp_path):
    out = tmp_path / "own.pdf"
    done = spillebord("print", "illusion", "--deck", SAMPLE, "--card-size", "63x88", "--out", out)
    assert done.returncode == 0, done.stderr
    _, _, fronts, backs = pypdfium2.PdfDocument(out.read_bytes())
    image = fronts.render(scale=4 / MM).to_pil().convert("RGB")
    left, top = (210 - 2 * 63) / 2, (297 - 88) / 2
    across = [image.getpixel((x, 4 * 148)) for x in range(image.width)]
    reds = [x / 4 for x, pixel in enumerate(across) if pixel == (0xC6, 0x2F, 0x1E)]
    assert (reds[0], reds[-1]) == pytest.approx((left + 3, left + 60), abs=0.5)
    for column, shares in ((1, ["100", "0", "0", "0"]), (0, ["0", "10", "16", "10"])):
        box = (left + 63 * column, top, left + 63 * (column + 1), top + 88)
        words = backs.get_textpage().get_text_bounded(*(side * MM for side in box)).split()
        assert [word for word in words if word.isdigit()] == shares


@pytest.mark.parametrize(
    ("deck", "more", "cause"),
    [
        ({"format": "spillebord-record"}, [], "not a deck"),
        ({**DECK, "version": 2}, [], "Upgrade Spillebord"),
        ({**DECK, "cards": []}, [], "cards"),
        ({**DECK, "cards": [*DECK["cards"], {"cells": ["251r"] * 350}]}, [], "Card 3 of the deck"),
        (DECK, ["--card-size", "large"], "such as 63x88"),
        (DECK, ["--card-size", "200x300"], "card_size"),
    ],
    ids=["record", "newer", "empty", "wide row", "no size", "huge"],
)
def test_a_bad_deck_or_size_is_refused_with_the_cause(tmp_path, deck, more, cause):
    (file := tmp_path / "deck.json").write_text(json.dumps(deck))
    done = spillebord("print", "illusion", "--deck", file, "--out", tmp_path / "own.pdf", *more)
    assert done.returncode != 0
    assert cause in done.stderr
    assert not (tmp_path / "own.pdf").exists()
