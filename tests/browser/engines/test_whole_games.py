"""iPhones and Firefox."""

import time
from threading import Event

import pytest

from tests.browser.devices import LAPTOP, LARGE_PHONE, TABLET
from tests.browser.engines.drivers import Firefox, WebKit
from tests.browser.engines.playing import click_once
from tests.browser.engines.slow_line import slow_line
from tests.browser.shell.steps import TABLE
from tests.serving import PATIENCE, until

OPTIONS = {
    "illusion": {},
    "svineheld": {"wheel": {"arcs": [{"colour": "red", "pays": 3}] * 12, "unclear": 0}},
}


def play(visitor, server, game):
    """Sit down by the link, play the host to the end, and see what the server sees."""
    (host,) = server.seat(game, names=["Ada"], start=False, options=OPTIONS[game])
    visitor.open(f"{server.url}/t/{host.code}")
    visitor.press("^Sit down$", then="starts the game")
    host.do("start", starter=1)

    def host_moves():
        while (view := host.view())["moves"]:
            host.move()
        until(lambda: visitor.run(f"{TABLE}.view.seq") >= view["seq"], "the host's move to show")

    while click_once(visitor, others_move=host_moves):
        pass
    visitor.wait_for(lambda: visitor.find("^Review"), "the winner's buttons")
    view = host.view()
    assert all(visitor.sees(view["seats"][seat]["name"]) for seat in view["result"]["winners"])
    assert visitor.sees("wins!|share the win!")
    assert visitor.faults == []


@pytest.mark.parametrize(("driver", "size"), [(WebKit, LARGE_PHONE), (Firefox, LAPTOP)])
def test_both_games_are_played_to_their_end(server, visit, driver, size):
    visitor = visit(driver, size)
    for game in OPTIONS:
        play(visitor, server, game)


def test_webkit_opens_a_part_that_is_asked_for_twice_and_keeps_text_off_pictures(server, visit):
    visitor = visit(WebKit, TABLET)
    clicked = Event()
    with slow_line(server, "/trainer-", lambda: clicked.wait(PATIENCE)) as url:
        visitor.open(f"{url}/#/illusion")
        spot = visitor.wait_for(lambda: visitor.find("^Train your eye"), "the trainer's link")
        visitor.driver.click(*spot, times=2)
        clicked.set()
        until(lambda: visitor.sees("Start training|Which has more"), "the trainer")
        assert visitor.faults == []

    visitor.open(f"{server.url}/#/illusion")
    visitor.press("^Rules$", then="Three arrows win")
    overlaps = visitor.run("""[...document.querySelectorAll("dialog section > svg")].map((svg) => {
      const [a, b] = [svg, svg.nextElementSibling].map((part) => part.getBoundingClientRect());
      return a.right > b.left && a.bottom > b.top;
    })""")
    assert overlaps
    assert not any(overlaps)


def test_webkit_waits_for_a_style_sheet_that_comes_after_the_scripts(server, visit):
    visitor = visit(WebKit, LARGE_PHONE)
    # A page that waits gives no sign of it, so the sheet cannot be held until one comes.
    with slow_line(server, ".css ", lambda: time.sleep(0.8)) as url:
        visitor.open(url)
        assert visitor.run("getComputedStyle(document.querySelector('.boxes')).display") == "grid"
        assert visitor.run("performance.getEntriesByType('navigation')[0].type") == "navigate"


def test_webkit_keeps_a_full_lobby_on_one_screen(server, visit):
    host = server.seat("illusion-together", names=(), bots=["easy"] * 39, start=False)[0]
    visitor = visit(WebKit, LAPTOP)
    visitor.open(f"{server.url}/t/{host.code}")
    until(lambda: visitor.has(".choice-line.ready"), "the lobby")
    assert visitor.run("document.documentElement.scrollHeight - innerHeight") == 0
