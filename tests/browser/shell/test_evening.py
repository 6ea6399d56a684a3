import json

import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP
from tests.browser.shell.steps import (
    REFUSED,
    board,
    close_dialog,
    comes_true,
    from_result,
    names,
    open_game_page,
    open_menu,
    open_options,
    open_seat,
    winner,
)


def tonight(device):
    wins = {}
    for card in winner(device).locator(".standing").all():
        crowns = card.locator(".crowns").all_inner_texts()
        wins[card.locator(".seat-name").inner_text()] = sum(map(int, crowns))
    return wins


@pytest.mark.journey
def test_both_games_at_one_table_add_up_to_the_evenings_score(server, devices):
    host, _ = server.seat("illusion")
    server.finish(host, winners=[0])
    laptop = devices(LAPTOP).at(host)
    title = laptop.page.get_by_role("heading", level=1)
    expect(title).to_have_text("Illusion")
    assert tonight(laptop) == {"Ada": 1, "Bo": 0}
    for way_on, wins in (("Play Svineheld", 1), ("Rematch", 2)):
        laptop.button(way_on).click()
        expect(laptop.page.locator(".winner")).to_have_count(0)
        expect(board(laptop)).to_be_visible()
        expect(title).to_have_text("Svineheld")
        server.finish(host, winners=[1])
        assert tonight(laptop) == {"Ada": 1, "Bo": wins}
    from_result(laptop, "Back to the lobby")
    expect(laptop.page.locator(".seat-list .crowns")).to_have_text(["1", "2"])


def test_a_rematch_reaches_a_guest_who_is_looking_at_the_old_board(server, devices):
    host, guest = server.seat("svineheld")
    server.finish(host)
    phone = devices().at(guest)
    expect(winner(phone)).to_contain_text("The host picks the next game.")
    from_result(phone, "See the board")
    expect(phone.button("Back to the result")).to_be_focused()
    host.do("start", game="illusion")
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Illusion")
    expect(phone.button("Back to the result")).to_have_count(0)
    expect(board(phone)).to_be_visible()


def test_a_tap_that_was_meant_for_the_board_starts_no_rematch(server, devices):
    host, _ = server.seat("svineheld")
    server.finish(host)
    phone = devices()
    phone.page.clock.install(time=0)
    phone.page.clock.pause_at(60)
    rematch = phone.at(host).button("Rematch")
    comes_true(phone, lambda: phone.page.clock.run_for(100) or rematch.count())
    takes_a_tap = """button => {
      const { x, y, width, height } = button.getBoundingClientRect();
      return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }"""
    assert not rematch.evaluate(takes_a_tap)
    phone.page.clock.run_for(700)
    assert rematch.evaluate(takes_a_tap)


@pytest.mark.parametrize("game", ["illusion", "svineheld"])
def test_a_game_is_reviewed_at_its_table_and_from_its_saved_file(server, devices, tmp_path, game):
    clients = server.seat(game, names=("Ada", "Ada"), start=False)
    clients[0].do("reorder", seats=["s2", "s1"])
    clients[0].do("start")
    server.finish(clients[0], winners=[0])
    laptop = devices(LAPTOP).at(clients[1])
    review = laptop.page.get_by_role("dialog", name=f"Review of {game.title()}")
    laptop.button("Review").click()
    expect(review.locator(".review-result h3")).to_contain_text("Ada (2)")
    badges = "found => found.map((badge) => badge.querySelector('path').getAttribute('d'))"
    at_the_table = review.text_content(), review.locator(".seat-badge").evaluate_all(badges)
    close_dialog(laptop)
    with laptop.page.expect_download() as saving:
        from_result(laptop, "Save the game")
    saved = tmp_path / saving.value.suggested_filename
    saving.value.save_as(saved)
    assert json.loads(saved.read_bytes()) == clients[0].record()

    close_dialog(laptop)
    laptop.page.get_by_role("link", name="Front page").click()
    open_game_page(laptop, "Illusion")
    with laptop.page.expect_file_chooser() as choosing:
        laptop.button("Review a saved game").click()
    choosing.value.set_files(saved)
    assert (
        review.text_content(),
        review.locator(".seat-badge").evaluate_all(badges),
    ) == at_the_table


def test_a_winners_seat_goes_only_after_a_question_and_her_game_can_be_reviewed(server, devices):
    host, _ = server.seat()
    server.finish(host, winners=[1])
    host.do("end-game")
    phone = devices().at(host)
    open_seat(phone, "Bo")
    phone.button("Remove the seat").click()
    expect(phone.top).to_contain_text("Bo has 1 win tonight, which goes with the seat.")
    assert "Bo" in names(host)
    phone.page.locator("button.danger").click()
    expect(phone.page.locator("dialog")).to_have_count(0)
    assert "Bo" not in names(host)
    open_menu(phone)
    expect(phone.button("Save the last game")).to_be_visible()
    phone.button("Review the last game").click()
    expect(phone.top).to_contain_text("Bo wins!")


def test_a_bad_file_is_explained_in_the_devices_language_with_the_place(server, devices):
    phone = devices(locale="da").open(f"{server.url}/#/illusion")
    phone.expect_errors(REFUSED)
    record = {"format": "spillebord-record", "version": 1, "game": "svineheld", "seats": ["A", "B"]}
    for text, words in [
        ("mælk og æg", "Linje 1, kolonne 1: Den er ikke skrevet som en JSON-fil."),
        ('{\n"version": 1,0}', "Linje 2, kolonne 14: Et tal har decimalkomma."),
        ('{"format": "shopping-list"}', "Filen er ikke et gemt spil."),
        (json.dumps(record), "Ved “events”: Det mangler."),
        (json.dumps(record | {"events": [{"type": "x"}]}), "Ved “events”, nr. 1, “type”: Den"),
    ]:
        file = {"name": "list.json", "mimeType": "application/json", "buffer": text.encode()}
        phone.page.locator("[type=file]").set_input_files(file)
        expect(phone.page.get_by_role("dialog")).to_contain_text(words)
        english = server.http.post("/api/review", content=text).json()["error"]["message"]
        expect(phone.page.get_by_role("dialog")).not_to_contain_text(english[:16])
        close_dialog(phone)


def test_the_lobby_prints_a_set_with_the_tables_options_and_waits_its_turn(server, devices):
    host = server.open_table("svineheld", options={"wheel": "even"})
    laptop = devices(LAPTOP, locale="en-US").at(host)
    page = laptop.page
    open_options(laptop).button("Print a set").click()
    page.get_by_role("radio", name="Dansk").check()
    page.get_by_text("More choices").click()
    page.get_by_role("radio", name="Two-sided").check()
    page.get_by_role("radio", name="Short edge").check()
    page.get_by_label("Offset x (mm)").fill("-1.5")
    expect(page.get_by_label("Seed")).to_be_hidden()  # Every set of Svineheld is alike.
    laptop.expect_errors("status of 429")
    line_is_full = {"error": {"code": "busy"}}
    page.route("**/print", lambda route: route.fulfill(status=429, json=line_is_full), times=1)
    with page.expect_download() as saving, page.expect_request("**/print") as asked:
        laptop.button("Download the PDF").click()
    assert asked.value.post_data_json == {
        "paper": "letter",
        "lang": "da",
        "layout": "duplex",
        "flip": "short",
        "offset_x": -1.5,
        "offset_y": 0,
        "options": host.view()["table"]["options"],
    }
    assert saving.value.path().read_bytes().startswith(b"%PDF")


def test_illusions_cards_are_printed_again_from_a_seed(server, devices):
    laptop = devices(LAPTOP).at(server.open_table("illusion"))
    page = laptop.page
    open_options(laptop).button("Print a set").click()
    page.get_by_role("dialog", name="Print").get_by_text("More choices").click()
    page.get_by_label("Seed").fill("7")
    page.route("**/print", lambda route: route.fulfill(body=b"%PDF"))
    with page.expect_download(), page.expect_request("**/print") as asked:
        laptop.button("Download the PDF").click()
    assert asked.value.post_data_json["seed"] == 7
