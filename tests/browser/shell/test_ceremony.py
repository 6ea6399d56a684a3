"""The end of a game and of a match, and what reaches a device between its turns."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.devices import PHONE, TV
from tests.browser.shell.steps import (
    close_dialog,
    finish,
    from_menu,
    from_result,
    open_menu,
    stop_clock,
    winner,
)

FLAWS = Path(__file__).with_name("flaws.js").read_text(encoding="utf-8")
COUNT_BUZZES = "window.buzzes = 0; navigator.vibrate = () => ++window.buzzes"


def test_a_turn_marks_the_tab_and_buzzes_once_unless_that_is_off(server, devices):
    ada, bo = server.seat("illusion")
    phone = devices(has_touch=True, stored={"hints": False})
    phone.context.add_init_script(COUNT_BUZZES)
    page = phone.at(bo).page
    icon = page.locator("link[rel=icon]")
    usual = icon.get_attribute("href")
    expect(page).to_have_title("Illusion · Spillebord")
    from_menu(phone, "Settings · English")
    ada.move(type="place")
    expect(page).to_have_title("▶ It's your turn! · Illusion · Spillebord")
    expect(icon).not_to_have_attribute("href", usual)
    ada.do("lock", locked=True)
    expect(page.locator(".code-button .icon")).to_be_attached()
    assert page.evaluate("buzzes") == 1

    page.get_by_label("Buzz on my turn").uncheck()
    bo.move(type="place")
    expect(icon).to_have_attribute("href", usual)
    ada.move(type="place")
    expect(page).to_have_title(re.compile("your turn"))
    assert page.evaluate("buzzes") == 1
    close_dialog(phone)
    page.get_by_role("link", name="Front page").click()
    expect(page).to_have_title("Spillebord")


def test_a_reaction_reaches_every_screen_that_wants_it_and_covers_no_card(server, devices):
    ada, bo = server.seat("illusion")
    host, phone = (devices(stored={"hints": False}) for _ in range(2))
    host.page.clock.install()
    host.at(ada)
    phone.at(bo).button("React").click()
    assert [*phone.axe(), *phone.page.evaluate(FLAWS)] == []
    stop_clock(host)
    phone.button("Wow!").click()
    expect(phone.button("React")).to_be_focused()
    shown = host.page.locator(".reactions-shown p")
    expect(shown).to_have_text(["Bo"])
    expect(host.page.locator("h1")).to_have_css("opacity", "0")
    box = shown.bounding_box()
    assert box["y"] + box["height"] <= host.page.locator("main").bounding_box()["y"]
    host.page.clock.run_for(4000)
    expect(host.page.get_by_role("log")).to_contain_text("Bo: Wow!")
    expect(shown).to_have_count(0)
    host.page.clock.resume()

    from_menu(host, "Settings · English")
    host.page.get_by_label("Reactions", exact=True).uncheck()
    expect(host.page.locator("table-reactions > *")).to_have_count(0)
    expect(phone.button("React")).to_be_visible()
    close_dialog(host)
    open_menu(host).page.get_by_label("Allow reactions at this table").uncheck()
    expect(phone.button("React")).to_have_count(0)


def place_of_seat_0(result):
    return 1 + sum(score > result["scores"][0] for score in result["scores"])


def ends_with_seat_0_far_behind(seen):
    return seen["result"] and place_of_seat_0(seen["result"]) > 5


def test_a_class_sees_the_best_few_and_its_own_place_and_the_host_saves_all(server, devices):
    names = ["Bedstemor Ingeborg-Marie", "W" * 24]
    clients = server.seat("illusion-together", names, ["normal"] * 38, options={"rounds": 1})
    result = server.skip_to(clients[0], ends_with_seat_0_far_behind)["result"]
    phone = devices(PHONE, locale="da-DK", stored={"language": "en"}).at(clients[0])
    tv = devices(TV, locale="nb").at(clients[0].join())
    for device, cards in ((phone, 4), (tv, 5)):
        expect(winner(device).locator(".standings > li:has(.award)")).to_have_count(cards)
        assert [*device.axe(), *device.page.evaluate(FLAWS)] == []
    assert tv.page.locator(".ceremony").evaluate("e => e.scrollHeight <= e.clientHeight")
    expect(phone.page.locator(".own .standing-place")).to_have_text(str(place_of_seat_0(result)))
    phone.button("All places").click()
    expect(phone.top.locator(".award")).to_have_count(40)
    close_dialog(phone)

    with phone.page.expect_download() as saved:
        from_result(phone, "Save the results")
    rows = Path(saved.value.path()).read_text(encoding="utf-8-sig").splitlines()
    assert len(rows) == 41
    assert all(";" in row for row in rows)
    close_dialog(phone)
    phone.button("Play Svineheld").click()
    expect(phone.page.locator("table-lobby")).to_be_visible()
    phone.open(server.url)
    expect(phone.page.locator(".your-tables small")).to_contain_text("and 36 more")


def test_a_match_is_in_sight_until_it_is_won_also_when_no_awards_come(server, devices):
    clients = ada, _ = server.seat("illusion", start=False)
    ada.do("set-match", first_to=2)
    phone = devices()
    phone.expect_errors("/awards")
    phone.page.route("**/awards*", lambda route: route.abort())
    standing = phone.at(ada).page.get_by_role("list", name="First to 2 wins")
    expect(standing.get_by_role("img", name="0 of 2 wins")).to_have_count(2)
    ada.do("start")
    finish(phone, server, clients, winners=[1])
    expect(winner(phone)).to_contain_text(re.compile("First to 2 wins · 1.+0 to Bo"))
    phone.button("Next game").click()
    expect(phone.page.locator(".winner")).to_have_count(0)
    expect(standing.locator("li", has_text="Bo").get_by_label("1 of 2 wins")).to_be_in_viewport()

    finish(phone, server, clients, winners=[1])
    expect(winner(phone).locator("h2")).to_have_text("Bo wins the match!")
    assert [*phone.axe(), *phone.page.evaluate(FLAWS)] == []
    phone.button("New match").click()
    expect(standing.get_by_role("img", name="0 of 2 wins")).to_have_count(2)
