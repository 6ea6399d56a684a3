import json

import pytest
from playwright.sync_api import expect

from spillebord.games.registry import NAMES
from spillebord.lab import simulate
from tests.illusion.small_stock import small_stock

CARDS_DRAWN = """images => Promise.all(images.map(async image => {
    await image.decode();
    return image.naturalWidth > 0 && decodeURIComponent(image.src).includes("<path fill");
}))"""


@pytest.mark.parametrize("game", NAMES)
def test_the_page_reviews_a_simulated_game(devices, server, tmp_path, monkeypatch, game):
    monkeypatch.setattr("spillebord.lab.simulation.make_stock", lambda *_: small_stock())
    simulate(game, ["normal", "easy", "easy"], games=1, seed=1, records=tmp_path)
    (record,) = tmp_path.iterdir()
    page = devices().open(f"{server.url}/#/{game}").page
    page.locator("input[type=file]").set_input_files(record)
    review = page.locator("dialog[open]")
    review.get_by_role("slider").press("End")
    expect(review).to_contain_text("normal")
    if "deck" in json.loads(record.read_bytes()):
        cards = review.locator("img[src^='data:image/svg']")
        expect(cards.nth(1)).to_be_attached()
        assert all(cards.evaluate_all(CARDS_DRAWN))
