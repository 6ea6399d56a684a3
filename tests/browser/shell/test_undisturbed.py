"""What one is in the middle of outlasts what the others do."""

from playwright.sync_api import expect

from tests.browser.shell.steps import comes_true, names, open_seat


def press(device, control):
    control.hover()
    device.page.mouse.down()


def test_the_focus_stays_on_a_seat_as_others_come_move_and_go(server, devices):
    host, guest = server.seat(start=False)
    page = devices().at(guest).page
    tags, seat = page.locator(".seat-list .seat-tag"), page.locator("button.place", has_text="Ada")
    seat.focus()
    host.join().do("sit", name="Cy")
    expect(page.get_by_role("log")).to_contain_text("Cy sits down.")
    expect(seat).to_be_focused()

    ada, bo, cy = (seat["id"] for seat in host.view()["seats"])
    host.do("reorder", seats=[bo, cy, ada])
    expect(tags).to_have_text(["Bo", "Cy", "Ada"])
    expect(seat).to_be_focused()

    host.do("remove-seat", seat=ada)
    expect(page.locator("main")).to_be_focused()


def test_a_half_typed_name_and_a_press_outlast_a_newcomer(server, devices):
    host, _ = server.seat(start=False)
    phone = devices().at(host)
    open_seat(phone, "Bo")
    field = phone.page.get_by_label("Name", exact=True)
    field.fill("Bil")
    field.press("ArrowLeft")
    field.press("ArrowLeft")
    host.join().do("sit", name="Cy")
    expect(phone.top).to_contain_text("Ada, Bo and Cy")
    phone.page.keyboard.type("od")
    expect(field).to_have_value("Bodil")

    press(phone, phone.button("Earlier"))
    host.do("rename", seat=host.view()["seats"][2]["id"], name="Di")
    expect(phone.top).to_contain_text("Ada, Bo and Di")
    phone.page.mouse.up()
    comes_true(phone, lambda: names(host) == ["Bo", "Ada", "Di"])


def test_a_press_on_one_notice_never_answers_the_next(server, devices):
    host, guest = server.seat(start=False)
    first, second = host.join(), host.join()
    for stranger in (first, second):
        stranger.do("claim-seat", seat=host.view()["seats"][1]["id"])
    phone = devices().at(host)
    press(phone, phone.button("Hand over"))
    first.do("claim-seat", seat=None)
    expect(phone.page.locator(".notice")).to_contain_text(f"Guest {second.view()['device'] + 1} ")
    phone.page.mouse.up()
    phone.button("Refuse").click()
    comes_true(phone, lambda: not host.view()["table"]["claims"])
    assert guest.view()["mine"] == [1]
