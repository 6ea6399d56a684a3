"""One table, used by class after class."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import TV
from tests.browser.shell.steps import client_of, from_menu, let_the_absent_be_missed, names


def test_a_class_knocks_and_is_let_in_at_once(server, devices):
    host = server.open_table("illusion-together")
    host.do("lock", locked=True)
    tv = devices(TV).at(host)
    rude, *pupils = (host.join(knock=name) for name in ("Rude", "Ada", "Bo", "Cy"))
    expect(tv.page.locator(".notice")).to_contain_text("4 people are knocking.")
    expect(tv.page.locator("body")).not_to_contain_text("Rude")
    tv.button("See who").click()
    tv.top.locator(".notice", has_text="Rude").get_by_role("button", name="Refuse").click()
    expect(tv.top.locator(".notice")).to_have_count(3)
    assert tv.axe() == []
    tv.button("Let all in").click()
    expect(tv.page.locator("dialog, .notice")).to_have_count(0)
    assert [one.request("GET").status_code for one in (rude, *pupils)] == [403, 200, 200, 200]


@pytest.mark.parametrize("tap", [lambda device, words: device.button(words).click(), from_menu])
def test_one_tap_clears_those_who_are_gone(server, devices, tap):
    host, *_ = server.seat(names=("Ada", "Bo", "Cy"), start=False)
    phone = devices().at(host)
    let_the_absent_be_missed(server)
    tap(phone, "Remove those who are gone")
    expect(phone.page.locator(".seat-list .seat-tag")).to_have_count(1)
    expect(phone.button("Remove those who are gone")).to_have_count(0)
    assert names(host) == ["Ada"]


def test_a_used_up_table_leads_to_a_fresh_one_with_the_same_choices(servers, devices):
    server = servers(events_per_table=30)
    host = server.open_table("illusion-together", settings={"pace": "countdown"})
    host.do("set-match", first_to=3)
    host.do("set-tv", tv=True)
    while not (old := host.view()["table"]).get("used_up"):
        host.do("lock", locked=True)
    tv = devices(TV).at(host)
    expect(tv.button("Play against bots")).to_have_count(0)
    tv.button("Open a fresh table").click()
    expect(tv.button("Play against bots")).to_be_visible()
    fresh = client_of(tv, server).view()
    kept = ("game", "options", "settings", "match", "locked")
    assert [fresh["table"][field] for field in kept] == [old[field] for field in kept]
    assert fresh["tv"]
    assert fresh["table"]["code"] != host.code
