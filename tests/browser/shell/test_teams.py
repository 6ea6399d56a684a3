"""Teams, latecomers, and a whole class."""

import pytest
from playwright.sync_api import expect

from tests.browser.shell.steps import comes_true, from_menu, names, open_seat, winner


def teams(client):
    seats = client.view()["seats"]
    return [[one["name"] for one in seat.get("members", [seat])] for seat in seats]


def join_in(device, name, way):
    device.button("Join in").click()
    device.top.get_by_label("Your name").fill(name)
    device.button(way).click()


@pytest.mark.journey
def test_a_stranger_asks_to_join_in_mid_game_and_hears_the_answer(server, devices):
    host, guest = server.seat()
    holder, late = devices().at(guest), devices().at(host.join())
    notice = late.page.locator(".notice")
    join_in(late, "Cy", "Play with Bo 1 person")
    expect(notice).to_contain_text("Cy plays with Bo once let in")
    expect(holder.page.locator(".notice")).to_contain_text("Cy asks to play with Bo.")
    holder.button("Refuse").click()
    expect(notice).to_contain_text("Bo did not let Cy into the team.")
    late.button("Close").click()
    join_in(late, "Cy", "Play with Bo 1 person")
    holder.button("Let in").click()
    expect(late.page.get_by_role("alert")).to_have_text("You now play with Bo.")
    expect(notice).to_have_count(0)
    assert teams(host) == [["Ada"], ["Bo", "Cy"]]

    from_menu(late, "Players")
    open_seat(late, "Bo & Cy")
    late.button("Cy").click()
    late.button("Leave").click()
    comes_true(late, lambda: teams(host) == [["Ada"], ["Bo"]])


def test_latecomers_sign_up_without_taking_the_winners_screen(server, devices):
    host, _ = server.seat("svineheld")
    host.join().do("wait-for-seat", name="Rude")
    server.finish(host)
    laptop, late = devices().at(host), devices().at(host.join())
    join_in(late, "Cy", "Join the next game")
    expect(late.page.locator(".notice")).to_contain_text("Cy is in the next game.")
    expect(laptop.page.locator(".notice")).to_contain_text("Waiting: Rude and Cy")
    expect(winner(laptop)).to_be_visible()

    laptop.button("Players").click()
    laptop.button("Rude").click()
    laptop.button("Remove from the table").click()
    expect(laptop.page.locator(".notice")).to_contain_text("Waiting: Cy")
    host.do("start")
    assert names(host) == ["Ada", "Bo", "Cy"]

    expect(laptop.page.locator("dialog")).to_have_count(0)
    from_menu(laptop, "Players")
    open_seat(laptop, "Cy")
    laptop.button("Remove the name").click()
    expect(laptop.top).to_contain_text("A number stands in its place")
    laptop.button("Remove the name").click()
    expect(late.page.get_by_role("alert")).to_contain_text("Ada has changed your name")


def test_a_class_is_dealt_into_teams_for_a_smaller_game_and_back(server, devices):
    host, _ = server.seat("svineheld")
    server.finish(host)
    host.do("configure", game="illusion-together")
    for number in range(9):
        host.join().do("sit", name=f"Pupil {number}")
    host.do("configure", game="illusion")
    phone = devices().at(host)
    expect(phone.page.locator(".start-bar")).to_contain_text("This game has 5 seats.")
    phone.button("Deal into teams").click()
    phone.button("4 teams").click()
    expect(phone.top).to_contain_text("Tonight's wins go with the old seats.")
    phone.button("4 teams").click()
    expect(phone.page.locator("dialog")).to_have_count(0)
    assert [len(team) for team in teams(host)] == [3, 3, 3, 2]

    host.do("configure", game="illusion-together")
    phone.button("A seat for each").click()
    phone.page.get_by_role("dialog").wait_for()
    phone.button("A seat for each").click()
    comes_true(phone, lambda: len(names(host)) == 11)


def test_a_winner_is_asked_before_she_leaves_her_seat_for_a_team(server, devices):
    host, bo = server.seat("svineheld")
    server.finish(host, winners=[1])
    host.do("end-game")
    phone = devices().at(bo)
    open_seat(phone, "Ada")
    phone.button("Join a team").click()
    phone.page.get_by_role("dialog", name="Join in").get_by_label("Your name").fill("Bo")
    phone.button("Play with Ada 1 person").click()
    expect(phone.top).to_contain_text("Bo has 1 win tonight")
    phone.button("Join a team").click()
    comes_true(phone, lambda: teams(host) == [["Ada", "Bo"]])
