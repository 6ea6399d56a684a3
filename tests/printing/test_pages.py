import os
import re
import subprocess
import sys

import pypdfium2.raw
import pytest

from spillebord.errors import BadRequest
from spillebord.games.registry import all_games
from spillebord.printing import make_pdf, read_request
from spillebord.printing.fonts import typeface_for
from tests.printing.printout import printout
from tests.printing.wheels import owners_wheel

SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}
PRINTED = [game.name for game in all_games() if game.printed]
EXTREMES = [
    {"lang": "da", "layout": "duplex", "flip": "long", "offset_x": 5, "offset_y": 5},
    {"lang": "nb", "layout": "duplex", "flip": "short", "offset_x": -5, "offset_y": -5},
    {"lang": "en", "layout": "fold"},
]


@pytest.mark.parametrize("game", PRINTED)
@pytest.mark.parametrize("paper", SIZES)
@pytest.mark.parametrize("fields", EXTREMES, ids=lambda fields: fields["lang"])
def test_every_page_is_vector_art_with_nothing_in_the_outer_six_millimetres(game, paper, fields):
    for page in printout(game, paper=paper, **fields):
        assert (page.width, page.height) == pytest.approx(SIZES[paper], abs=0.01)
        assert not list(page.page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))
        if ink := page.ink(pixels=3):
            left, top, right, bottom = ink
            assert min(left, top, page.width - right, page.height - bottom) >= 6


@pytest.mark.parametrize("game", PRINTED)
@pytest.mark.parametrize(("lang", "readings"), [("da", "Tolkninger"), ("nb", "Tolkninger")])
def test_a_set_is_in_the_language_asked_for(game, lang, readings):
    pages = printout(game, lang=lang, layout="fold")
    assert readings in pages[-1].text()
    assert not re.search(r"\b(the|and|of|with)\b", " ".join(page.text() for page in pages))


@pytest.mark.parametrize("lang", ["en", "da", "nb"])
def test_the_longest_rules_still_fit_on_one_page(lang):
    wheel = owners_wheel(1e-9)
    pages = printout("svineheld", lang=lang, layout="duplex", options={"wheel": wheel})
    assert re.search(r" 7 (times|gange|ganger) ", pages[-1].text())


@pytest.mark.parametrize(
    ("fields", "name", "offset"),
    [(EXTREMES[0], "Sikker eller vild", "x 5 mm"), (EXTREMES[1], "Trygg eller vill", "x -5 mm")],
    ids=["da", "nb"],
)
def test_a_set_uses_the_pages_words_and_no_flags(fields, name, offset):
    text = " ".join(page.text() for page in printout("svineheld", paper="a4", **fields))
    assert name in text
    assert offset in text
    assert not re.search(r"odds|--\w", text)


def test_half_a_per_cent_is_rounded_up_as_on_the_page():
    arcs = [{"colour": colour, "pays": 1} for colour in ("red", "red", "yellow", "blue")] * 3
    wheel_page = printout("svineheld", options={"wheel": {"arcs": arcs, "unclear": 0.1}})[2]
    assert re.findall(r"(\d+)%", wheel_page.text()) == ["45", "23", "23", "10"]


def test_readings_and_house_rules_are_marked():
    assert "Readings" in printout("illusion", paper="a4", flip="long")[-1].text()
    rules = printout("svineheld")[-1].text()
    assert rules.index("Readings") < rules.index("House rules") < rules.index("pig lacks")


@pytest.mark.parametrize("game", PRINTED)
@pytest.mark.parametrize("fields", EXTREMES[::2], ids=lambda fields: fields["layout"])
def test_the_guide_says_how_many_sheets_follow(game, fields):
    pages = printout(game, paper="a4", **fields)
    sheets = len(pages) // 2 if fields["layout"] == "duplex" else len(pages) - 1
    assert re.search(rf" {sheets} (sheets|ark) ", pages[0].text())


def test_nothing_is_printed_behind_a_sheet_that_is_cut_up():
    pages = printout("svineheld", paper="a4", **EXTREMES[0])
    assert [page.ink(pixels=1) is None for page in pages[4:]] == [False, True] * 3 + [False]


def test_every_page_shows_the_seed():
    assert all("Seed 7" in page.text() for page in printout("illusion", paper="a4", flip="long"))


def test_another_seed_gives_another_deck():
    one, other = (printout("illusion", seed=seed, paper="a4", flip="long")[3] for seed in (7, 8))
    cards = (0, 0, one.width, one.height - 11)
    assert one.text(cards) != other.text(cards)


@pytest.mark.parametrize("game", PRINTED)
def test_the_command_gives_the_same_bytes_in_another_process(game, tmp_path):
    out = tmp_path / "set.pdf"
    command = [sys.executable, "-c", "from spillebord.cli import main; main()", "print", game]
    flags = "--seed 7 --paper Letter --lang da --layout duplex --flip short --offset-y -1.5"
    environment = {**os.environ, "PYTHONHASHSEED": "1"}
    subprocess.run([*command, "--out", out, *flags.split()], check=True, env=environment)
    fields = {"seed": 7, "paper": "letter", "lang": "da", "layout": "duplex", "flip": "short"}
    assert out.read_bytes() == make_pdf(read_request(game, {**fields, "offset_y": -1.5}))


def test_a_letter_that_the_font_lacks_is_named():
    with pytest.raises(BadRequest, match="no 豚"):
        typeface_for("en").checked("Gris 豚")
