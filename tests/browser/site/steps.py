"""What people do on the static site, and how a test sees the outcome."""

from playwright.sync_api import expect

from tests.serving import PATIENCE

SLOWLY = 2 * PATIENCE * 1000
"""For Python to start, on a machine that is busy with other tests."""

STORED = """(store) => new Promise((done) => {
  indexedDB.open("spillebord").onsuccess = ({ target: { result: database } }) => {
    const rows = database.transaction(store).objectStore(store).getAll();
    rows.onsuccess = () => done(rows.result, database.close());
  };
})"""


def arrive(devices, host, *arguments, stored=None, path="", **more):
    device = devices(*arguments, stored={"hints": False, **(stored or {})}, **more)
    device.context.set_default_timeout(SLOWLY)
    return device.open(host.url + path)


def until_kept_for_offline(device):
    device.page.locator("html[data-offline]").wait_for()


def open_lobby(page, game):
    page.locator(f".box[data-game={game}]").click()
    page.locator(".choice-line.ready").wait_for()


def start_for_two(page, game="illusion"):
    """Two people who pass the screen round, so that nothing moves by itself."""
    open_lobby(page, game)
    for name in ("Ada", "Bo"):
        page.locator(".sit-form input").fill(name)
        page.get_by_role("button", name="Sit down", exact=True).click()
        page.locator(".seat-list .seat-tag", has_text=name).wait_for()
    page.locator(".start-bar button").click()
    page.locator(".board-frame > *").wait_for()


def row(page, length):
    """The pictures in Illusion's row, once it has so many and the next card is to be placed."""
    page.locator(".ill-gap").nth(length).wait_for()
    cards = page.locator(".ill-row .ill-slot img[src^=data]")
    expect(cards).to_have_count(length)
    return [card.get_attribute("src") for card in cards.all()]


def place(page):
    page.get_by_role("button", name="First in the row").click()
    page.get_by_role("button", name="Confirm").last.click()


def stored(page, store):
    return page.evaluate(STORED, store)


def saved_file(page, press):
    with page.expect_download() as download:
        press()
    return download.value.path().read_bytes()
