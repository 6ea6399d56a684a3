import pytest
from playwright.sync_api import expect

from spillebord.games.illusion.rules import DECK_SIZE
from tests.browser.devices import LAPTOP, PHONE, TABLET, TV
from tests.browser.fingers import Fingers, middle
from tests.browser.illusion.screen import (
    LONG_NAMES,
    Screen,
    on_turn,
    row_of,
    skip_to_row,
)
from tests.browser.shell.steps import from_menu
from tests.serving import until


def shared_tablet(server):
    [tablet] = server.seat(names=["Ada"], start=False)
    tablet.do("sit", name="Bo")
    tablet.do("start", starter=0)
    return tablet


@pytest.mark.parametrize("size", [pytest.param(PHONE, marks=pytest.mark.journey), LAPTOP], ids=str)
def test_a_tap_tries_the_card_and_a_second_on_the_same_spot_places_it(server, screens, size):
    ada, _ = server.seat()
    screen = screens(ada, size)
    before = ada.view()
    tried = [before["game"]["top"], *row_of(ada)]
    spot = middle(screen.gaps.first)

    screen.page.mouse.click(*spot)
    expect(screen.row).to_have_count(2)
    assert screen.cards() == tried
    assert ada.view()["seq"] == before["seq"]

    screen.page.mouse.click(*spot)
    expect(screen.status).to_contain_text("Bo is thinking…")
    expect(screen.gaps).to_have_count(0)
    assert row_of(ada) == tried


def test_a_tried_card_is_moved_and_taken_back_and_no_idle_button_is_shown(server, screens):
    ada, bo = server.seat()
    screen = screens(ada)
    top, [opening] = ada.view()["game"]["top"], row_of(ada)
    shown = screen.board.locator("button:not(.ill-gap, .ill-slot):visible")
    expect(shown).to_have_count(0)

    screen.device.button("First in the row").click()
    expect(shown).to_have_text(["Take it back", "Place it here"])
    screen.device.button("Last in the row").click()
    assert screen.cards() == [opening, top]
    screen.device.button("Take it back").click()
    assert screen.cards() == row_of(ada) == [opening]
    expect(shown).to_have_count(0)

    screen.pass_time()
    screen.place(0)
    expect(shown).to_have_text(["Yes", "No"])
    bo.move(type="place")
    expect(shown).to_have_text(["Doubt!"])


def test_the_other_screens_show_the_gap_that_is_being_tried(server, screens):
    ada, bo = server.seat()
    player, others = screens(ada), [screens(bo), screens(ada.join(), TV)]
    top, [opening] = ada.view()["game"]["top"], row_of(ada)

    for at, cards in enumerate(([top, opening], [opening, top])):
        player.gaps.nth(at).click()
        for other in others:
            expect(other.status).to_contain_text(f"Ada is trying place {at + 1}.")
            expect(other.row.nth(at)).to_contain_class("theirs")
            assert other.cards() == cards
    assert others[1].device.axe() == []

    player.device.button("Take it back").click()
    for other in others:
        expect(other.next_card).to_be_visible()
        assert other.cards() == [opening]

    player.gaps.first.click()
    expect(others[1].row).to_have_count(2)
    player.page.reload()
    expect(others[1].row).to_have_count(1)

    player.place(0)
    expect(others[0].status).to_contain_text("Your turn")
    assert others[0].cards() == [top, opening]


@pytest.mark.journey
def test_a_card_dragged_into_the_row_waits_there_for_a_tap(server, screens):
    clients = server.seat()
    skip_to_row(server, clients[0], 3)
    screen = screens(clients[0], LAPTOP, motion=True)
    top, row = clients[0].view()["game"]["top"], row_of(clients[0])
    target = middle(screen.gaps.nth(1))[0], middle(screen.row.first)[1]

    screen.next_card.hover()
    screen.page.mouse.down()
    screen.page.mouse.move(*target, steps=5)
    screen.page.mouse.up()

    assert screen.cards() == [row[0], top, *row[1:]]
    assert row_of(clients[0]) == row
    screen.row.nth(1).click()
    until(lambda: row_of(clients[0]) == [row[0], top, *row[1:]])


def test_a_finger_drags_a_card_to_the_far_end_of_a_row_that_scrolls(server, screens):
    clients = server.seat()
    skip_to_row(server, clients[0], 9)
    screen = screens(clients[0], has_touch=True, is_mobile=True)
    top = clients[0].view()["game"]["top"]
    devtools = screen.device.context.new_cdp_session(screen.page)

    def touch(kind, *points):
        fingers = [{"x": x, "y": y} for x, y in points]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    x, y = middle(screen.next_card)
    touch("touchStart", (x, y))
    touch("touchMove", (x - 60, y))
    touch("touchMove", (middle(screen.row.first)[0], PHONE[1] - 50))
    until(lambda: screen.cards()[-1] == top, "the row to scroll")
    touch("touchEnd")

    expect(screen.page.locator(".ill-held")).to_have_count(0)
    screen.board.locator(".ill-place").tap()
    until(lambda: row_of(clients[0])[-1] == top)


def test_a_card_dropped_beside_the_row_goes_back_to_the_pile(server, screens):
    ada, _ = server.seat()
    screen = screens(ada, LAPTOP)
    pile = middle(screen.next_card)

    screen.next_card.hover()
    screen.page.mouse.down()
    screen.page.mouse.move(*middle(screen.row.first), steps=3)
    expect(screen.row).to_have_count(2)
    screen.page.mouse.move(*pile, steps=3)
    screen.page.mouse.up()

    expect(screen.row).to_have_count(1)
    expect(screen.next_card).to_be_visible()
    expect(screen.page.locator("dialog")).to_have_count(0)


@pytest.mark.journey
def test_a_round_is_played_by_keyboard_alone_and_the_focus_is_never_lost(server, screens):
    tablet = shared_tablet(server)
    screen = screens(tablet, LAPTOP)
    keys, top = screen.page.keyboard, tablet.view()["game"]["top"]

    def tab_to(control):
        expect(control).to_be_enabled()
        for _ in range(20):
            keys.press("Tab")
            if control.evaluate("control => control === document.activeElement"):
                return
        pytest.fail(f"Tab never reached {control}")

    tab_to(screen.gaps.first)
    keys.press("Enter")
    keys.press("Escape")
    expect(screen.row).to_have_count(1)
    for key in ("ArrowRight", "Enter", "Enter"):
        keys.press(key)
    expect(screen.status).to_contain_text("Your turn, Bo")
    expect(screen.status).to_be_focused()
    assert row_of(tablet)[1] == top

    screen.pass_time()
    tab_to(screen.doubt)
    keys.press("Space")
    screen.verdict.wait_for()
    screen.pass_time()
    tab_to(screen.onward)
    keys.press("Enter")
    expect(screen.status).to_be_focused()
    expect(screen.board).to_contain_text("Round 2")


def test_a_double_tap_on_a_shared_tablet_places_one_card_and_leaves_the_next_turn(server, devices):
    tablet = shared_tablet(server)
    # Without the clock of `screens`, which would put its own time on each touch.
    screen = Screen(devices(TABLET, has_touch=True).at(tablet))
    expect(screen.status).to_contain_text("Your turn, Ada")
    fingers = Fingers(screen.device)
    fingers.tap(middle(screen.gaps.first))
    spot = middle(screen.row.first)

    # The second tap comes at the worst moment: once the next player's turn is drawn.
    fingers.tap(spot)
    expect(screen.status).to_contain_text("Your turn, Bo")
    fingers.tap(spot, after=0.1)

    expect(screen.gaps).to_have_count(3)
    expect(screen.seats.nth(1)).to_have_attribute("aria-current", "true")
    expect(screen.page.locator("dialog, .chosen")).to_have_count(0)
    game = tablet.view()["game"]
    assert (len(game["row"]), game["on_turn"], game["last_round"]) == (2, 1, None)


def test_every_gap_of_a_row_of_twelve_can_be_used_on_a_small_phone(server, screens):
    clients = server.seat(names=LONG_NAMES)
    skip_to_row(server, clients[0], 12)
    player = on_turn(clients)
    screen, top = screens(player, PHONE), player.view()["game"]["top"]
    expect(screen.board.locator(".ill-more .ill-beyond")).to_be_visible()

    for at in range(13):
        screen.gaps.nth(at).click()
        assert screen.cards()[at] == top
        expect(screen.row.nth(at)).to_be_in_viewport(ratio=0.99)
    screen.gaps.last.click()

    until(lambda: row_of(player)[12:] == [top])


def test_with_the_whole_deck_in_the_row_only_a_doubt_is_offered(server, screens):
    tablet = shared_tablet(server)
    skip_to_row(server, tablet, DECK_SIZE)
    screen = screens(tablet)

    expect(screen.status).to_contain_text("you must doubt")
    expect(screen.gaps.or_(screen.next_card)).to_have_count(0)
    screen.doubt.click()
    screen.leave_reveal()
    expect(screen.gaps).to_have_count(2)


def test_a_tried_card_outlasts_a_new_name_and_the_language_changes_in_mid_turn(server, screens):
    ada, bo = server.seat()
    screen = screens(ada)
    screen.gaps.first.click()

    bo.do("rename", seat=bo.view()["seats"][1]["id"], name="<b>Bo</b>")

    expect(screen.seats.nth(1)).to_contain_text("<b>Bo</b>")
    expect(screen.device.button("Confirm: First in the row")).to_be_focused()
    from_menu(screen.device, "Settings · English")
    screen.page.get_by_label("Norsk").click()
    expect(screen.doubt).to_have_text("Tvil!")
    expect(screen.status).to_contain_text("Din tur")


def test_any_card_can_be_enlarged(server, screens):
    _, bo = server.seat()
    screen = screens(bo)
    for card in (screen.row.first, screen.next_card):
        card.click()
        large = screen.page.locator("dialog img")
        assert large.get_attribute("src") == card.locator("img").get_attribute("src")
        assert large.bounding_box()["width"] > 250
        if card is screen.next_card:
            assert screen.device.axe() == []
        large.click()
        expect(large).to_have_count(0)


def test_the_helper_answers_once_a_round_with_a_face_a_sound_and_words(server, screens):
    ada, bo = server.seat(start=False)
    ada.do("set-helper", seat=ada.view()["seats"][0]["id"], helper=True)
    ada.do("start", starter=0)
    child, rival = screens(ada), screens(bo)
    ask = child.device.button("Ask the helper")
    expect(rival.seats.first.get_by_label("A young child")).to_be_visible()
    expect(rival.device.button("Ask the helper")).to_have_count(0)

    expect(ask).to_have_count(0)
    child.gaps.first.click()
    child.page.evaluate("""() => {
      window.pitches = [];
      const set = AudioParam.prototype.setValueAtTime;
      AudioParam.prototype.setValueAtTime = function (value, at) {
        if (value > 1) pitches.push(value);
        return set.call(this, value, at);
      };
    }""")
    ask.click()

    looks_right = until(lambda: ada.view().get("advice"))["looks_right"]
    expect(child.status).to_contain_text("looks right" if looks_right else "another gap")
    face = child.page.locator(".ill-helper .ill-face")
    expect(face).to_have_class(f"ill-face {'happy' if looks_right else 'doubtful'}")
    pitches = child.page.evaluate("pitches")
    assert (pitches[-1] > pitches[0]) == looks_right
    assert child.device.axe() == []
    child.gaps.last.click()
    expect(child.status).not_to_contain_text("helper")
    expect(face).to_have_count(0)


def test_a_hint_is_shown_for_the_first_placing_and_the_first_doubt_only(server, screens):
    tablet = shared_tablet(server)
    screen = screens(tablet)
    hint = screen.page.locator(".hint")
    expect(hint).to_contain_text("one colour only")
    screen.place(0)
    expect(hint).to_contain_text("Doubt")
    screen.place(0)
    expect(screen.gaps).to_have_count(4)
    assert hint.count() == 0
