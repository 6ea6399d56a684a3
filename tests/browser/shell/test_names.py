from playwright.sync_api import expect

from tests.browser.devices import LAPTOP
from tests.browser.shell.steps import names, open_seat

HEBREW = ("\u05d3\u05e0\u05d4", "\u05d0\u05d1\u05d9")
LEFT_EDGES = "found => found.map((each) => each.getBoundingClientRect().x)"


def test_a_name_keeps_its_place_in_a_sentence_and_is_left_alone_by_a_translator(server, devices):
    host, *_ = server.seat(names=(*HEBREW, "Bo"), start=False)
    laptop = devices(LAPTOP).at(host)
    expect(laptop.page.locator(".table-code [translate=no]")).to_have_text(host.code)
    open_seat(laptop, "Bo")
    kept = laptop.top.locator("p", has_text="Order of play").locator("[translate=no]")
    assert [name.strip("\u2068\u2069") for name in kept.all_inner_texts()] == [*HEBREW, "Bo"]
    first, second, third = kept.evaluate_all(LEFT_EDGES)
    assert first < second < third


def test_an_unnamed_seat_is_stored_in_english_and_reads_in_the_devices_language(server, devices):
    host = server.open_table()
    host.do("sit", name="Player 1")
    norwegian = devices(locale="nb").at(host.join())
    norwegian.button("Sett deg").click()
    expect(norwegian.page.locator(".seat-list .seat-tag")).to_have_text(["Spiller 1", "Spiller 2"])
    assert names(host) == ["Player 1", "Player 2"]
