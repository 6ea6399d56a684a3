from playwright.sync_api import expect

from tests.browser.devices import LAPTOP
from tests.browser.fingers import middle
from tests.browser.shell.steps import stop_clock
from tests.serving import until

HER_GAPS = ".ill-try:not([inert])"
HAND = ".ill-pointer.pointing"


def run_until(page, selector):
    """Puts the page's clock forward until it shows this."""
    until(
        lambda: page.locator(selector).count() or page.clock.fast_forward(1000), selector, pause=0
    )


def tap_under_the_hand(page):
    run_until(page, HAND)
    box = page.locator(HAND).bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"])


def test_a_child_who_errs_and_then_only_follows_the_hand_wins_the_arrow(server, devices):
    phone = devices(locale="da")
    page = phone.page
    page.clock.install()
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    phone.open(server.url)
    assert not [url for url in fetched if "practice" in url]

    page.locator("[data-game=illusion] + a").click()
    page.locator("a:has(.ill-practice-picture)").click()
    page.locator(".ill-practice").wait_for()
    run_until(page, HER_GAPS)
    assert phone.axe() == []
    # A face is shown for two seconds only.
    stop_clock(phone)
    page.locator(HER_GAPS).last.click()
    page.locator(".ill-try.chosen").click()
    run_until(page, ".ill-fall")
    expect(page.locator(".ill-face.doubtful")).to_be_visible()
    bars = [bar.bounding_box()["width"] for bar in page.locator(".ill-glass b").all()]
    assert bars[2] < bars[0] < bars[1] < page.locator(".ill-glass").first.bounding_box()["width"]

    for _ in range(4):
        run_until(page, HER_GAPS)
        tap_under_the_hand(page)
        tap_under_the_hand(page)
        run_until(page, ".ill-face.happy")
    run_until(page, ".ill-first-doubt")
    tap_under_the_hand(page)
    run_until(page, ".ill-fall")
    run_until(page, ".ill-prize")
    expect(page.locator(".ill-teacher p")).to_have_text("Pilen er din. Godt klaret!")
    page.clock.resume()
    assert phone.axe() == []
    tap_under_the_hand(page)
    expect(page.locator(".boxes")).to_be_visible()


def test_it_opens_over_a_tables_rules_and_takes_a_drag_and_the_keyboard(server, screens):
    ada, _ = server.seat()
    screen = screens(ada, LAPTOP)
    page, address = screen.page, screen.page.url
    screen.device.button("Rules").click()
    screen.device.button("Practice round").click()
    page.locator(".ill-practice").wait_for()
    run_until(page, HER_GAPS)

    page.mouse.move(*middle(page.locator(".ill-to-place")))
    page.mouse.down()
    page.mouse.move(*middle(page.locator(HER_GAPS).first), steps=2)
    page.mouse.up()
    stop_clock(screen.device)
    screen.device.button("Confirm: First in the row").press("Enter")
    run_until(page, ".ill-face.happy")
    expect(page.locator(".ill-teacher p")).to_be_focused()
    page.clock.resume()
    assert screen.device.axe() == []

    page.keyboard.press("Escape")
    expect(page.locator(".ill-practice")).to_have_count(0)
    expect(screen.device.button("Practice round")).to_be_visible()
    assert page.url == address
