from pathlib import Path

from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, PHONE, TV
from tests.browser.shell.steps import (
    LONG_NAMES,
    REFUSED,
    board,
    close_dialog,
    finish,
    let_the_absent_be_missed,
    unfold,
    winner,
)

FLAWS = Path(__file__).with_name("flaws.js").read_text(encoding="utf-8")
REDRAWN = "new Promise((on) => requestAnimationFrame(() => requestAnimationFrame(on)))"
OTHER_ON_A_TV = ("front page", "a guest's lobby", "the host's lobby", "winner", "watching")
"""On a large screen these have other parts, and not just more room."""


def dialog_after(device, control):
    """Yields while the dialog that the control opens is on the screen."""
    dialogs = device.page.locator("dialog")
    count = dialogs.count()
    control.click()
    expect(dialogs).to_have_count(count + 1)
    unfold(device)
    yield dialogs.last.locator("h2").first.inner_text()
    close_dialog(device)


def every_screen(server, device):
    """Walks a Danish device through the shell, and yields each screen's name."""
    page, button = device.page, device.button
    host, bo, *others = server.seat("illusion", LONG_NAMES, start=False)
    late = server.seat("svineheld", start=False)[0].join()
    device.store("keys", [{"code": client.code, "key": client.key} for client in (host, late)])
    device.expect_errors(REFUSED)

    device.open(server.url)
    page.locator(".your-tables summary").click()
    yield "front page"
    yield from dialog_after(device, button("Indstillinger · Dansk"))
    for game, shown in (
        ("svineheld/top", ".sv-spinner"),
        ("svineheld/practice", ".sv-practice"),
        ("illusion", "[href$=endless]"),
        ("svineheld", "[href$=top]"),
    ):
        device.open(f"{server.url}/#/{game}").page.locator(shown).wait_for()
        yield game
    yield from dialog_after(device, button("Udskriv et spil"))
    page.locator("[type=file]").set_input_files({"name": "x", "mimeType": "a/b", "buffer": b"{"})
    page.get_by_role("dialog").wait_for()
    yield "bad file"
    device.open(f"{server.url}/t/AAAAA")
    yield "no such table"
    locked = server.open_table()
    locked.do("lock", locked=True)
    device.open(f"{server.url}/t/{locked.code}")
    yield "a locked table"
    page.get_by_label("Dit navn").fill("Åse")
    button("Bank på").click()
    page.locator(".knocking").wait_for()
    yield "knocking"

    device.open(f"{server.url}/t/{late.code}")
    page.locator(".choice-line.ready").wait_for()
    yield "a guest's lobby"
    button("Menu").click()
    page.get_by_role("dialog").wait_for()
    unfold(device)
    yield from dialog_after(device, button("Brug redningskoden"))

    device.open(f"{server.url}/t/{host.code}")
    page.locator(".choice-line.ready").wait_for()
    yield "the host's lobby"
    for picture in page.locator(".choice-line button").all():
        yield from dialog_after(device, picture)
    yield from dialog_after(device, button("Del op i hold"))
    page.locator(".code-button").click()
    page.get_by_role("dialog").wait_for()
    yield from dialog_after(device, button("Driller telefonen?"))
    close_dialog(device)
    yield from dialog_after(device, page.locator(".place").nth(2))
    host.do("start", starter=1)
    host.do("pause")
    host.join().do("claim-seat", seat="s3")
    button("Giv pladsen").wait_for()
    yield "a pause and a claim"
    button("Afvis").click()
    let_the_absent_be_missed(server)
    button("Lad en robot spille").wait_for()
    yield "someone away"
    yield from dialog_after(device, page.locator(".code-button"))
    button("Menu").click()
    page.get_by_role("dialog").wait_for()
    unfold(device)
    yield "menu"
    yield from dialog_after(device, button("Spillere"))
    yield from dialog_after(device, button("Slet bordet"))

    host.do("resume")
    finish(device, server, [host, bo, *others])
    winner(device)
    yield "winner"
    yield from dialog_after(device, button("Mere"))

    other_host = server.seat("svineheld")[0]
    device.open(f"{server.url}/t/{other_host.code}")
    board(device).wait_for()
    yield "watching"
    yield from dialog_after(device, button("Vær med"))


def flaws_at(device, size):
    device.page.set_viewport_size({"width": size[0], "height": size[1]})
    device.page.evaluate(REDRAWN)
    return [f"{flaw} at {size}" for flaw in device.page.evaluate(FLAWS)]


def test_every_screen_fits_a_phone_and_a_tv_and_axe_finds_nothing(server, devices):
    device, found = devices(locale="da", stored={"hints": False}), []
    for name in every_screen(server, device):
        flaws = flaws_at(device, TV) + (device.axe() if name in OTHER_ON_A_TV else [])
        flaws += flaws_at(device, PHONE) + device.axe()
        found += [f"{name}: {flaw}" for flaw in flaws]
    assert not found, str(found)


def test_every_screen_fits_a_phone_and_a_laptop_at_double_text_size(server, devices):
    device, found = devices(locale="da", text=200), []
    for name in every_screen(server, device):
        found += [f"{name}: {flaw}" for size in (LAPTOP, PHONE) for flaw in flaws_at(device, size)]
    assert device.page.evaluate("getComputedStyle(document.documentElement).fontSize") == "32px"
    assert not found, str(found)
