import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import TABLET, TV
from tests.browser.svineheld.screen import COLOURS, Screen, open_pigs, share
from tests.serving import until


def hide_on_a_tablet(server, devices, colour):
    """Ada hides this colour behind the cover, Bo hides nothing, and the top is spun."""
    tablet = share(server, ("Ada", "Bo"), options={"act": 2})
    open_pigs(tablet)
    screen = Screen(devices(TABLET), tablet)
    for name, choice in (("Ada", f"{colour},"), ("Bo", "No chip")):
        expect(screen.tray).to_contain_text(f"Pass it to {name}")
        screen.tray.get_by_role("button", name=choice).click()
    screen.press("Spin!")
    screen.hears("Throw the colour where")
    return tablet, screen


def test_a_shared_tablet_is_the_same_whichever_chip_lies_face_down(server, devices):
    def seen(colour):
        _, screen = hide_on_a_tablet(server, devices, colour)
        focused = screen.page.evaluate("document.activeElement.outerHTML")
        # lit-html marks its places with a number that it draws for each page.
        markup = re.sub(r"lit\$\d+\$", "", screen.board.inner_html() + focused)
        return markup, screen.board.aria_snapshot(), screen.heard

    assert seen("Red") == seen("Blue")


def test_four_at_a_tablet_get_the_top_spinning_with_one_tap_each_and_the_spinners(server, devices):
    names = ("Ada", "Bo", "Cy", "Di")
    tablet = share(server, names, options={"act": 2})
    open_pigs(tablet)
    screen = Screen(devices(TABLET), tablet)
    screen.page.evaluate("window.taps = 0; addEventListener('click', () => taps++, true)")
    for name, colour in zip(names, COLOURS, strict=True):
        expect(screen.tray).to_contain_text(f"Pass it to {name}")
        screen.tray.get_by_role("button", name=f"{colour},").click()
    screen.press("Spin!")
    expect(screen.headline).to_have_text("Throw a chip!")
    assert tablet.view()["game"]["hidden"] == [colour.lower() for colour in COLOURS]
    assert screen.page.evaluate("taps") == 5


def test_the_next_player_learns_nothing_from_the_screen_or_from_where_the_tap_fell(server, devices):
    def seen(colour, lots):
        tablet = share(server, ("Ada", "Bo"), options={"act": 2})
        open_pigs(tablet)
        device = devices(TABLET)
        device.context.add_init_script(f"let n = 0; Math.random = () => ({lots})")
        screen = Screen(device, tablet)
        chip = screen.tray.get_by_role("button", name=f"{colour},")
        place = chip.bounding_box()
        chip.click()
        screen.hears("Bo, hide a chip?")
        focused = screen.page.evaluate("document.activeElement.ariaLabel")
        markup = re.sub(r"lit\$\d+\$", "", screen.board.inner_html())
        return place, (markup, focused, screen.heard)

    rising, falling = "++n / 1000", "1 - ++n / 1000"
    (red_at, after_red), (_, after_blue) = seen("Red", rising), seen("Blue", rising)
    assert after_red == after_blue
    assert seen("Purple", falling)[0] == red_at


def test_all_four_chips_look_playable_and_the_hidden_one_does_nothing(server, devices):
    tablet, screen = hide_on_a_tablet(server, devices, "Blue")
    for name in ("Ada", "Bo"):
        for colour in COLOURS:
            expect(screen.chip(name, colour)).to_be_enabled()

    screen.chip("Ada", "Blue").click()
    screen.chip("Bo", "Blue").click()
    until(lambda: tablet.view()["game"]["bets"][1])
    assert tablet.view()["game"]["bets"] == [None, "blue"]
    assert screen.page.locator(".toast").count() == 0

    screen.chip("Ada", "Yellow").click()
    screen.hears("Ada had Blue face down.")


def test_a_phone_of_ones_own_shows_the_hidden_chip_and_a_tv_does_not(server, devices):
    ada, bo = server.seat("svineheld", options={"act": 2})
    open_pigs(ada, bo)
    phone, tv = Screen(devices(), ada), Screen(devices(TV), ada.join())
    phone.tray.get_by_role("button", name="Yellow,").click()
    bo.move(colour=None)
    phone.press("Spin!")

    expect(phone.chip("Ada", "Red")).to_be_enabled()
    expect(phone.chip("Ada", "Yellow")).to_be_disabled()
    expect(phone.seat("Ada").get_by_role("img", name="Face down: Yellow")).to_be_visible()
    expect(tv.seat("Ada").get_by_role("img", name="A chip lies face down")).to_be_visible()
    assert tv.board.locator("[data-colour]").count() == 0
    assert tv.board.get_by_role("button").count() == 0


@pytest.mark.parametrize("delay", [0, 150])
def test_a_double_tap_does_not_pick_for_the_next_player(server, devices, delay):
    tablet = share(server, ("Ada", "Bo"))
    screen = Screen(devices(TABLET), tablet)
    screen.tray.get_by_role("button", name="Pick for me").dblclick(delay=delay)
    expect(screen.headline).to_have_text("Bo, take 2 parts")
    screen.press("tail")
    until(lambda: tablet.view()["game"]["pigs"][1])
    assert tablet.view()["game"]["pigs"][1] == ["tail"]
