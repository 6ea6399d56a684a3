"""A family of eight round a TV, and a teacher with a class."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.devices import TV
from tests.browser.shell.steps import (
    FAMILY,
    board,
    choose_match,
    close_dialog,
    comes_true,
    from_menu,
    from_result,
    let_the_absent_be_missed,
    open_menu,
    open_options,
    open_seat,
    winner,
)
from tests.browser.svineheld.screen import open_pigs


def test_a_family_of_eight_runs_its_evening_from_one_phone(server, devices):
    tv = server.open_table("svineheld")
    clients = [tv.join() for _ in FAMILY]
    for number, (client, name) in enumerate(zip(clients, FAMILY, strict=True)):
        client.do("sit" if number < 5 else "wait-for-seat", name=name)
    tv.do("give-controls", device=1)
    phone = devices(stored={"hints": False}).at(clients[0])
    phone.button("Deal into teams").click()
    phone.button("3 teams").click()
    places = phone.page.locator(".seat-list.ring .place:has(.seat-tag)")
    expect(places).to_have_count(3)
    assert sorted(re.findall("|".join(FAMILY), " ".join(places.all_inner_texts()))) == sorted(
        FAMILY
    )

    choose_match(phone, "First to three wins")
    phone.button("Start the game").click()
    board(phone).wait_for()
    *first, last = (one["name"] for one in server.finish(tv, winners=[0])["seats"][0]["members"])
    expect(winner(phone).locator("h2")).to_contain_text(f"{', '.join(first)} and {last} win!")
    other = devices().at(clients[1])
    expect(winner(other)).to_contain_text("Mormor picks the next game.")

    from_result(phone, "Back to the lobby")
    open_options(phone).top.get_by_role("radio", name="Act 2").check()
    phone.button("Done").click()
    phone.button("Start the game").click()
    board(phone).wait_for()
    assert tv.view()["game"]["act"] == 2
    expect(phone.page.get_by_role("img", name="1 of 3 wins").first).to_be_in_viewport()
    from_menu(phone, "End the game")
    phone.page.get_by_role("dialog", name="End the game").wait_for()
    phone.button("End the game").click()
    expect(other.page.locator("table-lobby")).to_be_visible()


def test_a_child_in_a_team_picks_its_badge(server, devices):
    host, _ = server.seat(start=False)
    child = host.join()
    child.do("join-team", seat="s2", name="Cy")
    phone = devices().at(child)
    open_seat(phone, "Bo & Cy")
    expect(phone.button("I am Bo")).to_have_count(0)
    phone.button("Fish").click()
    comes_true(phone, lambda: host.view()["seats"][1]["badge"] == 5)


def test_a_team_is_one_in_a_sentence(server, devices):
    host = server.open_table("svineheld")
    ada, bo = host.join(), host.join()
    for client, seat, names in ((ada, "s1", ("Ada", "Cy")), (bo, "s2", ("Bo", "Di"))):
        client.do("sit", name=names[0])
        client.do("join-team", seat=seat, name=names[1])
    host.do("start", starter=0)
    open_pigs(ada, bo)
    with ada.live() as socket:
        socket.next("view")
        let_the_absent_be_missed(server)
        for locale, spins, away in (
            ("en", "Team Ada & Cy spins next", "Team Bo & Di is away."),
            ("da", "Hold Ada & Cy skal snurre", "Hold Bo & Di er væk."),
            ("nb", "Lag Ada & Cy skal snurre", "Lag Bo & Di er borte."),
        ):
            tv = devices(TV, locale=locale).at(host)
            expect(board(tv)).to_contain_text(spins)
            expect(tv.page.locator(".notice")).to_contain_text(away)


def test_a_teacher_sets_the_pace_removes_a_name_and_saves_the_results(server, devices):
    host = server.open_table("illusion-together")
    tv = devices(TV, stored={"hints": False}).at(host)
    pupils = [host.join() for _ in range(8)]
    for number, pupil in enumerate(pupils):
        pupil.do("sit", name=f"Pupil {number}" if number else "Rude")
        if number == 2:
            expect(tv.page.locator(".place.free")).to_have_text(["Room for 40"])
    expect(tv.page.locator(".head-count")).to_have_text("8 people")
    expect(tv.page.locator(".place.free")).to_have_count(0)
    last = devices().at(pupils[-1]).page
    expect(last.locator(".place").first).to_contain_text("Pupil 7")
    last.close()

    open_seat(tv, "Rude")
    tv.button("Remove the name").click()
    expect(tv.top).to_contain_text("A number stands in its place")
    tv.button("Remove the name").click()
    expect(tv.page.locator(".seat-list")).not_to_contain_text("Rude")

    form = open_options(tv).top
    form.get_by_label("How long do you want to play?").select_option("1")
    form.get_by_role("radio", name="Countdown").check()
    form.get_by_label("Time for each card").select_option("45")
    chosen = {"pace": "countdown", "seconds": 45}
    comes_true(tv, lambda: chosen.items() <= host.view()["table"]["settings"].items())
    form.get_by_role("radio", name="Automatic").check()
    close_dialog(tv)
    choose_match(tv, "First to two wins")
    standing = tv.page.locator(".match-standing li")
    expect(standing).to_have_text(["First to 2 wins"])

    tv.button("Start the game").click()
    board(tv).wait_for()
    # The game's pictures go with it, and the board may still be fetching them.
    tv.page.goto("about:blank")
    winners = server.finish(host)["result"]["winners"]
    host.do("end-game")
    tv.open(f"{server.url}/t/{host.code}")
    expect(standing).to_have_count(min(len(winners), 5))
    open_menu(tv)
    with tv.page.expect_download() as saved:
        tv.button("Save the results").click()
    sheet = Path(saved.value.path()).read_text(encoding="utf-8-sig")
    assert (len(sheet.splitlines()), "Pupil 7" in sheet, "Rude" in sheet) == (9, True, False)
