"""A challenge, from one friend to another and back."""

import pytest
from playwright.sync_api import expect

from tests.browser.illusion.test_training import FITS, lay_daily

SHARE_SHEET = "navigator.share = async ({ text }) => { window.shared = text; }"


def share(device, name, button):
    """What follows the host in the link that the device's share sheet gets."""
    device.top.get_by_label("Your name").fill(name)
    device.button(button).click()
    return device.page.evaluate("window.shared").split("#")[1]


@pytest.mark.journey
def test_two_friends_on_two_hosts_play_the_same_cards_and_compare(servers, devices):
    own_host, other_host = servers(), servers(seed=2)
    ada, bo = devices(), devices()
    for device in (ada, bo):
        device.context.add_init_script(SHARE_SHEET)
    ada.open(f"{own_host.url}/#/illusion").page.get_by_role("link", name="Challenge").click()
    ada.button("Lay a fresh row").click()
    ada.button("Place it here").wait_for()
    asked = {"row": int(ada.page.url.split("/")[-1])}
    cards = own_host.http.post("/api/games/illusion/challenge", json=asked).json()["cards"]
    lay_daily(ada, cards, wrong={3})
    ada.button("Share your result").click()
    expect(ada.top).to_contain_text("This link opens only on this computer.")
    link = share(ada, "<i>Ada</i>", "Challenge a friend")
    assert "The same cards; beat my 6!" in ada.page.evaluate("window.shared")

    bo.open(f"{other_host.url}/#{link[:-3]}")
    expect(bo.page.locator("main")).to_contain_text("This link has been cut short or changed.")
    bo.open(f"{other_host.url}/#{link}")
    expect(bo.page.locator(".coach-status")).to_contain_text("<i>Ada</i> got 6 of 7. Your turn!")
    lay_daily(bo, cards, wrong={1, 7})
    bo.button("Compare").click()
    expect(bo.top.locator("h3")).to_have_text("<i>Ada</i> wins, 6 to 5.")
    marks = bo.top.locator(".daily-standings td [role=img]")
    labels = marks.evaluate_all("(all) => all.map((mark) => mark.ariaLabel[0]).join('')")
    assert (labels[:7], labels[7:]) == ("RRWRRRR", "WRRRRRW")
    assert bo.axe() == []
    back = share(bo, "Bo", "Send yours back")

    for opened in (link, back, back):
        ada.page.goto("about:blank")
        ada.open(f"{own_host.url}/#{opened}")
    expect(ada.page.locator(".coach-status")).to_contain_text("You beat Bo, 6 to 5!")
    ada.button("Compare").click()
    ada.top.get_by_role("link", name="More challenges").click()
    expect(ada.page.locator(".daily-rows li")).to_contain_text(["6 of 7 right · 2 players"])
    assert ada.axe() == []


def test_a_class_is_ranked_by_the_links_that_its_teacher_has_opened(server, devices):
    cards = server.http.post("/api/games/illusion/challenge", json={"row": 7}).json()["cards"]
    right = [sum(o["share"] < cards[n]["share"] for o in cards[:n]) for n in range(1, 8)]
    pupils = [
        {"row": 7, "tag": f"p{n:03}", "name": "Emil" * 10, "aided": False, "opened": n}
        | {"gaps": [int(not gap) if at < n % 3 else gap for at, gap in enumerate(right)]}
        for n in range(30)
    ]
    own = {"date": "2027-01-01", "set": 7, "common": True, "gaps": right, "aided": False}
    parts = {"challenges": pupils, "daily": [own]}
    stored = {f"progress.{name}": {"version": 2, "value": value} for name, value in parts.items()}
    teacher = devices(text=200, stored=stored).open(f"{server.url}/#/illusion/row/7")
    teacher.button("Compare").click()
    places = teacher.top.locator(".daily-standings tbody th")
    expect(places).to_have_count(31)
    firsts = [text.split(".")[0].strip() for text in places.all_inner_texts()]
    assert firsts == ["1"] * 11 + ["12"] * 10 + ["22"] * 10
    assert teacher.page.evaluate(FITS)[0]
    assert teacher.top.evaluate("(it) => it.scrollWidth <= it.clientWidth")
