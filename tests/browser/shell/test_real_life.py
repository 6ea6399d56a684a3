from playwright.sync_api import expect

from tests.browser.devices import HOME_NAMES
from tests.browser.shell.steps import (
    REFUSED,
    board,
    client_of,
    comes_true,
    from_menu,
    open_seat,
    sit,
)


def ask_for_seat(device, name):
    device.button("Join in").click()
    device.button("I already have a seat").click()
    device.page.get_by_role("dialog", name="Players").wait_for()
    open_seat(device, name)
    device.button("Ask for this seat").click()
    expect(device.page.locator(".notice")).to_contain_text("Ask the host")


def manage_seat(device, name, deed):
    from_menu(device, "Players")
    device.page.get_by_role("dialog", name="Players").wait_for()
    open_seat(device, name)
    device.button(deed).click()
    expect(device.page.locator("dialog")).to_have_count(0)


def bot_moves(device, client, turn):
    """Its one move. A doubt would be followed by a reveal, for which the bot's next move waits."""
    comes_true(device, lambda: client.view()["turn"] > turn)


def rescue(device, code):
    device.page.get_by_label("Rescue code", exact=True).fill(code)
    device.button("Become host").click()


def test_anyone_seated_pauses_and_resumes(server, devices):
    host, guest = server.seat()
    laptop, phone, watcher = (devices().at(client) for client in (host, guest, host.join()))
    from_menu(phone, "Pause")
    for device in (laptop, phone, watcher):
        expect(device.page.get_by_role("heading", name="The game is paused")).to_be_visible()
    expect(watcher.button("Play on")).to_have_count(0)
    laptop.button("Play on").click()
    expect(phone.page.locator(".overlay")).to_have_count(0)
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


def test_the_host_passes_on_a_seat_and_the_role(server, devices):
    host, bo, cy = server.seat(names=("Ada", "Bo", "Cy"))
    laptop = devices().at(host)
    manage_seat(laptop, "Cy", "Bo")
    assert (bo.view()["mine"], cy.view()["mine"]) == ([1, 2], [])
    manage_seat(laptop, "Cy", "Move to this device")
    assert host.view()["mine"] == [0, 2]
    manage_seat(laptop, "Bo", "Make host")
    assert bo.view()["table"]["host"] == bo.view()["device"]


def test_a_claim_can_be_withdrawn_or_refused(server, devices):
    host, guest = server.seat()
    laptop, stranger = devices().at(host), devices().at(host.join())
    ask_for_seat(stranger, "Bo")
    stranger.button("Cancel").click()
    expect(stranger.page.locator(".notice")).to_contain_text("You are watching.")
    assert not host.view()["table"]["claims"]
    ask_for_seat(stranger, "Bo")
    laptop.button("Refuse").click()
    expect(stranger.page.locator(".notice")).to_contain_text("You did not get the seat of Bo.")
    stranger.button("Close").click()
    expect(stranger.page.locator(".notice")).to_contain_text("You are watching.")
    assert guest.view()["mine"] == [1]


def test_a_seated_device_takes_over_when_the_host_leaves(server, devices):
    host, guest = server.seat()
    laptop, phone = devices().at(host), devices().at(guest)
    host.move(type="place")
    laptop.page.close()
    guest.move(type="place")
    turn = guest.view()["turn"]
    phone.button("Take over as host").click()
    phone.button("Let a bot play").click()
    bot_moves(phone, guest, turn)
    view = guest.view()
    assert view["table"]["host"] == view["device"]
    assert view["seats"][0]["minded"]


def test_a_borrowed_phone_gets_the_seat(server, devices):
    host, dead_phone = server.seat()
    host.move(type="place")
    old_view = dead_phone.view()
    laptop, borrowed = devices().at(host), devices().open(f"{server.url}/t/{host.code}")
    ask_for_seat(borrowed, "Bo")
    expect(laptop.page.locator(".notice")).to_contain_text("Guest 3 asks for the seat of Bo")
    laptop.button("Hand over").click()
    expect(borrowed.page.get_by_role("alert")).to_have_text("This device now plays for Bo.")
    assert client_of(borrowed, server).view()["moves"] == old_view["moves"]
    move = {"turn": old_view["turn"], "move": old_view["moves"][0]}
    assert dead_phone.refused("move", **move) == "not-your-seat"


def test_a_bot_minds_a_seat_until_its_player_is_back(server, devices):
    host, guest = server.seat()
    host.move(type="place")
    laptop = devices().at(host)
    turn = host.view()["turn"]
    manage_seat(laptop, "Bo", "Let a bot play")
    bot_moves(laptop, host, turn)
    phone = devices().at(guest)
    phone.button("I'm back").click()
    comes_true(phone, lambda: "minded" not in guest.view()["seats"][1])


def test_the_rescue_code_brings_a_table_to_a_new_address(server, devices):
    host, _ = server.seat("svineheld")
    host.do("lock", locked=True)
    link = f"http://{HOME_NAMES[1]}:{server.port}/t/{host.code}"
    laptop = devices().open(link)
    laptop.expect_errors(REFUSED)
    laptop.button("Use the rescue code").click()
    rescue(laptop, "wrong")
    expect(laptop.page.get_by_role("alert")).to_have_text("That rescue code is wrong or used.")
    rescue(laptop, server.rescue_code.lower())
    expect(board(laptop)).to_be_visible()
    manage_seat(laptop, "Ada", "Move to this device")
    laptop.button("Menu").click()
    laptop.page.get_by_label("Lock the table").uncheck()
    laptop.button("Close").click()
    comes_true(laptop, lambda: not host.view()["table"]["locked"])
    phone = devices().open(link)
    ask_for_seat(phone, "Bo")
    laptop.button("Hand over").click()
    comes_true(phone, lambda: client_of(phone, server).view()["mine"] == [1])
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
    expect(toast).to_have_text("You are now the host.")
    cy.join(rescue=server.rescue_code, key=ada.key)
    expect(notice).to_contain_text("Another device is now the host.")
    ada.do("rename", seat="s2", name="Bob")
    expect(toast).to_have_text("Bo is now called Bob.")
    ada.do("hand-over", seat="s2", device=2)
    expect(notice).to_contain_text("The seat of Bob has moved to another device.")
    ada.do("end-game")
    expect(notice).to_contain_text("The host has ended the game.")
    sit(phone, "Di")
    expect(notice.filter(has_not_text="The host is away")).to_have_count(0)
    open_seat(phone, "Di")
    phone.button("Remove the seat").click()
    expect(phone.page.locator("dialog")).to_have_count(0)
    expect(notice.filter(has_text="removed")).to_have_count(0)
    sit(phone, "Eli")
    ada.do("remove-seat", seat=ada.view()["seats"][-1]["id"])
    expect(notice).to_contain_text("The host has removed the seat of Eli.")
