"""A tab that was opened before an upgrade asks for files that are gone, and must recover."""

import mimetypes
import tarfile
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.shell.steps import REFUSED, board
from tests.commands import FIXTURES
from tests.page_copy import PageCopy
from tests.serving import Server

GONE = f"{REFUSED}|Failed to fetch dynamically imported module|A catalogue is missing"


def is_the_same_tab(device):
    return device.page.evaluate("'beforeUpgrade' in window")


def test_a_tab_of_the_released_page_reloads_into_the_game(server, devices):
    """The sample holds what version 1.0 loads for a lobby."""
    with tarfile.open(FIXTURES / "page-1.0.tar.xz") as sample:
        files = {f"/static/{f.name}": sample.extractfile(f).read() for f in sample if f.isfile()}
    host, _ = server.seat(start=False)
    index = files["/static/shell/index.html"].replace(b'<base href="./"', b'<base href="../"')

    def as_released(route):
        path = urlsplit(route.request.url).path
        if path.startswith("/t/"):
            route.fulfill(body=index, content_type="text/html")
        else:
            route.fulfill(body=files[path], content_type=mimetypes.guess_type(path)[0])

    phone = devices(locale="da", permissions=["local-network-access"])
    phone.page.route(lambda url: urlsplit(url).path.startswith(("/t/", "/static/")), as_released)
    offered = server.http.get("/api/games").json()
    released_games = offered | {"games": offered["games"][:2]}
    phone.page.route("**/api/games", lambda route: route.fulfill(json=released_games))
    phone.at(host).page.locator(".game-blurb").wait_for()
    phone.page.evaluate("window.beforeUpgrade = true")
    phone.page.unroute_all(behavior="wait")
    phone.expect_errors(GONE)

    host.do("start", starter=0)
    expect(board(phone)).to_contain_text("Ada")
    assert not is_the_same_tab(phone)


@pytest.fixture
def upgradable(tmp_path):
    copy = PageCopy(tmp_path)
    with Server(tmp_path, command=copy.serve) as server:
        yield copy, server


def test_a_tab_whose_code_or_texts_are_gone_reloads_with_its_seat(upgradable, devices):
    copy, server = upgradable
    clients = server.seat(start=False)
    # The Danish phone misses the other game's catalogue before it misses any code.
    phones = [devices(locale=tongue).at(c) for tongue, c in zip(("en", "da"), clients, strict=True)]
    for phone in phones:
        phone.page.locator(".choice-line.ready").wait_for()
        phone.page.evaluate("window.beforeUpgrade = true")
        phone.expect_errors(GONE)
    copy.replace("svineheld/locale/page.da.po", "Kast en jeton!", "Kast nu!")
    copy.build()
    assert all(map(is_the_same_tab, phones))

    clients[0].do("configure", game="svineheld")
    clients[0].do("start", starter=0)
    for phone, client in zip(phones, clients, strict=True):
        expect(board(phone)).to_contain_text("Ada")
        assert not is_the_same_tab(phone)
        assert client.key in phone.page.evaluate("localStorage['spillebord.keys']")
