import json

import pytest
from playwright.sync_api import expect

from tests.browser.devices import PHONE, TABLET, TV
from tests.browser.fingers import middle
from tests.browser.illusion.screen import (
    resize,
    unreadable_in_open_row,
)
from tests.illusion.reviewed import bare_record, played_record

# Ann places well, Bo breaks the row, Ann plays on, Bo doubts; then a sound row is doubted.
SHARES = [10, 20, 15, 30, 5, 6, 7, 8]
MOVES = [(0, 1), (1, 0), (0, 3), (1, "doubt"), (1, 1), (0, "doubt")]
LONG_NAMES = ["Alexandra-Wilhelmine", "<b>Bo</b>", "👩‍👩‍👧", "Søren", "Søren"]


def upload(device, server, record):
    device.open(f"{server.url}/#/illusion")
    file = {"name": "game.json", "mimeType": "application/json", "buffer": record}
    device.page.locator("input[type=file]").set_input_files(file)
    device.page.locator("dialog[open]").wait_for()
    return device.page


@pytest.mark.journey
def test_the_keyboard_steps_through_every_move_and_a_round_leads_to_its_break(devices, server):
    page = upload(devices(), server, bare_record(SHARES, MOVES))
    page.get_by_role("slider").focus()
    told = []
    for _ in range(9):
        told.append(page.locator(".coach-status").text_content())
        page.keyboard.press("ArrowRight")
    assert told == [
        "Round 1 is about red. The opening card has 10%.",
        "Ann placed it well. With 20%, the row still holds.",
        "Bo broke the row. With 15%, the card belonged in place 2.",
        "Ann placed it well. The row was broken already, so a doubt would have won the arrow.",
        "Bo was right to doubt. It was Bo who first broke the row.",
        "Round 2 is about red. The opening card has 5%.",
        "Bo placed it well. With 6%, the row still holds.",
        "Ann was wrong to doubt. The row held, so Bo took the arrow.",
        "Round 3 is about red. The opening card has 7%.",
    ]

    rounds = page.locator(".review-rounds button")
    expect(rounds).to_contain_text(["Bo broke the row.", "Ann was wrong", "The game stops here."])
    rounds.first.click()
    expect(page.locator(".coach-gauge")).to_contain_text(["15%", "10%", "20%"])
    expect(page.locator("li.current")).to_contain_text("15%")
    expect(page.locator("li.falls")).to_contain_text("10%")
    expect(page.locator("li.current")).to_be_in_viewport()
    expect(page.get_by_role("slider")).to_be_focused()


def test_accuracy_is_a_rate_only_when_there_are_cards_enough(devices, server):
    moves = [(n % 2, n + 1) for n in range(8)] + [(0, 0)]
    page = upload(devices(), server, bare_record(range(1, 12), moves))
    ann, bo = page.locator(".review-players li").all()
    expect(ann.locator("dl > div").nth(1)).to_have_text("red4 of 5 right80%")
    expect(bo.locator("dl > div")).to_have_text(
        ["All cards4 of 4 right", "red4 of 4 right", "DoubtsNever doubted"]
    )
    expect(page.locator(".review-lead li")).to_have_text(["4Most cards placed rightAnn and Bo"])


def test_the_stepper_is_in_sight_from_the_start_and_a_step_shows_its_words(devices, server):
    phone = devices()
    page = upload(phone, server, bare_record(range(1, 12), [(0, 1), (1, 2)]))
    expect(page.locator(".review-lead")).to_be_in_viewport(ratio=1)
    forward = phone.button("Step forward")
    expect(forward).to_be_in_viewport(ratio=1)
    finger = middle(forward)

    page.mouse.click(*finger)

    expect(page.get_by_role("slider")).to_have_value("1")
    words = page.locator(".coach-status").bounding_box()
    assert words["y"] + words["height"] <= forward.bounding_box()["y"]
    assert middle(forward) == pytest.approx(finger, abs=2)


def test_a_record_that_stops_before_the_first_card_says_so(devices, server):
    record = {**json.loads(bare_record(SHARES, [])), "events": []}
    page = upload(devices(), server, json.dumps(record).encode())
    expect(page.locator("dialog")).to_contain_text("No card was played in this game.")


def test_a_row_of_the_whole_deck_keeps_its_newest_card_in_sight(devices, server):
    page = upload(devices(), server, bare_record([9] * 98, [(n % 2, n + 1) for n in range(96)]))
    page.get_by_role("slider").press("End")
    expect(page.locator(".coach-row li")).to_have_count(97)
    expect(page.locator("li.current")).to_be_in_viewport(ratio=1)


def test_a_long_row_can_be_found_and_read_on_the_smallest_screens(devices, server):
    record = bare_record(range(20, 32), [(n % 2, n + 1) for n in range(9)])
    page = upload(devices(locale="da"), server, record)
    page.get_by_role("slider").press("End")
    assert unreadable_in_open_row(page) == []


def test_pictures_follow_the_aids_and_the_one_colour_switch(devices, server):
    device = devices(stored={"aids": ["patterns"]})
    page = upload(device, server, played_record(["Ann", "Bo"]))
    picture = page.locator(".coach-row img").first
    assert picture.get_attribute("src").count("%3Cpattern") == 4
    page.get_by_label("One colour").check()
    assert picture.get_attribute("src").count("%3Cpattern") == 1
    assert picture.evaluate("image => image.decode().then(() => image.naturalWidth)") > 0


def test_a_game_is_reviewed_from_the_winners_screen(devices, server):
    clients = server.seat("illusion")
    scores = server.finish(clients[0])["result"]["scores"]
    device = devices(TABLET).at(clients[0])
    device.button("Review").click()
    expect(device.page.locator(".review-rounds li")).to_have_count(sum(scores))


@pytest.mark.parametrize(
    ("size", "locale", "text", "heading"),
    [(TV, "da", 100, "Spillernes øjemål"), (PHONE, "nb", 200, "Spillernes øyemål")],
)
def test_five_long_names_fit_and_axe_finds_nothing(devices, server, size, locale, text, heading):
    device = devices(size, locale=locale, text=text)
    page = upload(device, server, played_record(LONG_NAMES, "twelve-rounds"))
    page.locator(".review-rounds button").first.click()
    expect(page.get_by_role("heading", name=heading)).to_be_attached()
    expect(page.locator(".review-players h4")).to_have_text(
        [*LONG_NAMES[:3], "Søren (1)", "Søren (2)"]
    )
    assert device.axe() == []
    for fitted in (TV, PHONE):
        resize(page, fitted)
        assert page.locator("dialog").evaluate("dialog => dialog.scrollWidth <= dialog.clientWidth")
