"""All that one device can do, with the web host stopped."""

import json
from datetime import datetime

import msgspec
import pypdfium2
import pytest
from playwright.sync_api import expect

from spillebord.games.registry import game_named
from spillebord.lab import simulate
from spillebord.live.review import review
from tests.browser.shell.steps import close_dialog, open_choice, open_game_page, open_options
from tests.browser.site.hosting import ELSEWHERE
from tests.browser.site.steps import (
    arrive,
    open_lobby,
    saved_file,
    until_kept_for_offline,
)
from tests.commands import ROOT

SAMPLES = ROOT / "tests/fixtures/formats/1"
NOON = datetime.now().replace(hour=12)
"""Today's, since the engine has the real date. The page's day must not end between two devices."""

_REVIEWS = """async ([address, records]) => {
  const worker = new Worker(address, { type: "module" });
  const told = (type) => new Promise((done) => {
    worker.onmessage = ({ data }) => data.type === type && done(data);
  });
  await told("ready");
  const reviews = [];
  for (const record of records) {
    worker.postMessage(["request", 1, "POST", "api/review", "", new TextEncoder().encode(record)]);
    reviews.push(JSON.parse((await told("answer")).body));
  }
  return reviews;
}"""


def offline(devices, host, **more):
    device = arrive(devices, host, **more)
    until_kept_for_offline(device)
    host.stop()
    return device.open(host.url)


def daily_row(device, host):
    device.page.clock.set_system_time(NOON)
    device.open(f"{host.url}#/illusion/daily")
    cards = device.page.locator("main .ill-card img[src^=data]")
    cards.nth(1).wait_for()
    return [card.get_attribute("src") for card in cards.all()]


def test_all_have_one_daily_row_and_training_and_the_ladder_need_no_host(devices, host):
    other_dice = {"workers": 100}
    online = daily_row(arrive(devices, host, stored=other_dice), host)
    phone = offline(devices, host)
    assert daily_row(phone, host) == online
    phone.open(f"{host.url}#/illusion/train")
    phone.button("Start training").click()
    expect(phone.page.locator("main .ill-card img[src^=data]").nth(1)).to_be_visible()

    page = phone.page
    page.get_by_role("link", name="Front page").click()
    open_game_page(phone, "Illusion").page.get_by_role("link", name="The endless row").click()
    phone.button("Place it here").click()
    expect(page.locator("li.current")).to_contain_text("%")
    page.get_by_role("link", name="Front page").click()
    open_game_page(phone, "Illusion").page.get_by_role("link", name="Past rows").click()
    phone.button("The month before").click()
    page.locator("a.calendar-day").first.click()
    expect(page.locator("main .ill-card img[src^=data]")).to_have_count(2)
    page.get_by_role("link", name="Front page").click()
    open_game_page(phone, "Illusion").button("Next bot: Random").click()
    page.locator(".board-frame > *").wait_for()
    page.get_by_role("link", name="Front page").click()
    expect(page.locator(".your-tables")).to_contain_text("Player 1")


def test_records_are_reviewed_and_sets_are_printed(devices, host):
    phone = open_game_page(offline(devices, host), "Illusion")
    page, picker = phone.page, phone.page.locator("input[type=file]")
    picker.set_input_files(SAMPLES / "illusion-record.json")
    page.get_by_role("dialog", name="Review of Illusion").wait_for()
    close_dialog(phone)
    picker.set_input_files(SAMPLES / "svineheld-record.json")
    expect(phone.top).to_contain_text("With your own wheel, the expert and the review need")
    close_dialog(phone)

    page.get_by_role("link", name="Front page").click()
    open_lobby(page, "svineheld")
    open_options(phone).top.get_by_text("Pure luck").click()
    phone.button("Print a set").click()
    phone.top.get_by_text("Letter").click()
    pdf = pypdfium2.PdfDocument(saved_file(page, phone.button("Download the PDF").click))
    assert [round(side) for side in pdf[0].get_size()] == [612, 792]
    assert "Pure luck" in pdf[0].get_textpage().get_text_range()


def test_each_prepared_solution_gives_the_servers_review(devices, host, tmp_path):
    prepared = msgspec.to_builtins(game_named("svineheld").prepared.options)
    for seats, options in enumerate(prepared, 2):
        bots = ["normal"] * seats
        simulate("svineheld", bots, games=1, seed=1, options=options, records=tmp_path)
    records = [path.read_text() for path in tmp_path.iterdir()]
    assert len(records) == 4
    page = arrive(devices, host, path=ELSEWHERE).page
    reviews = page.evaluate(_REVIEWS, [host.worker, records])
    for record, reviewed in zip(records, reviews, strict=True):
        served = json.loads(review(record.encode()))["review"]
        assert "error" not in reviewed
        assert reviewed["review"]["start"] == served["start"]
        assert reviewed["review"]["luck"] == pytest.approx(served["luck"], abs=1e-3)


def test_an_own_wheel_is_played_without_the_expert_a_review_or_a_pdf(devices, host):
    phone = arrive(devices, host, stored={"level": "expert"})
    open_lobby(phone.page, "svineheld")
    phone.button("Add a bot").click()
    open_options(phone).top.get_by_text("Your own", exact=True).click()
    phone.button("Use this wheel").click()
    phone.button("Done").wait_for()
    expect(phone.button("Print a set")).to_have_count(0)
    expect(phone.top).to_contain_text(why := "need Spillebord on a computer.")
    phone.button("Done").click()
    expect(open_choice(phone, "Bots").top).not_to_contain_text("Expert")
    expect(phone.top).to_contain_text(why)
    close_dialog(phone)
    phone.page.locator(".start-bar button").click()
    expect(phone.page.get_by_role("alert")).to_contain_text("With your own wheel, the expert")


def test_a_painted_card_is_measured_and_the_top_spins_with_no_table(devices, host):
    phone = arrive(devices, host, path="#/illusion/cards")
    for name in ("Paint a card", "Fill"):
        phone.button(name).click()
    phone.top.locator(".paint-card canvas").click()
    for name in ("Done", "Turn the card"):
        phone.button(name).click()
    expect(phone.top.locator(".own-back")).to_contain_text("100")

    close_dialog(phone)
    phone.open(f"{host.url}#/svineheld/top").button("Spin!").click()
    expect(phone.page.locator(".sv-told")).to_contain_text("pays")
