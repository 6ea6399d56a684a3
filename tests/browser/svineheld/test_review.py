import pytest
from playwright.sync_api import expect

from spillebord.games.contract import Begin
from spillebord.games.svineheld.events import Bet, Hide, Land, Raid, Spin, Take
from spillebord.games.svineheld.state import Options
from tests.browser.devices import PHONE, TABLET, TV
from tests.svineheld.matches import playouts, record

LONG_NAMES = [f"{name} Østergaard-Bø" for name in ("Ida", "Bodil", "Carl", "Dina", "Egon")]
OPENING = [Begin(0), Take(0, "head"), Take(0, "ham"), Take(1, "head"), Take(1, "tail")]
RAID = [Hide(0, "red"), Hide(1, None), Spin(0), Bet(0, "blue"), Bet(1, "red"), Land(0)]
RAID += [Raid(0, "tail"), Take(1, "chop")]
MISS = [Hide(0, None), Hide(1, None), Spin(1), Bet(0, "purple"), Bet(1, "yellow"), Land(0)]
WIN = [Hide(0, None), Hide(1, None), Spin(0), Bet(0, "blue"), Bet(1, "red"), Land(3)]
WIN += [Take(0, part) for part in ("jowl", "chop", "belly", "shoulder")]
WIN += [Hide(0, None), Hide(1, None), Spin(1), Bet(0, "red"), Land(0), Take(0, "trotter")]
GAME = OPENING + RAID + MISS + WIN


def upload(device, server, events, **names):
    file = record(Options(2), events, **names)
    picker = device.open(f"{server.url}/#/svineheld").page.locator("input[type=file]")
    picker.set_input_files({"name": "game.json", "mimeType": "application/json", "buffer": file})
    review = device.page.locator(".sv-review")
    review.wait_for()
    return review


@pytest.mark.journey
def test_stepping_by_keyboard_shows_each_spins_chips_raid_and_pigs(devices, server):
    phone = devices()
    review = upload(phone, server, GAME)
    ida = review.get_by_role("listitem").first
    expect(review).to_contain_text("Ida won after 4 spins.")
    expect(ida).to_contain_text("2 of 8")

    phone.button("Step forward").press("Enter")
    expect(review).to_contain_text("Ida snatches a part from Bo: tail.")
    expect(review).to_contain_text("Bo takes chop, and has 2 of 8.")
    for picture in ("Thrown: Blue", "Face down: Red", "A pig with head, ham and tail."):
        expect(ida.get_by_role("img", name=picture)).to_be_visible()

    slider = review.get_by_role("slider")
    slider.press("ArrowRight")
    expect(slider).to_have_attribute("aria-valuetext", "Spin 2 of 4")
    expect(review).to_contain_text("Nobody threw red.")
    expect(review).to_contain_text("A tip for Ida")

    slider.press("End")
    expect(ida).to_contain_text("100%")
    phone.button("Step forward").press("Enter")
    expect(phone.button("Step forward")).to_be_focused()
    expect(slider).to_have_value("4")


def test_the_chart_is_tapped_or_read_and_the_luck_leads_to_the_biggest_turn(devices, server):
    phone = devices()
    review = upload(phone, server, GAME)
    rows = review.get_by_role("table", name="Chance to win", exact=True).get_by_role("row")
    expect(rows).to_have_count(6)
    expect(rows.last.get_by_role("cell")).to_have_text(["100%", "0%"])
    review.locator(".chart-plot").click()
    expect(review.get_by_role("slider")).to_have_value("2")

    expect(review.locator(".svr-luck tbody tr")).to_contain_text(["Very lucky", "Very unlucky"])
    phone.button("See the biggest turn: spin 3").click()
    expect(review.get_by_text("Blue pays 4", exact=True)).to_be_in_viewport()
    review.get_by_text("How sure is this?").click()
    expect(review.get_by_text("the chances are worked out")).to_be_visible()


def test_an_unfinished_record_leads_with_what_there_is_to_tell(devices, server):
    phone = devices()
    expect(upload(phone, server, [])).to_contain_text("No spin has been played to its end yet.")
    assert phone.axe() == []
    expect(upload(phone, server, OPENING + RAID[:-1])).to_contain_text("No spin has been played")
    review = upload(phone, server, OPENING + RAID)
    expect(review).to_contain_text("The game is unfinished after 1 spin.")
    expect(review).to_contain_text("leapt from 50% to")
    assert phone.axe() == []


def test_names_stay_text_and_twins_are_told_apart(devices, server):
    review = upload(devices(), server, GAME, names=["<i>{n}</i>"] * 2)
    expect(review).to_contain_text("<i>{n}</i> (1) won after 4 spins.")
    expect(review.locator("i")).to_have_count(0)


@pytest.mark.parametrize(
    ("sizes", "locale", "text", "title"),
    [
        ([TV, TABLET, PHONE], "da", 100, "Chance for at vinde (skøn)"),
        ([PHONE], "nb", 200, "Sjanse til å vinne (anslag)"),
    ],
    ids=["da", "nb at double text size"],
)
def test_five_long_names_fit_and_axe_finds_nothing(devices, server, sizes, locale, text, title):
    (game,) = playouts(Options(2), ["easy"] * 5, 1)
    device = devices(PHONE, locale, text=text)
    review = upload(device, server, game.events, names=LONG_NAMES)
    expect(review.get_by_role("heading", name=title)).to_be_visible()
    review.get_by_role("slider").fill("3")
    for width, height in sizes:
        device.page.set_viewport_size({"width": width, "height": height})
        assert device.top.evaluate("dialog => dialog.scrollWidth - dialog.clientWidth") == 0
    assert device.axe() == []


def test_a_game_against_the_expert_is_reviewed_at_its_table(devices, server):
    (host,) = server.seat("svineheld", names=["Ada"], bots=["expert"], options={"act": 2})
    server.finish(host)
    phone = devices(stored={"hints": False}).at(host)
    phone.top.get_by_role("button", name="Review").click()
    expect(phone.page.locator(".sv-review")).to_contain_text("won after")
