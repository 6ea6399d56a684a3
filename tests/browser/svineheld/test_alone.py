"""Svineheld with no table: the practice round, the top by itself, and printing."""

import pytest
from playwright.sync_api import expect

from tests.browser.svineheld.screen import sure_wheel
from tests.serving import until

OWN_WHEEL = {"svineheld-wheels": {"version": 1, "wheels": [sure_wheel(5)], "draft": None}}


def at_page(server, device, path):
    device.page.clock.install()
    return device.open(f"{server.url}/#/svineheld{path}").page


def run_until(page, shown):
    until(lambda: page.clock.run_for(500) or shown.is_visible(), shown)


@pytest.mark.journey
def test_a_child_who_taps_where_the_hand_points_misses_once_and_gets_a_whole_pig(server, devices):
    page = at_page(server, devices(), "/practice")
    pointed_at, tapped = page.locator("button:has(.pointing-hand)"), []
    while tapped[-1:] != ["Done"]:
        run_until(page, pointed_at)
        name = pointed_at.get_attribute("aria-label") or pointed_at.inner_text()
        if name == "Done":
            expect(page.get_by_role("img", name="A whole pig")).to_be_visible()
        pointed_at.click()
        tapped.append(name)
    throw = ["Spin!", "Yellow"]
    first, rest = [*throw, "chop", "belly"], [*throw, "trotter", "ham", *throw, "tail", "Done"]
    assert tapped == [*first, *throw, *rest]
    expect(page.locator(".front")).to_be_visible()


def test_a_later_tap_on_the_top_is_no_flick(server, devices):
    device = devices()
    page = at_page(server, device, "/practice")
    top = device.button("Spin!").bounding_box()
    x, y = top["x"] + top["width"] / 2, top["y"] + top["height"] / 2
    page.mouse.click(x, y)
    run_until(page, device.button("Yellow"))

    page.locator(".sv-spin").dispatch_event("pointerup", {"clientX": x + 30, "clientY": y})

    device.button("Yellow").click()
    run_until(page, device.button("chop"))


def test_the_top_alone_lands_on_the_devices_own_wheel_which_is_remembered(server, devices):
    phone = devices(stored=OWN_WHEEL)
    page = at_page(server, phone, "/top")
    phone.button("Which wheel?").click()
    page.get_by_role("radio", name="Wheel 1").check()
    page.reload()
    phone.button("Spin!").click()
    expect(page.get_by_role("status")).to_have_text("Throw a chip!")
    run_until(page, page.get_by_text("Red pays 5", exact=True))
    expect(page.locator(".sv-lit")).to_have_count(1)


def test_a_set_can_be_printed_with_the_devices_own_wheel(server, devices):
    phone = devices(stored=OWN_WHEEL).open(f"{server.url}/#/svineheld")
    phone.page.route("**/print", lambda route: route.fulfill(body="%PDF"))
    phone.button("Print a set").click()
    phone.page.get_by_role("radio", name="Wheel 1").check()
    with phone.page.expect_request("**/print") as asked:
        phone.button("Download the PDF").click()
    assert asked.value.post_data_json["options"] == {"wheel": sure_wheel(5)}
