from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, PHONE, TABLET, TV
from tests.browser.illusion.screen import (
    LONG_NAMES,
    grow_row,
    on_turn,
    resize,
    skip_to_reveal,
    skip_to_row,
)
from tests.browser.shell.steps import from_menu, open_options
from tests.serving import until

PHONE_ON_ITS_SIDE = PHONE[::-1]


def boxes(locator):
    return locator.evaluate_all("all => all.map((one) => one.getBoundingClientRect().toJSON())")


def distance(a, b):
    return max(
        max(a[start] - b[start] - b[length], b[start] - a[start] - a[length])
        for start, length in (("x", "width"), ("y", "height"))
    )


def crowded_table(server):
    """Five long names, each with the helper."""
    clients = server.seat(names=LONG_NAMES, start=False, options={"goal": "twelve-rounds"})
    for child in clients[0].view()["seats"]:
        clients[0].do("set-helper", seat=child["id"], helper=True)
    clients[0].do("start", starter=0)
    return clients


def test_a_crowded_table_fits_every_screen_with_all_cards_alike(server, screens):
    host = crowded_table(server)[0]
    screen = screens(host)
    sizes = PHONE, PHONE_ON_ITS_SIDE, TABLET, LAPTOP, TV

    for length in (1, 6, 11):
        skip_to_row(server, host, length)
        expect(screen.gaps).to_have_count(length + 1)
        for size in sizes:
            resize(screen.page, size)
            cards = boxes(screen.board.locator(".ill-card"))
            assert len({(round(card["width"]), round(card["height"])) for card in cards}) == 1, size
            assert min(cards[0]["width"], cards[0]["height"]) >= 80, size
            assert screen.overflow() == (0, 0), size
            for button in boxes(screen.board.get_by_role("button")):
                assert min(button["width"], button["height"]) >= 43.9, size
            doubt = screen.doubt.bounding_box()
            assert min(distance(doubt, gap) for gap in boxes(screen.gaps)) >= 44, size
            assert distance(doubt, screen.next_card.bounding_box()) > 0, size

    skip_to_reveal(server, host, cards=12)
    for size in sizes:
        resize(screen.page, size)
        expect(screen.onward).to_be_in_viewport(ratio=1)
        assert screen.overflow() == (0, 0), size


@pytest.mark.parametrize(
    ("size", "seated", "long_sides"),
    [((390, 844), True, {1: 190, 2: 190, 3: 190}), (TV, False, {5: 380, 8: 250})],
    ids=["phone", "tv"],
)
def test_the_cards_grow_with_the_room_and_none_hides_another(
    server, screens, size, seated, long_sides
):
    clients = crowded_table(server)
    screen = screens(clients[0] if seated else clients[0].join(), size)

    for length, least in long_sides.items():
        skip_to_row(server, clients[0], length)
        expect(screen.row).to_have_count(length)
        cards = screen.board.locator(".ill-card")
        assert min(max(card["width"], card["height"]) for card in boxes(cards)) >= least
        others = boxes(screen.page.locator(".ill-actions button:visible, .ill-seats li, .rail"))
        assert all(distance(a, b) > 0 for a, b in combinations(boxes(cards) + others, 2))
        expect(screen.board.locator(".scrolls")).to_have_count(0)
        assert len({round(card["y" if size == TV else "x"]) for card in boxes(screen.row)}) == 1
        for card in cards.all():
            expect(card).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(("size", "text"), [(LAPTOP, 100), (PHONE, 200)], ids=str)
def test_axe_finds_nothing_in_any_state_and_large_text_still_plays(server, screens, size, text):
    clients = crowded_table(server)
    screen = screens(clients[0], size, text=text, locale="da")

    def check():
        assert screen.device.axe() == []
        buttons = screen.board.locator(".ill-actions button:visible, footer button")
        for fitted in (PHONE if size == LAPTOP else LAPTOP, size):
            resize(screen.page, fitted)
            assert screen.overflow()[0] == 0
            assert buttons.evaluate_all("all => all.every((b) => b.scrollWidth <= b.clientWidth)")

    expect(screen.status).to_contain_text("Din tur")
    check()
    screen.gaps.last.click()
    check()
    screen.board.locator(".ill-place").click()
    expect(screen.status).to_contain_text("tænker")
    check()
    skip_to_row(server, clients[0], 11)
    expect(screen.gaps).to_have_count(12)
    check()
    screen.doubt.click()
    screen.verdict.wait_for()
    screen.pass_time()
    expect(screen.onward).to_be_enabled()
    check()
    screen.leave_reveal()
    expect(screen.row.first).to_be_visible()
    check()


def test_axe_finds_nothing_on_a_tv(server, screens):
    clients = crowded_table(server)
    skip_to_row(server, clients[0], 12)
    tv = screens(clients[0].join(), TV)
    assert tv.device.axe() == []
    for card in tv.row.all():
        expect(card).to_be_in_viewport(ratio=0.99)


def test_the_rules_are_illustrated_and_mark_the_four_readings(server, screens):
    screen = screens(server.seat()[0], locale="nb")
    screen.device.button("Regler").click()
    rules = screen.page.locator(".ill-rules")
    expect(rules.get_by_text("Vår tolkning", exact=True)).to_have_count(4)
    expect(rules.locator(".ill-step > svg")).to_have_count(4)
    assert screen.device.axe() == []


def test_the_host_picks_the_options_and_the_others_read_them(server, devices):
    ada, bo = server.seat(start=False)
    host, guest = open_options(devices(LAPTOP).at(ada)), devices().at(bo)
    from_menu(guest, "Options")

    host.page.get_by_label("Twelve rounds").check()
    host.page.get_by_label("Clear differences").check()
    until(lambda: ada.view()["table"]["settings"].get("clear_differences"))
    host.page.get_by_label("Close calls").check()

    close_only = {"close_calls": True, "clear_differences": False}
    until(lambda: ada.view()["table"]["settings"] == close_only)
    assert ada.view()["table"]["options"] == {"goal": "twelve-rounds"}
    expect(guest.page.locator(".ill-options b")).to_have_text(["Twelve rounds", "Close calls"])
    expect(guest.page.locator(".choice-line")).to_contain_text("Twelve rounds · Close calls")
    expect(guest.page.locator(".ill-options input")).to_have_count(0)
    assert host.axe() == guest.axe() == []


def test_a_gap_out_of_sight_is_pointed_to_and_a_notice_leaves_room_for_doubt(server, screens):
    clients = server.seat()
    grow_row(clients, 4)
    mover = on_turn(clients)
    screen = screens(mover, (390, 720))
    expect(screen.board.locator(".ill-beyond.after")).to_have_text("+")
    screen.page.set_viewport_size({"width": 360, "height": 600})
    mover.join().do("claim-seat", seat=mover.view()["seats"][mover.view()["mine"][0]]["id"])
    expect(screen.page.locator(".notice")).to_be_visible()
    expect(screen.doubt).to_be_in_viewport(ratio=1)
