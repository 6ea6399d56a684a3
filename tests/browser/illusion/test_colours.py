from collections import Counter
from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageColor
from playwright.sync_api import expect

from spillebord.games.illusion.cards.svg import render
from spillebord.games.illusion.colours import PALETTE
from tests.browser.devices import LAPTOP
from tests.browser.shell.steps import from_menu
from tests.cards.samples import BANDS

INKS = {colour: ImageColor.getrgb(ink) for colour, ink in PALETTE.items()}
WHITE = (255, 255, 255)


def pixels(card):
    picture = card.locator("img")
    picture.evaluate("image => image.decode()")
    raw = Image.open(BytesIO(picture.screenshot())).convert("RGB").tobytes()
    return Counter(zip(raw[::3], raw[1::3], raw[2::3], strict=True))


def inks_on(card):
    found = pixels(card)
    return {colour for colour, ink in INKS.items() if found[ink]}


def test_forced_colours_change_no_pixel_of_a_card(server, screens):
    ada, _ = server.seat()
    screen = screens(ada, LAPTOP)
    devtools = screen.device.context.new_cdp_session(screen.page)

    def areas():
        cards = map(pixels, (screen.row.first, screen.next_card))
        return [found[ink] for found in cards for ink in (*INKS.values(), WHITE)]

    plain = areas()
    assert all(plain)
    for forced_colors, darkened in (("none", True), ("active", False)):
        screen.page.emulate_media(color_scheme="dark", forced_colors=forced_colors)
        devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": darkened})
        screen.page.reload()
        expect(screen.gaps).to_have_count(2)
        # The edge of the shot may take in a line of the frame.
        assert areas() == pytest.approx(plain, rel=0.03), forced_colors


def test_the_arrow_has_the_ink_the_name_and_the_pattern_of_the_rounds_colour(server, screens):
    ada, _ = server.seat()
    screen, colour = screens(ada, stored={"aids": ["patterns"]}), ada.view()["game"]["arrow"]
    expect(screen.board.get_by_text(colour, exact=True)).to_be_in_viewport()
    ends = screen.board.locator(".ill-less, .ill-more")
    expect(ends).to_contain_text([f"Less {colour}", f"More {colour}"])
    token = "(board, name) => getComputedStyle(board).getPropertyValue(`--ill-${name}`)"
    assert {name: ImageColor.getrgb(screen.board.evaluate(token, name)) for name in INKS} == INKS
    rail = screen.board.locator(".ill-rail polygon:not(.ill-pattern)")
    expect(rail).to_have_css("fill", f"rgb{INKS[colour]}")

    worn = screen.board.locator(".ill-plaque .ill-pattern")
    expect(worn).to_have_attribute("fill", f"url(#ill-pattern-{colour})")

    on_cards = ElementTree.fromstring(render(BANDS, patterns=True))
    for name in PALETTE:
        mark = on_cards.find(f"{{*}}pattern[@id='texture-{name}']/{{*}}path")
        on_arrow = screen.page.locator(f"#ill-pattern-{name} path")
        expect(on_arrow).to_have_attribute("d", mark.get("d"))
        expect(on_arrow).to_have_css("fill", f"rgb{ImageColor.getrgb(mark.get('fill'))}")


@pytest.mark.journey
def test_one_colour_shows_only_the_rounds_colour_and_the_table_sees_it(server, screens):
    ada, bo = server.seat()
    aided, rival = screens(ada, LAPTOP, stored={"aids": ["one-colour"]}), screens(bo, LAPTOP)

    assert inks_on(aided.row.first) == inks_on(aided.next_card) == {ada.view()["game"]["arrow"]}
    assert inks_on(rival.row.first) == set(PALETTE)
    expect(rival.seats.first.get_by_label("Uses a colour aid")).to_be_visible()


def test_patterns_can_be_turned_on_in_the_middle_of_a_turn(server, screens):
    ada, _ = server.seat()
    screen = screens(ada, LAPTOP)
    plain = pixels(screen.row.first)
    expect(screen.board.locator(".ill-pattern:visible")).to_have_count(0)

    from_menu(screen.device, "Settings · English")
    screen.page.get_by_label("Give each colour a pattern").check()
    screen.page.keyboard.press("Escape")

    expect(screen.board.locator(".ill-card img[src$='?patterns=1']")).to_have_count(2)
    patterned = pixels(screen.row.first)
    assert all(patterned[ink] < 0.9 * plain[ink] for ink in INKS.values())
    arrow = screen.board.locator(".ill-plaque .ill-pattern, .ill-rail .ill-pattern")
    assert [part.is_visible() for part in arrow.all()] == [True, True]
