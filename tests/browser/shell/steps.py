"""What people do at the shell, and how a test sees the outcome."""

import re

from playwright.sync_api import expect

from spillebord.live.presence import GRACE
from tests.serving import PATIENCE, Client, until

LONG_NAMES = ("Bedstemor Ingeborg-Marie", "Maximilian Alexander", "W" * 40, "Bo", "Bo")
FAMILY = ("Mormor", "Far", "Mor", "Ida", "Emil", "Jens", "Sofie", "Alma")
REFUSED = "Failed to load resource: the server responded with a status of 4"
TABLE = "document.querySelector('table-page')?.table"


def client_of(device, server):
    """The API with the key that the page got for its latest table."""
    return Client(
        server.http, **device.page.evaluate("JSON.parse(localStorage['spillebord.keys'])[0]")
    )


def comes_true(device, condition):
    """Like `until`, but the browser's events are handled meanwhile."""
    return until(lambda: device.page.wait_for_timeout(20) or condition())


def catch_up(device, client):
    """Until the page has the server's newest view."""
    has = f"(seq) => {TABLE}?.online && {TABLE}.view.seq >= seq"
    comes_true(device, lambda: device.page.evaluate(has, client.view()["seq"]))


def stop_clock(device):
    """Stops an installed clock. At a table, install it before the page opens.

    It can only be stopped at a time to come, and a table takes that jump for sleep and opens a new
    socket. This waits for it, since what is not logged would miss the device meanwhile.
    """
    page = device.page
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + PATIENCE)
    comes_true(device, lambda: page.evaluate(f"{TABLE}?.online ?? true"))


def let_the_absent_be_missed(server):
    """Whoever has no socket open is away after this."""
    server.wait(GRACE + 2)


def names(client):
    return [seat["name"] for seat in client.view()["seats"]]


def sit(device, name):
    seats = device.page.locator(".seat-list .seat-tag")
    field = device.page.locator(".lobby-seats form input")
    field.fill(name)
    before = seats.count()
    device.button("Sit down").click()
    expect(seats).to_have_count(before + 1)
    expect(field).to_have_value("")


def unfold(device):
    """Opens what is one tap further in, on the page or in the open dialog."""
    for summary in device.top.locator("details:not([open]) > summary").element_handles():
        summary.click()
    return device


def open_seat(device, name):
    device.top.locator("button.place:has(.seat-tag)", has_text=name).click()
    device.page.get_by_role("dialog", name=f"Seat of {name}").wait_for()
    unfold(device)


def open_choice(device, name):
    """Taps one of the lobby's pictures, by the start of its name in the device's language."""
    device.page.locator(".choice-line").get_by_role("button", name=re.compile(f"^{name}")).click()
    device.page.locator("dialog").wait_for()
    return device


def open_options(device):
    return unfold(open_choice(device, "(Options|Valg)"))


def choose(device, name, alternative):
    open_choice(device, name).top.get_by_role("button", name=alternative).click()
    expect(device.page.locator("dialog")).to_have_count(0)


def choose_match(device, length):
    open_options(device).top.get_by_role("button", name="Match:").click()
    device.button(length).click()
    expect(device.page.locator("dialog")).to_have_count(1)
    close_dialog(device)


def open_menu(device):
    device.button("Menu").click()
    device.page.get_by_role("dialog", name="Menu").wait_for()
    return unfold(device)


def from_menu(device, item):
    open_menu(device).button(item).click()


def from_result(device, item):
    """Taps one of the lesser ways on from the winner's screen."""
    device.button("More").click()
    device.page.get_by_role("dialog", name="More").get_by_role("button", name=item).click()


def open_game_page(device, title):
    """From the front page."""
    device.page.get_by_role("link", name=f"Rules and more: {title}", exact=True).click()
    device.page.locator(".game-page").wait_for()
    return device


def close_dialog(device):
    dialogs = device.page.locator("dialog")
    count = dialogs.count()
    device.page.keyboard.press("Escape")
    expect(dialogs).to_have_count(count - 1)


def board(device):
    return device.page.locator(".board-frame > *")


def finish(device, server, clients, winners=None):
    """End the game behind the device's back, and bring it back with no reveal to catch up on."""
    link = device.page.url
    device.open(server.url)
    device.page.evaluate("""() => {
      for (const name of Object.keys(localStorage))
        if (name !== "spillebord.keys") localStorage.removeItem(name);
    }""")
    view = server.finish(clients[0], winners)
    device.open(link)
    return view


def winner(device):
    """The winner's screen, for a page that was opened after the game's end."""
    screen = device.page.locator(".winner")
    screen.wait_for()
    return screen
