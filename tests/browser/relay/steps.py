"""A host and guests, in Chromium."""

from playwright.sync_api import expect

from tests.browser.shell.steps import TABLE, sit
from tests.browser.site.steps import SLOWLY, open_lobby, place, row

NO_RELAY = "WebSocket connection to .* failed"


def come(devices, site, *arguments, link=None, **more):
    device = devices(*arguments, stored={"hints": False}, **more)
    device.context.set_default_timeout(SLOWLY)
    device.may_ask(*site.relays)
    device.expect_errors(NO_RELAY)
    return device.open(link or site.web.url)


def invite(host):
    """The table's link."""
    host.page.locator(".code-button").click()
    host.top.get_by_role("img", name="QR code").wait_for()
    link = host.top.locator(".address").text_content()
    host.page.keyboard.press("Escape")
    expect(host.page.locator("dialog")).to_have_count(0)
    return link


def send(page, **command):
    assert page.evaluate(f"(command) => {TABLE}.send(command)", command)


def ada_and_bo(devices, site, **guests):
    """At a game of Illusion on Ada's phone, where it is Bo's turn."""
    ada = come(devices, site)
    open_lobby(ada.page, "illusion")
    sit(ada, "Ada")
    bo = come(devices, site, link=invite(ada), **guests)
    sit(bo, "Bo")
    ada.page.locator(".seat-list .seat-tag", has_text="Bo").wait_for()
    send(ada.page, type="start", starter=1)
    row(bo.page, 1)
    return ada, bo


def a_card_each(ada, bo, length):
    """From a row of this length, Bo and then Ada place one."""
    place(bo)
    row(ada, length + 1)
    place(ada)
    return row(bo, length + 2)
