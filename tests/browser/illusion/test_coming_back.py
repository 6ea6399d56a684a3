"""Today's row on the front page, the calendar and the endless row."""

from datetime import date, timedelta

from playwright.sync_api import expect

from tests.browser.illusion.test_training import FITS, KEPT, kept, lay_daily
from tests.browser.shell.steps import open_game_page

DAILY = "/api/games/illusion/daily"


def with_days(dated, days, **more):
    stored = {KEPT: {"version": 1, "sessions": [], "days": days}}
    return dated(stored=stored, **more)


def released_day(day):
    return {"date": str(day), "gaps": [0] * 7, "aided": False}


def square(device, day):
    """In the month that is shown."""
    expect(device.page.locator(".calendar h2")).to_have_text(f"{day:%B %Y}")
    return device.page.locator(".calendar-day").nth(day.day - 1)


def test_a_past_row_is_played_from_the_calendar_and_mends_no_streak(dated, server):
    row = server.http.post(DAILY).json()
    today = date.fromisoformat(row["date"])
    missed = today - timedelta(2)
    phone = with_days(dated, [released_day(today - timedelta(n)) for n in (1, 3)])
    page = phone.open(server.url).page
    expect(page.locator(".today-streak")).to_have_text("1 day in a row")
    open_game_page(phone, "Illusion").page.get_by_role("link", name="Past rows").click()
    square(phone, missed).click()
    lay_daily(phone, server.http.post(DAILY, json={"day": str(missed)}).json()["cards"], {3})
    page.get_by_role("link", name="Past rows").click()
    words = f"{missed.day} {missed:%B}: 6 of 7 right. Played after its day."
    expect(square(phone, missed)).to_have_accessible_name(words)
    expect(page.locator(".calendar dd")).to_have_text(["1 day", "1 day", "3"])
    assert phone.axe() == []

    page.get_by_role("link", name="Front page").click()
    page.locator(".today-row").click()
    lay_daily(phone, row["cards"], {1, 2})
    page.get_by_role("link", name="Front page").click()
    expect(page.locator(".today-streak")).to_have_text("2 days in a row")
    expect(page.locator(".today-row")).to_contain_text("5 of 7 right")


def test_the_calendar_scores_a_day_of_the_first_release(dated, server):
    day = date.fromisoformat(server.http.post(DAILY).json()["date"]) - timedelta(40)
    row = server.http.post(DAILY, json={"day": str(day), "stock": True}).json()
    shares = [card["share"] for card in row["cards"]]
    right = sum(shares[n] < min(shares[:n]) for n in range(1, 8))
    phone = with_days(dated, [released_day(day)]).open(f"{server.url}/#/illusion/calendar")
    phone.button("The month before").click()
    words = f"{day.day} {day:%B}: {right} of 7 right"
    expect(square(phone, day)).to_have_accessible_name(words)


def place(device, server, right=True):
    """Asks the server for the card in hand, as the page did."""
    device.button("Place it here").wait_for()
    run = kept(device, "endless")["run"]
    del run["toBeat"], run["began"]
    card = server.http.post("/api/games/illusion/endless", json=run).json()["card"]
    laid = sorted(other["share"] for other in run["row"])
    gap = sum(share < card["share"] for share in laid)
    gap = gap if right else 0 if gap else len(laid)
    if gap != (start := (len(laid) + 1) // 2):
        name = f"Less than {laid[gap]}%" if gap < start else f"More than {laid[gap - 1]}%"
        device.button(name).press("Enter")
    device.button("Place it here").press("Enter")


def test_the_endless_row_ends_at_the_first_mistake_and_keeps_the_best(devices, server):
    phone = devices(stored={"illusion.endless-best": 6}).open(f"{server.url}/#/illusion/endless")
    page, head = phone.page, phone.page.locator(".endless > header")
    for _ in range(7):
        place(phone, server)
        phone.button("Next card").press("Enter")
    phone.button("Place it here").wait_for()
    expect(page.locator(".coach-row li")).to_have_count(6)
    assert page.evaluate(FITS) == [True, True]
    assert phone.axe() == []
    page.reload()
    expect(head).to_have_text("7 cards placed Best: 7")
    place(phone, server, right=False)
    expect(page.locator(".coach-status")).to_contain_text("A new best!")
    phone.button("Try again").wait_for()
    page.reload()
    expect(head).to_have_text("0 cards placed Best: 7")
    place(phone, server, right=False)
    expect(page.locator(".coach-status")).to_contain_text("Fooled you!")
    phone.button("Try again").press("Enter")
    expect(page.locator(".coach-row li")).to_have_count(2)
    phone.button("Place it here").wait_for()


def test_no_page_is_wider_than_a_phone_at_double_text_size(dated, server):
    today = date.fromisoformat(server.http.post(DAILY).json()["date"])
    days = [released_day(today - timedelta(n)) for n in range(3)]
    page = with_days(dated, days, locale="da", text=200).open(server.url).page
    pages = {"": ".today-row", "#/illusion/calendar": ".calendar", "#/illusion/endless": ".endless"}
    for path, shown in pages.items():
        page.evaluate("(path) => { location.hash = path; }", path)
        page.locator(shown).wait_for()
        assert page.evaluate(FITS)[0], path
