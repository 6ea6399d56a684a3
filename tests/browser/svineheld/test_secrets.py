import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import TABLET, TV
from tests.browser.fingers import middle
from tests.browser.svineheld.screen import COLOURS, Screen, open_pigs, share, spin
from tests.serving import until


def test_a_shared_tablet_is_the_same_whichever_chip_lies_face_down(server, devices):
    def perceived(screen):
        focused = screen.page.evaluate("document.activeElement.outerHTML")
        # lit-html marks its places with a number that it draws for each page.
        markup = re.sub(r"lit\$\d+\$", "", screen.board.inner_html() + focused)
        return markup, screen.board.aria_snapshot(), screen.heard

    def seen(colour):
        tablet = share(server, ("Ada", "Bo"), options={"act": 2})
        open_pigs(tablet)
        device = devices(TABLET)
        # The chips are shuffled alike, however many lots the page has drawn before.
        device.context.add_init_script("let lots = 0; Math.random = () => ++lots / 1000")
        screen = Screen(device, tablet)
        expect(screen.tray).to_contain_text("Pass it to Ada")
        screen.tray.get_by_role("button", name=f"{colour},").click()
        screen.hears("Bo, hide a chip?")
        passed_on = perceived(screen)
        screen.press("No chip")
        screen.press("Spin!")
        screen.hears("Throw the colour where")
        return passed_on, perceived(screen)

    assert seen("Red") == seen("Blue")


def test_four_at_a_tablet_hide_with_one_tap_each_among_chips_shuffled_anew(server, devices):
    names = ("Ada", "Bo", "Cy", "Di")
    tablet = share(server, names, options={"act": 2})
    open_pigs(tablet)
    screen, orders = Screen(devices(TABLET), tablet), set()
    for name, colour in zip(names, COLOURS, strict=True):
        expect(screen.tray).to_contain_text(f"Pass it to {name}")
        chips = {each: screen.tray.get_by_role("button", name=f"{each},") for each in COLOURS}
        orders.add(tuple(sorted(COLOURS, key=lambda each, chips=chips: middle(chips[each]))))
        chips[colour].click()
    screen.press("Spin!")
    expect(screen.headline).to_have_text("Throw a chip!")
    assert tablet.view()["game"]["hidden"] == [colour.lower() for colour in COLOURS]
    assert len(orders) > 1


def test_all_four_chips_look_playable_and_the_hidden_one_gets_a_cue_that_names_no_colour(
    server, devices
):
    tablet = share(server, ("Ada", "Bo"), options={"act": 2})
    open_pigs(tablet)
    server.happen(tablet, *spin(0, hidden=("blue", None)))
    screen = Screen(devices(TABLET), tablet)
    for name in ("Ada", "Bo"):
        for colour in COLOURS:
            expect(screen.chip(name, colour)).to_be_enabled()

    screen.chip("Ada", "Blue").click()
    expect(screen.byline).to_have_text("Ada: no chip is thrown yet.")
    screen.press("See my chip")
    screen.device.button("I am Ada").click()
    expect(screen.device.top).to_contain_text("Face down: Blue")
    screen.device.button("Hide it again").click()
    screen.chip("Bo", "Blue").click()
    until(lambda: tablet.view()["game"]["bets"][1])
    assert tablet.view()["game"]["bets"] == [None, "blue"]
    assert screen.page.locator(".toast").count() == 0

    screen.chip("Ada", "Yellow").click()
    screen.hears("Ada had Blue face down.")


@pytest.mark.journey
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
