"""The lobby needs no scrolling, however full it is."""

from tests.browser.devices import PHONE, TABLET, TV
from tests.browser.shell.steps import FAMILY, LONG_NAMES

SIZES = (PHONE, (390, 844), (844, 390), TABLET, TV)
OVERFLOW = """(selector) => {
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.querySelector(selector);
  return Math.max(scrollWidth - clientWidth, scrollHeight - clientHeight);
}"""


def lobbies(server):
    """Yields the name and the client of each."""
    yield "alone", server.open_table()

    host = server.seat("svineheld", LONG_NAMES)[0]
    server.finish(host)
    host.do("set-match", first_to=3)
    host.do("configure", game="illusion", settings={"close_calls": True})
    host.join().do("join-team", seat="s2", name=LONG_NAMES[0])
    yield "a family after a game", host
    host.join().do("wait-for-seat", name=LONG_NAMES[1])
    host.do("lock", locked=True)
    yield "locked, and someone waits", host

    host = server.seat("svineheld", FAMILY[:5], start=False)[0]
    for name in FAMILY[5:]:
        host.join().do("wait-for-seat", name=name)
    host.do("deal-teams", teams=3)
    yield "eight in teams", host

    host = server.open_table("illusion-together")
    for number in range(40):
        host.join().do("sit", name=f"{LONG_NAMES[number % 2]} {number}")
    yield "a class", host
    host.do("configure", game="illusion")
    host.do("deal-teams", teams=5)
    yield "a class in teams", host


def overflows(device, server, client):
    """Yields the width of the screen, the part and the pixels of each."""
    page, keys = device.page, [{"code": client.code, "key": client.key}]
    page.evaluate("(keys) => localStorage['spillebord.keys'] = JSON.stringify(keys)", keys)
    device.open(f"{server.url}/t/{client.code}")
    page.locator(".choice-line.ready").wait_for()
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        is_large = min(width, height) > 700
        page.locator(".qr path" if is_large else "main:not(:has(.qr))").wait_for()
        for part in ("html", ".seat-list") if (width, height) == TV else ("html",):
            if (pixels := page.evaluate(OVERFLOW, part)) > 0:
                yield width, part, pixels


def test_the_lobby_fits_one_screen_in_each_language_and_a_tv_shows_everyone(server, devices):
    readers = {locale: devices(locale=locale).open(server.url) for locale in ("en", "da", "nb")}
    found = [
        (name, locale, *overflow)
        for name, client in lobbies(server)
        for locale, device in readers.items()
        for overflow in overflows(device, server, client)
    ]
    assert not found, str(found)
