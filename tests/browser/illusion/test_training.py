import json
from datetime import UTC, date, datetime, time, timedelta
from pathlib import Path
from statistics import fmean
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.devices import HOME_NAMES, LAPTOP, PHONE, TABLET, TV
from tests.browser.fingers import Fingers, middle
from tests.browser.illusion.screen import (
    resize,
    unreadable_in_open_row,
)
from tests.browser.shell.steps import stop_clock
from tests.serving import until

HERE = Path(__file__).parent
VERSION_1 = json.loads((HERE / "progress-v1.json").read_text(encoding="utf-8"))
KEPT = "illusion.training"
SERVICES = "**/api/games/illusion/"
FITS = """() => {
  const { scrollWidth, scrollHeight } = document.documentElement;
  return [scrollWidth <= innerWidth, scrollHeight <= innerHeight];
}"""


def kept(device, part):
    stored = device.page.evaluate(f"localStorage['spillebord.progress.{part}']")
    return json.loads(stored)["value"]


class Trainee:
    """Reads the shares off the wire, and so can be right or wrong at will."""

    def __init__(self, device, server):
        self.page, self.dealt = device.page, []
        self.page.route(SERVICES + "pair", self._overhear)
        device.open(f"{server.url}/#/illusion/train")

    def _overhear(self, route):
        response = route.fetch()
        self.dealt.append([card["share"] for card in response.json()["cards"]])
        route.fulfill(response=response)

    def go_on(self):
        self.page.locator(".coach-go").press("Enter")

    def answer(self, right=True):
        expect(self.page.locator(".trainer-pair button:enabled")).to_have_count(2)
        first, second = self.dealt[-1]
        self.page.keyboard.press("ArrowLeft" if (first > second) == right else "ArrowRight")
        return max(first, second) / min(first, second)


@pytest.mark.journey
def test_the_last_answers_of_a_sharp_session_are_given_by_keyboard(devices, server):
    close = {"more": {"style": "rays", "share": 21}, "less": {"style": "maze", "share": 20}}
    begun = {"date": "2027-01-01", "answers": [{**close, "right": True}] * 18}
    stored = {KEPT: {"version": 1, "sessions": [begun], "days": []}}
    device = devices(LAPTOP, motion=True, stored=stored)
    trainee, ratios = Trainee(device, server), []
    for _ in range(2):
        trainee.go_on()
        ratios.append(trainee.answer())
    expect(device.page.locator(".coach-status")).to_contain_text("20 right in a row!")
    trainee.go_on()
    expect(device.page.get_by_role("heading", name="The smallest difference")).to_be_focused()
    assert fmean(ratios) < 1.2
    assert float(device.page.locator(".trainer-points b").text_content()) < 3
    expect(device.page.locator(".trainer-styles")).to_contain_text("Too few cards to tell")


def test_a_reload_loses_no_answer_and_no_earlier_progress(devices, server):
    device = devices(stored={KEPT: VERSION_1})
    trainee = Trainee(device, server)
    trainee.go_on()
    trainee.answer(right=False)
    expect(device.page.locator(".coach-status")).to_contain_text("Fooled you!")
    device.page.reload()
    device.button("Carry on").click()
    expect(device.page.locator(".coach-status")).to_contain_text("Pair 2 of 20")
    *earlier, begun = kept(device, "training")
    assert [s["answers"] for s in earlier] == [s["answers"] for s in VERSION_1["sessions"]]
    (answer,) = begun["answers"]
    assert answer["more"]["share"] > answer["less"]["share"]
    assert answer["right"] is False


def test_training_goes_on_after_the_server_was_out_of_reach(devices, server):
    device = devices()
    device.expect_errors("ERR_FAILED")
    trainee = Trainee(device, server)
    trainee.go_on()
    device.page.locator(".trainer-pair").wait_for()
    device.page.route(SERVICES + "front", lambda route: route.abort())
    trainee.answer()
    trainee.go_on()
    expect(device.page.locator(".toast")).to_be_visible()
    device.page.unroute(SERVICES + "front")
    trainee.go_on()
    expect(device.page.locator(".coach-status")).to_contain_text("Pair 2 of 20")


def test_a_double_tap_on_carry_on_answers_no_pair(devices, server):
    begun = {"date": "2027-01-01", "answers": VERSION_1["sessions"][0]["answers"][:1]}
    device = devices(stored={KEPT: {**VERSION_1, "sessions": [begun]}}, has_touch=True)
    page, fingers = Trainee(device, server).page, Fingers(device)
    cards = page.locator(".trainer-pair button")

    spot = middle(device.button("Carry on"))
    page.clock.install()
    stop_clock(device)
    fingers.tap(spot)
    cards.first.wait_for()
    fingers.tap(spot, after=0.1)
    fingers.tap(middle(cards.first), after=0.5)
    expect(page.locator(".coach-status")).to_contain_text("Pair 2 of 20")
    expect(cards.first).to_be_enabled()

    page.clock.run_for(500)
    fingers.tap(middle(cards.first))
    expect(cards.first).to_be_disabled()
    assert len(kept(device, "training")[0]["answers"]) == 2


def test_progress_of_version_1_is_shown_and_its_examples_come_when_the_line_is_back(
    devices, server
):
    device = devices(stored={KEPT: VERSION_1})
    device.expect_errors("ERR_FAILED")
    device.page.clock.install()
    lost = []
    device.page.route(SERVICES + "front", lambda route: lost.append(route.abort()))
    device.open(f"{server.url}/#/illusion/train")
    expect(device.page.locator(".trainer-points")).to_have_text("6 points")
    expect(device.page.locator(".chart tbody tr")).to_have_count(4)
    expect(device.page.locator(".trainer-fooling .sure")).to_contain_text("PebblesYou see more")

    until(lambda: device.page.clock.run_for(1200) or len(lost) > 6 * 5, "many tries")
    device.page.unroute(SERVICES + "front")
    expect(device.page.locator(".trainer-example img:not([data-missing])")).to_have_count(3)


def test_newer_progress_is_left_alone_until_a_fresh_start(devices, server):
    device = devices(stored={"progress.training": {"version": 3, "value": "new"}})
    trainee = Trainee(device, server)
    expect(device.page.get_by_text("nothing new is saved")).to_be_visible()
    trainee.go_on()
    trainee.answer()
    assert kept(device, "training") == "new"
    device.page.reload()
    device.button("Start afresh").click()
    device.page.locator("dialog .danger").click()
    expect(device.page.get_by_text("nothing new is saved")).to_have_count(0)
    assert kept(device, "training") == []


@pytest.mark.parametrize("path", ["train", "daily"])
def test_the_cards_follow_the_aids_as_they_are_switched(dated, server, path):
    device = dated(stored={"aids": ["one-colour"]}).open(f"{server.url}/#/illusion/{path}")
    if path == "train":
        device.button("Start training").click()
    pictures = device.page.locator(".coach-mat img")
    assert pictures.first.get_attribute("src").count("%3Cpath") == 1
    device.button("Settings").click()
    device.page.get_by_label("Give each colour a pattern").check()
    expect(device.page.locator(".coach-mat img[src*=texture]")).to_have_count(2)


def lay_daily(device, cards, wrong=()):
    """Places each card rightly, but for the `wrong` ones."""
    for n, card in enumerate(cards[1:], 1):
        laid = sorted(other["share"] for other in cards[:n])
        gap = sum(share < card["share"] for share in laid)
        if n in wrong:
            gap = 0 if gap else n
        if n > 1:
            device.button("Next card").press("Enter")
        if gap != (start := (n + 1) // 2):
            name = f"Less than {laid[gap]}%" if gap < start else f"More than {laid[gap - 1]}%"
            device.button(name).click()
        device.button("Place it here").press("Enter")


@pytest.mark.journey
def test_the_daily_row_is_scored_and_shared_without_a_clipboard(dated, server):
    row = server.http.post("/api/games/illusion/daily").json()
    today = date.fromisoformat(row["date"])
    days = [{"date": str(today - timedelta(n)), "gaps": [0] * 7, "aided": False} for n in (1, 2, 4)]
    device = dated(stored={KEPT: {"version": 1, "sessions": [], "days": days}})
    home = f"http://{HOME_NAMES[0]}:{server.port}/"
    page = device.open(f"{home}#/illusion/daily").page
    assert page.evaluate("navigator.clipboard") is None
    lay_daily(device, row["cards"], wrong={2, 6})
    shares = sorted(card["share"] for card in row["cards"])
    expect(page.locator(".coach-gauge")).to_contain_text([f"{share}%" for share in shares])
    device.button("Share your result").press("Enter")
    expect(device.top).to_contain_text("You have played 3 days in a row.")
    device.button("Challenge a friend").click()
    expect(device.top.get_by_role("status")).to_contain_text("Copied.")
    *lines, link = page.evaluate("getSelection().toString()").splitlines()
    assert link.startswith(f"{home}#/illusion/challenge/1.{today}.")
    assert lines == [
        "Illusion · The daily row",
        f"{today.day} {today:%B %Y} · {row['colour']}",
        "✅❌✅✅✅❌✅",
        "5 of 7 right",
        "The same cards; beat my 5!",
    ]
    assert device.axe() == []


def test_two_devices_get_one_daily_row_and_a_reload_gives_no_second_try(dated, server):
    one, other = (dated().open(f"{server.url}/#/illusion/daily") for _ in range(2))
    fronts = [d.page.locator(".coach-row img").last.get_attribute("src") for d in (one, other)]
    assert fronts[0] == fronts[1]
    expect(one.page.locator("li.current")).not_to_contain_text("%")
    one.button("Place it here").dblclick()
    expect(one.button("Next card")).to_be_visible()
    one.page.reload()
    expect(one.page.locator(".coach-row li")).to_have_count(3)

    # A gap keeps the focus as the card passes it.
    other.page.locator(".daily-gap.before").press("Enter")
    expect(other.page.locator(".daily-gap.after")).to_be_focused()
    other.page.keyboard.press("Enter")
    expect(other.page.locator(".daily-gap.before")).to_be_focused()


@pytest.mark.parametrize("told", [True, False], ids=["told of the other", "asleep"])
def test_a_second_tab_scores_no_daily_card_that_it_has_not_shown(dated, server, told):
    device = dated()
    if not told:
        device.page.add_init_script(
            "addEventListener('storage', (e) => e.stopImmediatePropagation())"
        )
    stale = device.open(f"{server.url}/#/illusion/daily").page
    stale.locator(".coach-row").wait_for()
    other = device.context.new_page()
    other.goto(stale.url)
    other.get_by_role("button", name="Place it here").click()

    if not told:
        device.button("Place it here").click()

    expect(stale.locator(".coach-row li")).to_have_count(3)
    expect(stale.locator("li.current")).not_to_contain_text("%")
    assert len(kept(device, "daily")[0]["gaps"]) == 1


def test_the_daily_row_turns_at_the_players_own_midnight(devices, server):
    in_utc = date.fromisoformat(server.http.post("/api/games/illusion/daily").json()["date"])
    local, zone = in_utc - timedelta(1), "America/Los_Angeles"
    done = {"date": str(local), "gaps": [0] * 7, "aided": False}
    device = devices(stored={KEPT: {**VERSION_1, "days": [done]}}, timezone_id=zone)
    device.page.clock.install(time=datetime.combine(local, time(21, 30), ZoneInfo(zone)))
    page = device.open(f"{server.url}/#/illusion/daily").page
    expect(page.locator(".daily h2")).to_contain_text(f" {local.day} {local:%B}")
    expect(page.locator(".coach-status")).to_contain_text("A new row comes tomorrow.")

    page.clock.fast_forward("03:00:00")
    device.button("Play today's row").click()

    expect(page.locator(".daily h2")).to_contain_text(f" {in_utc.day} {in_utc:%B}")
    expect(page.locator(".coach-row li")).to_have_count(2)


def test_every_card_of_a_finished_daily_row_is_in_sight_or_counted(dated, server):
    today = server.http.post("/api/games/illusion/daily").json()["date"]
    done = {**VERSION_1, "days": [{"date": today, "gaps": [0] * 7, "aided": False}]}
    device = dated((390, 664), locale="da", stored={KEPT: done})
    page = device.open(f"{server.url}/#/illusion/daily").page
    for at in range(8):
        expect(page.locator(".coach-row .ill-card").nth(at)).to_be_in_viewport(ratio=0.99)
    assert unreadable_in_open_row(page) == []


@pytest.mark.parametrize(
    ("sizes", "locale", "text"), [((TV, TABLET, PHONE), "da", 100), ((PHONE,), "nb", 200)]
)
def test_every_screen_fits_and_axe_finds_nothing(dated, server, sizes, locale, text):
    today = server.http.post("/api/games/illusion/daily").json()["date"]
    all_but_one = {"date": today, "gaps": [0] * 6, "aided": False}
    device = dated(locale=locale, text=text, stored={KEPT: {**VERSION_1, "days": [all_but_one]}})

    def check(may_scroll=text > 100):
        for size in sizes:
            resize(device.page, size)
            across, down = device.page.evaluate(FITS)
            assert across, size
            assert down or may_scroll, size
        assert device.axe() == []

    trainee = Trainee(device, server)
    check(may_scroll=True)
    trainee.go_on()
    trainee.answer(right=False)
    check()
    device.page.goto(f"{server.url}/#/illusion/daily")
    expect(device.page.locator(".daily .coach-row li")).to_have_count(8)
    check()


def test_field_71_a_row_goes_on_after_a_reload_at_midnight_and_no_such_day_is_told(dated, server):
    today = date.fromisoformat(server.http.post("/api/games/illusion/daily").json()["date"])
    six = {"date": str(today), "common": True, "gaps": [0] * 6, "aided": False}
    device = dated(stored={"progress.daily": {"version": 2, "value": [six]}})
    device.page.clock.set_system_time(datetime.combine(today + timedelta(1), time(0, 1), UTC))
    page = device.open(f"{server.url}/#/illusion/daily").page
    device.button("Place it here").click()
    expect(page.locator(".coach-status")).to_contain_text("A new row is ready.")
    page.goto(f"{server.url}/#/illusion/daily/2026-02-31")
    expect(page.locator("main")).to_contain_text("The calendar has no such day.")
    page.get_by_role("link", name="Front page").click()
    expect(page.locator(".today-streak")).to_have_text("1 day in a row")


def test_a_day_of_the_last_release_goes_on_with_its_own_cards_and_makes_no_link(dated, server):
    row = server.http.post("/api/games/illusion/daily", json={"stock": True}).json()
    six = {"date": row["date"], "gaps": [0] * 6, "aided": False}
    device = dated(stored={KEPT: {**VERSION_1, "days": [six]}})
    page = device.open(f"{server.url}/#/illusion/daily").page
    device.button("Place it here").click()
    shares = sorted(card["share"] for card in row["cards"])
    expect(page.locator(".coach-gauge")).to_contain_text([f"{share}%" for share in shares])
    device.button("Share your result").click()
    expect(page.locator(".daily-text")).to_contain_text(" of 7 right")
    expect(page.locator(".daily-text")).not_to_contain_text("http")
