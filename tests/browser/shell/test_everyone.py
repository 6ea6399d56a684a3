import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, PHONE, TABLET
from tests.browser.shell.steps import (
    board,
    comes_true,
    names,
)


def tab_to(device, control):
    control.wait_for()
    for _ in range(60):
        if control.evaluate("control => control === document.activeElement"):
            return
        device.page.keyboard.press("Tab")
    raise AssertionError(f"Tab does not reach {control}")


def test_a_table_is_opened_started_and_paused_by_keyboard(server, devices):
    laptop = devices(LAPTOP).open(server.url)
    page, keys = laptop.page, laptop.page.keyboard
    tab_to(laptop, page.locator(".box[data-game=svineheld]"))
    keys.press("Enter")
    tab_to(laptop, page.get_by_label("Your name"))
    keys.type("Ada\n")
    expect(page.locator(".seat-list .seat-tag")).to_have_text(["Ada"])
    tab_to(laptop, laptop.button("Add a bot"))
    keys.press("Space")
    expect(page.locator(".seat-list .seat-tag")).to_have_count(2)
    expect(laptop.button("Add a bot")).to_be_focused()
    tab_to(laptop, laptop.button("Start the game"))
    keys.press("Enter")
    expect(board(laptop)).to_be_visible()
    assert page.evaluate("document.activeElement !== document.body")
    tab_to(laptop, laptop.button("Menu"))
    keys.press("Enter")
    tab_to(laptop, laptop.button("Pause"))
    keys.press("Enter")
    expect(laptop.button("Play on")).to_be_focused()
    keys.press("Enter")
    expect(page.locator(".overlay")).to_have_count(0)
    assert page.evaluate("document.activeElement !== document.body")


@pytest.mark.parametrize(
    ("locale", "language", "join"),
    [
        ("da-DK", "da", "Vær med"),
        ("no", "nb", "Bli med"),
        ("nn-NO", "nb", "Bli med"),
        ("fr", "en", "Join"),
    ],
)
def test_the_language_comes_from_the_browser_at_first(server, devices, locale, language, join):
    phone = devices(locale=locale).open(server.url)
    expect(phone.button(join)).to_be_visible()
    expect(phone.page.locator("html")).to_have_attribute("lang", language)


def test_the_language_changes_in_mid_game_and_is_kept(server, devices):
    host, _ = server.seat()
    phone = devices(stored={"hints": False}).at(host)
    phone.button("Menu").click()
    phone.page.get_by_role("radio", name="Norsk").click()
    menu = phone.page.get_by_role("dialog", name="Meny")
    expect(menu.get_by_role("radio", name="Norsk")).to_be_focused()
    expect(board(phone)).to_contain_text("Din tur")
    phone.page.reload()
    expect(phone.button("Regler")).to_be_visible()
    assert names(host) == ["Ada", "Bo"]


def test_a_hint_is_shown_once(server, devices):
    phone = devices().at(server.seat()[0])
    expect(phone.page.locator(".hint")).to_be_visible()
    phone.page.reload()
    expect(board(phone)).to_contain_text("Your turn")
    expect(phone.page.locator(".hint")).to_have_count(0)


@pytest.mark.parametrize(("size", "text"), [(PHONE, 100), (PHONE, 200), (TABLET, 100)])
def test_a_hint_leaves_the_rules_and_the_menu_in_sight(server, devices, size, text):
    device = devices(size, locale="da", text=text).at(server.seat()[0])
    hint = device.page.locator(".hint").bounding_box()
    rules = device.button("Regler").bounding_box()
    is_beside = hint["x"] + hint["width"] <= rules["x"]
    assert is_beside or hint["y"] >= rules["y"] + rules["height"]
    if text == 100:
        assert hint["y"] + hint["height"] <= board(device).bounding_box()["y"]


def test_sound_starts_after_the_first_tap(server, devices):
    host, guest = server.seat()
    phone = devices()
    phone.context.add_init_script("""window.tones = 0;
      const { start } = AudioScheduledSourceNode.prototype;
      OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at); };""")
    page = phone.at(guest).page

    def sounds_of_a_turn():
        before = page.evaluate("tones")
        host.move(type="place")
        expect(board(phone)).to_contain_text("Your turn")
        guest.move(type="place")
        expect(board(phone)).not_to_contain_text("Your turn")
        return page.evaluate("tones") - before

    assert sounds_of_a_turn() == 0
    page.get_by_role("heading", level=1).click()
    comes_true(phone, sounds_of_a_turn)
    phone.button("Menu").click()
    page.get_by_label("Sound").uncheck()
    assert sounds_of_a_turn() == 0
