"""Both games to their end in each engine, with the web host stopped and a reload in the middle."""

from types import SimpleNamespace

import pytest

from tests.browser.devices import LARGE_PHONE
from tests.browser.engines.drivers import Firefox, WebKit
from tests.browser.engines.playing import CONTROLS, click_once
from tests.browser.engines.visitor import GLANCE, Visitor
from tests.serving import PATIENCE, until

BEFORE_THE_RELOAD = 2
PICKING = {**CONTROLS, **{kind: ["^Pick for me"] for kind in ("take", "bet", "hide", "raid")}}


@pytest.fixture(params=["chromium", "firefox", "webkit"])
def visitor(request, devices, visit):
    if request.param != "chromium":
        return visit({"firefox": Firefox, "webkit": WebKit}[request.param], LARGE_PHONE)
    device = devices(LARGE_PHONE)
    page = device.page
    return Visitor(SimpleNamespace(open=device.open, run=page.evaluate, click=page.mouse.click))


def play(visitor, title):
    visitor.press(f"^Play {title} ?{title} ?(?! ?together)", then="Add a bot")
    visitor.press("^Sit down$", then="Someone else on this device")
    visitor.press("^Add a bot", then="Pixel")
    visitor.press("^Start the game")
    for _ in range(BEFORE_THE_RELOAD):
        assert click_once(visitor, PICKING)
    assert visitor.faults == []
    visitor.load_anew("location.reload()")
    while click_once(visitor, PICKING):
        pass
    assert visitor.sees("wins!|share the win!")
    visitor.press("^Review$", then=f"Review of {title}")
    assert visitor.faults == []


@pytest.mark.timeout(900)
def test_both_games_are_played_and_reviewed_with_no_host(host, visitor):
    visitor.open(host.url)
    is_kept = "document.documentElement.dataset.offline"
    until(lambda: visitor.run(is_kept), "the site to be kept", 6 * PATIENCE, GLANCE)
    host.stop()
    visitor.run("localStorage['spillebord.level'] = '\"expert\"'")
    for game, title in (("illusion", "Illusion"), ("svineheld", "Svineheld")):
        visitor.open(f"{host.url}?for={game}")
        play(visitor, title)
