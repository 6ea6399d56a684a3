"""The oldest Chromium that plays, and one that is told that it cannot."""

import re

from tests.browser.devices import TV
from tests.browser.engines.drivers import OldChromium
from tests.serving import until

# Without its styles, a piece has no size, or lies outside the screen.
LARGE_PIECES = """[...document.querySelectorAll("main img, main svg")].filter((piece) => {
  const { width, height, right, bottom } = piece.getBoundingClientRect();
  const isLoaded = piece.naturalWidth !== 0;
  return isLoaded && Math.min(width, height) > 100 && right < innerWidth && bottom < innerHeight;
}).length"""
SCROLLS = "document.documentElement.scrollHeight > innerHeight"
BOLDEST = """getComputedStyle(
  document.querySelector("h1").appendChild(document.createElement("b"))
).fontWeight"""
BACKDROP = "getComputedStyle(document.querySelector('dialog'), '::backdrop').backgroundColor"


def test_the_lobby_and_both_boards_draw_in_chromium_108(server, visit):
    tv = visit(OldChromium, TV)
    for game, words, pieces in (("illusion", "Next card", 2), ("svineheld", "Ada", 3)):
        host, _ = server.seat(game, start=False)
        tv.open(f"{server.url}/t/{host.code}")
        until(lambda: tv.sees("(?s)Ada.*Bo") and tv.run(LARGE_PIECES), "the seats and the QR code")
        tv.wait_for(lambda: tv.find("^Use this screen as the TV"), "the switch")

        host.do("start", starter=0)
        until(lambda: not tv.sees("Who starts"), "the game")
        until(lambda w=words, n=pieces: tv.sees(f"(?i){w}") and tv.run(LARGE_PIECES) > n, game)
        assert not tv.run(SCROLLS)
        assert tv.faults == []

    assert tv.run(BOLDEST) == "900"
    tv.press("^Menu$", then="Settings")
    assert tv.run(BACKDROP) != "rgba(0, 0, 0, 0)"


def test_chromium_87_is_told_in_its_own_language_what_to_do(server, visit):
    tv = visit(OldChromium, TV, 87)
    link = f"{server.url}/t/{server.open_table().code}"
    for languages, code, words in (
        ("de,da-DK", "da", "for gammel til Spillebord"),
        ("no", "nb", "Denne nettleseren er for gammel"),
        ("fr", "en", "(?s)too old for Spillebord.*open the game on a computer"),
    ):
        tv.driver.speak(languages)
        tv.open(link)
        until(lambda words=words: tv.sees(words), words)
        assert tv.run("document.documentElement.lang") == code
        assert tv.sees(re.escape(link))
        assert tv.run("document.querySelectorAll('main').length") == 1
