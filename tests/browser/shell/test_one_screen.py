"""The lobby needs no scrolling, however full it is."""

import pytest

from tests.browser.devices import PHONE, TABLET, TV
from tests.browser.shell.steps import FAMILY, LONG_NAMES
from tests.serving import play

SIZES = (PHONE, (390, 844), (844, 390), TABLET, TV)
OVERFLOW = """(selector) => {
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.querySelector(selector);
  return Math.max(scrollWidth - clientWidth, scrollHeight - clientHeight);
}"""


def lobbies(server):
    """Yields the name and the client of each."""
    yield "alone", server.open_table()

    clients = server.seat("svineheld", LONG_NAMES)
    host = clients[0]
    play(clients)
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


@pytest.mark.parametrize("locale", ["en", "da", "nb"])
def test_the_lobby_fits_one_screen_and_a_tv_shows_everyone(server, devices, locale):
    device, found = devices(locale=locale).open(server.url), []
    page = device.page
    for name, client in lobbies(server):
        keys = [{"code": client.code, "key": client.key}]
        page.evaluate("(keys) => localStorage['spillebord.keys'] = JSON.stringify(keys)", keys)
        device.open(f"{server.url}/t/{client.code}")
        page.locator(".choice-line.ready").wait_for()
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            is_large = min(width, height) > 700
            page.locator(".qr path" if is_large else "main:not(:has(.qr))").wait_for()
            whole = ("html", ".seat-list") if (width, height) == TV else ("html",)
            found += [(name, width, part, page.evaluate(OVERFLOW, part)) for part in whole]
    assert not (overflowing := [each for each in found if each[-1] > 0]), str(overflowing)
