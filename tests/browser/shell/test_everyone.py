import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, PHONE, TABLET
from tests.browser.shell.steps import board, comes_true, from_menu, names, stop_clock


def tab_to(device, control):
    control.wait_for()
    for _ in range(60):
        if control.evaluate("control => control === document.activeElement"):
            return
        device.page.keyboard.press("Tab")
    raise AssertionError(f"Tab does not reach {control}")


@pytest.mark.journey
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


def test_the_language_changes_in_mid_game_and_is_kept(server, devices):
    host, _ = server.seat()
    phone = devices(stored={"hints": False}).at(host)
    from_menu(phone, "Settings · English")
    phone.page.get_by_role("radio", name="Norsk").click()
    menu = phone.page.get_by_role("dialog", name="Innstillinger")
    expect(menu.get_by_role("radio", name="Norsk")).to_be_focused()
    expect(board(phone)).to_contain_text("Din tur")
    phone.page.reload()
    expect(phone.button("Regler")).to_be_visible()
    assert names(host) == ["Ada", "Bo"]


def hint_on(devices, client, **look):
    """A device with its first hint, which no time takes away."""
    device = devices(locale="da", **look)
    device.page.clock.install()
    stop_clock(device)
    expect(device.at(client).page.locator(".hint")).to_be_visible()
    return device


def hides_the_rules(device):
    hint = device.page.locator(".hint").bounding_box()
    rules = device.button("Regler").bounding_box()
    return hint["x"] + hint["width"] > rules["x"] and hint["y"] < rules["y"] + rules["height"]


def test_a_hint_is_shown_once_and_hides_neither_the_rules_nor_the_board(server, devices):
    device = hint_on(devices, server.seat()[0])
    hint = device.page.locator(".hint")
    for width, height in (PHONE, TABLET):
        device.page.set_viewport_size({"width": width, "height": height})
        assert not hides_the_rules(device)
        box = hint.bounding_box()
        assert box["y"] + box["height"] <= board(device).bounding_box()["y"]
    device.page.reload()
    expect(board(device)).to_contain_text("Din tur")
    expect(hint).to_have_count(0)


def test_a_hint_leaves_the_rules_in_sight_at_double_text_size(server, devices):
    assert not hides_the_rules(hint_on(devices, server.seat()[0], text=200))


def test_sound_starts_after_the_first_tap(server, devices):
    host, guest = server.seat()
    phone = devices()
    phone.context.add_init_script("""window.tones = 0;
      window.AudioContext = class extends AudioContext { self = (window.audio = this); };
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
    comes_true(phone, lambda: page.evaluate("audio.state") == "running")
    assert sounds_of_a_turn() > 0
    phone.button("Menu").click()
    page.get_by_label("Sound").uncheck()
    assert sounds_of_a_turn() == 0
