import pytest
from playwright.sync_api import expect

from tests.browser.devices import HOME_NAMES
from tests.browser.shell.steps import (
    REFUSED,
    board,
    client_of,
    comes_true,
    from_menu,
    let_the_absent_be_missed,
    open_menu,
    open_seat,
    sit,
)


def ask_for_seat(device, name):
    device.button("Join in").click()
    device.button("I already have a seat").click()
    device.page.get_by_role("dialog", name="Players").wait_for()
    open_seat(device, name)
    device.button(f"I am {name}").click()
    expect(device.page.locator(".notice")).to_contain_text("Ask the host")


def manage_seat(device, name, deed):
    from_menu(device, "Players")
    device.page.get_by_role("dialog", name="Players").wait_for()
    open_seat(device, name)
    device.button(deed).click()
    expect(device.page.locator("dialog")).to_have_count(0)


def rescue(device, code):
    device.page.get_by_label("Rescue code", exact=True).fill(code)
    device.button("Become host").click()


@pytest.mark.journey
def test_anyone_seated_pauses_and_resumes(server, devices):
    host, guest = server.seat()
    phone, watcher = devices().at(guest), devices().at(host.join())
    from_menu(phone, "Pause")
    for device in (phone, watcher):
        expect(device.page.get_by_role("heading", name="The game is paused")).to_be_visible()
    expect(watcher.button("Play on")).to_have_count(0)
    phone.button("Play on").click()
    expect(watcher.page.locator(".overlay")).to_have_count(0)
    assert host.view()["moves"]


def test_the_host_ends_a_game_only_after_being_asked(server, devices):
    host, _ = server.seat()
    phone = devices().at(host)
    from_menu(phone, "End the game")
    phone.button("Cancel").click()
    assert host.view()["game"]
    phone.button("End the game").click()
    phone.page.locator("button.danger").click()
    expect(phone.button("Start the game")).to_be_visible()


def test_the_host_gives_a_seat_to_a_device_or_a_bot_and_passes_on_the_role(server, devices):
    host, bo, cy = server.seat(names=("Ada", "Bo", "Cy"))
    laptop = devices().at(host)
    manage_seat(laptop, "Cy", "Bo")
    assert (bo.view()["mine"], cy.view()["mine"]) == ([1, 2], [])
    manage_seat(laptop, "Cy", "Move to this device")
    assert host.view()["mine"] == [0, 2]
    manage_seat(laptop, "Bo", "Let a bot play")
    assert host.view()["seats"][1]["minded"]
    manage_seat(laptop, "Bo", "Make host")
    assert bo.view()["table"]["host"] == bo.view()["device"]


@pytest.mark.journey
def test_a_borrowed_phones_claim_is_withdrawn_refused_and_at_last_granted(server, devices):
    host, _ = server.seat()
    laptop, borrowed = devices().at(host), devices().open(f"{server.url}/t/{host.code}")
    notice = borrowed.page.locator(".notice")
    ask_for_seat(borrowed, "Bo")
    borrowed.button("Cancel").click()
    expect(notice).to_contain_text("You are watching.")
    assert not host.view()["table"]["claims"]

    ask_for_seat(borrowed, "Bo")
    laptop.button("Refuse").click()
    expect(notice).to_contain_text("Ada did not give you the seat of Bo.")
    borrowed.button("Close").click()
    expect(notice).to_contain_text("You are watching.")

    ask_for_seat(borrowed, "Bo")
    expect(laptop.page.locator(".notice")).to_contain_text("Guest 3 asks for the seat of Bo")
    laptop.button("Hand over").click()
    expect(borrowed.page.get_by_role("alert")).to_have_text("This device now plays for Bo.")
    assert client_of(borrowed, server).view()["mine"] == [1]


def test_a_player_comes_back_to_her_seat_and_takes_over_from_a_host_who_has_left(server, devices):
    host, guest = server.seat()
    host.do("mind-seat", seat="s2")
    phone = devices().at(guest)
    phone.button("I'm back").click()
    comes_true(phone, lambda: "minded" not in guest.view()["seats"][1])

    let_the_absent_be_missed(server)
    phone.button("Take over as host").click()
    phone.button("Let a bot play").click()
    comes_true(phone, lambda: guest.view()["seats"][0].get("minded"))
    view = guest.view()
    assert view["table"]["host"] == view["device"]


@pytest.mark.journey
def test_the_rescue_code_brings_a_table_to_a_new_address(server, devices):
    host, _ = server.seat("svineheld")
    host.do("lock", locked=True)
    laptop = devices().open(f"http://{HOME_NAMES[1]}:{server.port}/t/{host.code}")
    laptop.expect_errors(REFUSED)
    laptop.button("Use the rescue code").click()
    rescue(laptop, "wrong")
    expect(laptop.page.get_by_role("alert")).to_have_text("That rescue code is wrong or used.")
    rescue(laptop, server.rescue_code.lower())
    expect(board(laptop)).to_be_visible()
    manage_seat(laptop, "Ada", "Move to this device")
    open_menu(laptop).page.get_by_label("Lock the table").uncheck()
    laptop.button("Close").click()
    comes_true(laptop, lambda: not host.view()["table"]["locked"])
    assert client_of(laptop, server).view()["mine"] == [0]


def test_a_seated_device_keeps_its_seat_through_a_rescue(server, devices):
    _, guest = server.seat(start=False)
    phone = devices().at(guest)
    from_menu(phone, "Use the rescue code")
    rescue(phone, server.rescue_code)
    expect(phone.page.locator(".place.mine", has_text="Bo")).to_contain_text("You · Host")
    assert client_of(phone, server).key == guest.key


def test_the_only_player_gets_her_seat_back_on_another_phone_in_three_taps(server, devices):
    (dead_phone,) = server.seat(names=("Ada",), bots=("easy",))
    let_the_absent_be_missed(server)
    spare = devices().open(f"{server.url}/t/{dead_phone.code}")
    spare.button("I am Ada").click()
    spare.button("Use the rescue code").click()
    spare.page.get_by_label("Rescue code", exact=True).fill(server.rescue_code)
    spare.button("Take the seat").click()
    expect(board(spare)).to_contain_text("Your turn")
    view = client_of(spare, server).view()
    assert (view["mine"], view["table"]["host"], view["table"]["claims"]) == ([0], 1, [])


def test_whoever_loses_a_seat_a_role_or_a_game_is_told_unless_they_did_it(server, devices):
    ada, bo, cy = server.seat(names=("Ada", "Bo", "Cy"))
    phone = devices().at(bo)
    notice, toast = phone.page.locator(".notice"), phone.page.get_by_role("alert")
    ada.do("pass-host", device=1)
    expect(toast).to_have_text("Ada has made you the host.")
    cy.join(rescue=server.rescue_code, key=ada.key)
    expect(notice).to_contain_text("Another device is now the host.")
    ada.do("rename", seat="s2", name="Bob")
    expect(toast).to_have_text("Ada has changed your name to Bob.")
    ada.do("hand-over", seat="s2", device=2)
    expect(notice).to_contain_text("Ada has moved Bob to another device.")
    ada.do("end-game")
    expect(notice).to_contain_text("Ada has ended the game.")
    sit(phone, "Di")
    expect(notice).to_have_count(0)
    open_seat(phone, "Di")
    phone.button("Remove the seat").click()
    expect(phone.page.locator("dialog")).to_have_count(0)
    expect(notice.filter(has_text="removed")).to_have_count(0)
    sit(phone, "Eli")
    ada.do("remove-seat", seat=ada.view()["seats"][-1]["id"])
    expect(notice).to_contain_text("Ada has removed Eli from the table.")
