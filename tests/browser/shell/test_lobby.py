import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, TV
from tests.browser.shell.steps import (
    REFUSED,
    board,
    catch_up,
    choose,
    choose_match,
    close_dialog,
    comes_true,
    finish,
    from_menu,
    names,
    open_choice,
    open_seat,
    sit,
    winner,
)
from tests.browser.shell.wire import Wire


@pytest.mark.journey
def test_the_host_seats_renames_reorders_and_removes(server, devices):
    host = server.open_table()
    tablet = devices(LAPTOP).at(host)
    sit(tablet, "Ada")
    sit(tablet, "Bo")
    choose(tablet, "Bots", "Easy")
    tablet.button("Add a bot").click()
    open_seat(tablet, "Bo")
    tablet.page.get_by_role("checkbox", name="A young child").check()
    tablet.button("Earlier").click()
    expect(tablet.top).to_contain_text("Order of play: Bo, Ada and Pixel")
    tablet.page.get_by_label("Name", exact=True).fill("Bodil")
    tablet.button("Rename").click()
    expect(tablet.page.locator("dialog")).to_have_count(0)
    open_seat(tablet, "Ada")
    tablet.button("Remove the seat").click()
    comes_true(tablet, lambda: names(host) == ["Bodil", "Pixel"])
    child, bot = host.view()["seats"]
    assert (child["helper"], bot["bot"]) == (True, "easy")


def test_second_taps_seat_nobody_twice(server, devices):
    host = server.open_table()
    phone = devices()
    wire = Wire(phone)
    phone.at(host).button("Sit down").click()
    expect(phone.page.get_by_label("Someone else on this device")).to_be_visible()
    phone.button("Sit down").click()
    start = phone.page.locator(".start-bar button")
    wire.hold()
    start.click()
    comes_true(phone, lambda: len(names(host)) == 2)
    start.click()
    wire.release()
    expect(board(phone)).to_be_visible()
    assert names(host) == ["Player 1", "Pixel", "Turbo"]


def test_the_rulebooks_question_picks_who_starts(server, devices):
    host, *_ = server.seat(names=("Ada", "Bo", "Cy", "Di", "Eli"), start=False)
    phone = devices().at(host)
    expect(open_choice(phone, "Who starts").top).to_contain_text("most colourful")
    phone.button("Di").click()
    expect(phone.button("Who starts?: Di")).to_be_visible()
    phone.button("Start the game").click()
    expect(board(phone)).to_be_visible()
    assert host.view()["game"]["on_turn"] == 3


def test_the_start_bar_says_whether_the_name_in_the_field_plays(server, devices):
    host = server.open_table()
    for name in ("Ada", "Bo"):
        host.join().do("sit", name=name)
    laptop = devices(stored={"name": "Cy"}).at(host)
    field, bar = laptop.page.get_by_label("Your name"), laptop.page.locator(".start-bar")
    expect(bar).to_have_text("Cy plays too. Sit down and start")
    field.fill("")
    expect(bar).to_have_text("This screen has no seat, and will only show the game. Start the game")
    field.fill("Di")
    expect(bar).to_have_text("Di plays too. Sit down and start")
    laptop.page.reload()
    laptop.button("Sit down and start").click()
    expect(board(laptop)).to_be_visible()
    assert names(host) == ["Ada", "Bo", "Cy"]


def test_guests_see_the_game_that_the_host_picks(server, devices):
    host, guest = server.seat(start=False)
    phone = devices().at(guest)
    phone.page.get_by_label("Someone else on this device").fill("half a na")
    host.do("configure", game="svineheld")
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Svineheld")
    expect(phone.page.locator(".choice-line")).to_contain_text("smallest ears")
    expect(phone.page.locator(".choice-line button")).to_have_count(0)
    expect(phone.page.get_by_label("Someone else on this device")).to_have_value("half a na")
    expect(phone.page.locator(".start-bar button")).to_have_count(0)


@pytest.mark.journey
def test_a_new_phone_knocks_at_a_locked_table_and_the_host_answers(server, devices):
    host = server.open_table()
    laptop = devices(LAPTOP).at(host)
    laptop.page.get_by_label("Lock the table").check()
    expect(laptop.page.get_by_text("A new phone can knock")).to_be_visible()
    phone = devices().open(f"{server.url}/t/{host.code}")
    phone.expect_errors(REFUSED)
    expect(phone.page.get_by_text("The host has locked this table.")).to_be_visible()
    phone.page.get_by_label("Your name").fill("Bo")
    phone.button("Knock").click()
    expect(phone.page.get_by_text("You have knocked.")).to_be_visible()
    expect(laptop.page.locator(".notice")).to_contain_text("1 person is knocking.")
    laptop.button("See who").click()
    expect(laptop.top).to_contain_text("Bo")
    laptop.button("Refuse").click()
    expect(phone.page.get_by_text("The host did not let you in.")).to_be_visible()

    # The host is showing the QR code when the next knock comes.
    laptop.page.locator(".code-button").click()
    laptop.page.get_by_role("dialog").wait_for()
    other = devices().open(f"{server.url}/t/{host.code}")
    other.expect_errors(REFUSED)
    other.page.get_by_label("Your name").fill("Cy")
    other.button("Knock").click()
    laptop.button("Let in").click()
    other.button("Sit down").click()
    comes_true(other, lambda: names(host) == ["Cy"])


def test_a_child_picks_her_badge_and_its_colour_from_pictures(server, devices):
    host, guest = server.seat(start=False)
    phone = devices().at(guest)
    open_seat(phone, "Bo")
    # The first star is Ada's.
    for picture, badge in (("Heart", 3), ("Colour 2", 13), ("Star", 10)):
        phone.button(picture).click()
        expect(phone.button(picture)).to_have_attribute("aria-pressed", "true")
        assert host.view()["seats"][1]["badge"] == badge


@pytest.mark.journey
def test_a_tv_gives_a_phone_the_controls_and_can_move_them(server, devices):
    host = server.open_table()
    tv, phone = devices(TV, stored={"tv": host.code}).at(host), devices().at(host.join())
    sit(phone, "Ada")
    bo = host.join()
    bo.do("sit", name="Bo")
    choose_match(phone, "First to two wins")
    expect(tv.button("Options: 3 arrows · First to two wins")).to_be_visible()

    tv.button("Ada has the controls").click()
    tv.page.get_by_role("dialog").get_by_role("button", name="Bo").click()
    expect(phone.page.locator(".start-bar")).to_have_text("Bo starts the game.")
    bo.do("leave", name="Bo")
    phone.button("Play against bots").click()
    expect(board(tv)).to_be_visible()
    assert host.view()["table"]["match"]["first_to"] == 2


def test_a_teachers_tv_keeps_the_controls_also_in_the_next_game(server, devices):
    host = server.open_table("illusion-together")
    host.join().do("sit", name="Ada")
    tv = devices(TV, stored={"tv": host.code}).at(host)
    choose(tv, "Game", "Svineheld")
    choose_match(tv, "First to three wins")
    expect(tv.button("Give a phone the controls")).to_be_visible()
    assert "controls" not in host.view()["table"]


def test_a_tv_takes_no_seat_and_shows_the_qr_code_in_play(server, devices):
    host = server.open_table()
    host.join().do("sit", name="Ada")
    tv = devices(TV).at(host)
    tv.page.get_by_label("Use this screen as the TV").check()
    expect(tv.page.get_by_label("Your name")).to_be_hidden()
    tv.button("Play against bots").click()
    expect(board(tv)).to_be_visible()
    expect(tv.page.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    assert (host.view()["mine"], names(host)) == ([], ["Ada", "Pixel", "Turbo"])


def test_the_table_sees_who_uses_a_colour_aid(server, devices):
    host, guest = server.seat(start=False)
    host.do("set-aids", aids=["patterns"])
    phone = devices().at(guest)
    marks = phone.page.locator(".seat-list").get_by_role("img", name="Uses a colour aid")
    expect(marks).to_have_count(1)
    from_menu(phone, "Settings · English")
    phone.page.get_by_label("pattern").check()
    expect(marks).to_have_count(2)
    assert host.view()["seats"][1]["aids"] == ["patterns"]
    phone.page.get_by_label("pattern").uncheck()
    expect(marks).to_have_count(1)


def test_a_refused_name_is_explained_and_not_lost(server, devices):
    phone = devices().at(server.open_table())
    phone.page.get_by_label("Your name").fill("n" * 41)
    phone.button("Sit down").click()
    expect(phone.page.get_by_role("alert")).to_contain_text("too long")
    expect(phone.page.get_by_label("Your name")).to_have_value("n" * 41)


def test_the_lobby_says_why_no_phone_arrives(server, devices):
    laptop = devices(LAPTOP).at(server.open_table())
    expect(laptop.page.get_by_text("Phones cannot reach this computer yet.")).to_be_visible()
    laptop.button("No phone gets in?").click()
    expect(laptop.page.get_by_role("dialog")).to_contain_text("firewall")
    close_dialog(laptop)
    expect(laptop.button("No phone gets in?")).to_be_focused()


def test_the_loser_of_the_last_seat_is_offered_a_team(server, devices):
    host, *_ = server.seat(names=("Ada", "Bo", "Cy", "Di"), start=False)
    first, second = host.join(), devices()
    wire = Wire(second)
    second.at(host.join())
    # The second device hears nothing of the first until it has asked too.
    catch_up(second, host)
    wire.hold()
    first.do("sit", name="Eli")
    second.page.get_by_label("Your name").fill("Fie")
    second.button("Sit down").click()
    comes_true(second, lambda: wire.sent_of("sit"))
    wire.release()
    expect(second.page.get_by_role("alert")).to_contain_text("share one as a team")
    assert names(host)[4:] == ["Eli"]
    second.button("Join a team").click()
    second.button("Play with Bo 1 person").click()
    expect(second.page.locator(".place.mine")).to_contain_text("Bo & Fie")
    host.do("start")
    host.do("pause")
    second.button("Play on").click()
    comes_true(second, lambda: not host.view()["table"]["paused"])
    expect(second.page.get_by_text("You are watching.")).to_have_count(0)


def test_names_show_as_typed_and_twins_differ(server, devices):
    typed = ["<b>$&{name}</b>", "Søren", "👩‍👩‍👧", "Bo", "Bo"]
    shown = [*typed[:3], "Bo (1)", "Bo (2)"]
    host = server.open_table()
    tablet = devices(LAPTOP).at(host)
    for name in typed:
        sit(tablet, name)
    assert names(host) == typed
    expect(tablet.page.locator(".seat-list .seat-tag")).to_have_text(shown)
    starters = open_choice(tablet, "Who starts").top.locator(".choice-tile")
    expect(starters).to_have_text(["Draw lots", *shown])
    close_dialog(tablet)
    tablet.button("Start the game").click()
    for name in shown:
        expect(board(tablet)).to_contain_text(name)
    finish(tablet, server, [host], winners=[0])
    screen = winner(tablet)
    assert sorted(screen.locator(".seat-tag").all_text_contents()) == sorted(shown)
    expect(screen.get_by_role("heading")).to_have_text(f"{shown[0]} wins!")
    expect(screen.locator("b")).to_have_count(0)
