import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, PHONE, TV
from tests.browser.illusion.screen import (
    on_turn,
    row_of,
    skip_to_reveal,
    skip_to_row,
)
from tests.browser.shell.steps import catch_up, stop_clock
from tests.serving import until

LINGER_MS = 5000


@pytest.mark.parametrize("broken", [pytest.param(True, marks=pytest.mark.journey), False])
def test_the_reveal_gives_each_share_the_breaks_and_who_takes_the_arrow(server, screens, broken):
    clients = server.seat()
    settled = skip_to_reveal(server, clients[0], cards=5 if broken else 2, broken=broken)
    screen = screens(clients[0], LAPTOP)

    screen.device.button("Last reveal").click()

    expect(screen.reveal.get_by_role("heading")).to_have_text(
        "The row is wrong!" if broken else "The row is right!"
    )
    # Ada, whose screen this is, doubts the broken row and has placed last in the sound one.
    why = "You were right to doubt" if broken else "You placed last"
    expect(screen.verdict).to_contain_text(why)
    entries = screen.reveal.get_by_role("listitem")
    expect(entries).to_contain_text([f"{share}%" for share in settled["shares"]])
    marked = [entry.get_by_label("The row breaks here").is_visible() for entry in entries.all()]
    assert [at for at, is_marked in enumerate(marked) if is_marked] == settled["breaks"]
    bars = [bar.bounding_box()["height"] for bar in screen.reveal.locator(".ill-bar").all()]
    # In every round, 40 % is a quarter of the screen's height.
    lengths = [LAPTOP[1] / 4 * share / 40 for share in settled["shares"]]
    assert bars == pytest.approx(lengths, abs=1)

    expect(screen.onward).to_have_text("Back to the game")
    screen.leave_reveal()
    assert screen.cards() == row_of(clients[0])


def test_each_device_leaves_the_reveal_at_its_own_pace_and_a_tv_by_itself(server, screens):
    clients = server.seat()
    quick, slow = (screens(client) for client in clients)
    tv = screens(clients[0].join(), TV)
    expect(tv.board.locator(".ill-gap, .ill-doubt:visible")).to_have_count(0)
    stop_clock(tv.device)

    skip_to_reveal(server, clients[0], broken=True)
    tv.watch_until(tv.verdict, step_ms=10)
    expect(tv.verdict).to_contain_text("Bo was right to doubt")
    quick.leave_reveal()
    skip_to_row(server, clients[0], 3)

    slow.verdict.wait_for()
    for screen in (quick, slow, tv):
        screen.pass_time(LINGER_MS)
    expect(quick.row.nth(2)).to_be_visible()
    tv.watch_until(tv.row.nth(2), step_ms=10)
    expect(tv.reveal).to_have_count(0)
    expect(slow.verdict).to_be_visible()
    slow.leave_reveal()
    expect(slow.row.nth(2)).to_be_visible()
    assert slow.cards() == row_of(clients[0])


def test_one_tap_catches_up_with_those_who_have_played_on(server, screens):
    clients = server.seat()
    slow = screens(clients[0])
    skip_to_reveal(server, clients[0])
    slow.verdict.wait_for()
    expect(slow.device.button("Catch up with the others")).to_have_count(0)
    for _ in range(2):
        skip_to_reveal(server, clients[0])
    skip_to_row(server, clients[0], 3)
    catch_up(slow.device, clients[0])

    slow.device.button("Catch up with the others").click()
    expect(slow.row.nth(2)).to_be_visible()
    expect(slow.reveal).to_have_count(0)
    assert slow.cards() == row_of(clients[0])


def test_a_reveal_that_was_missed_is_shown_on_return_and_only_once(server, screens):
    clients = server.seat()
    screen = screens(clients[0])
    table = screen.page.url
    screen.page.goto("about:blank")
    skip_to_reveal(server, clients[0])

    screen.page.goto(table)
    screen.leave_reveal()
    expect(screen.row.first).to_be_visible()
    screen.page.reload()

    expect(screen.row.first).to_be_visible()
    expect(screen.reveal).to_have_count(0)


def test_bots_wait_while_the_only_person_has_a_reveal_open(server, screens):
    [ada] = server.seat(names=["Ada"], bots=["easy"])
    screen = screens(ada)
    assert skip_to_reveal(server, ada, cards=4, broken=True)["taker"] == 1
    turn = ada.view()["turn"]
    screen.verdict.wait_for()

    screen.pass_time(LINGER_MS)
    # A program would be waited for half a second, at this server's pace.
    server.wait(1)
    assert ada.view()["turn"] == turn

    screen.leave_reveal()
    server.bots_move(ada)
    assert ada.view()["turn"] > turn


def test_a_late_tap_on_the_last_reveal_does_not_swallow_the_new_one(server, screens):
    clients = server.seat()
    skip_to_reveal(server, clients[0])
    skip_to_row(server, clients[0], 3)
    screen = screens(clients[0], motion=True)
    again = screen.device.button("Last reveal").element_handle()
    stop_clock(screen.device)
    on_turn(clients).move(type="doubt")
    screen.watch_until(screen.reveal, step_ms=10)

    again.dispatch_event("click")

    screen.watch_until(screen.verdict)
    expect(screen.onward).to_have_text("Next round")


def test_a_new_reveal_takes_over_from_one_that_is_being_seen_again(server, screens):
    clients = server.seat()
    skip_to_reveal(server, clients[0])
    screen = screens(clients[0], motion=True)
    screen.device.button("Last reveal").click()

    skip_to_reveal(server, clients[0], cards=3)

    expect(screen.reveal.get_by_role("listitem")).to_have_count(3)
    screen.watch_until(screen.device.button("Next round"))
    screen.leave_reveal()
    expect(screen.board.get_by_text("Round 3", exact=True)).to_be_visible()


def test_cards_turn_one_by_one_with_no_costly_painting_and_then_the_arrow_is_taken(server, screens):
    clients = server.seat()
    skip_to_row(server, clients[0], 3)
    screen = screens(clients[0], PHONE, motion=True)
    screen.board.evaluate("""board => {
      const all = (selector) => [...board.querySelectorAll(selector)];
      const shows = (element) => getComputedStyle(element).visibility !== "hidden";
      const turned = () => all(".ill-chart img[src*=only]").filter(shows).length;
      window.stages = new Set();
      setInterval(() => {
        // Animations do not follow the test's clock.
        for (const motion of board.getAnimations({ subtree: true })) motion.finish();
        stages.add(`${turned()} turned, ${all(".won").length} won`);
      }, 100);
      window.removed = [];
      new MutationObserver((changes) => {
        const ours = changes.filter(({ target }) => target.closest(".ill-outcome, footer"));
        removed.push(...ours.flatMap(({ removedNodes }) => [...removedNodes]));
      }).observe(board, { childList: true, subtree: true });
    }""")
    stop_clock(screen.device)

    on_turn(clients).move(type="doubt")

    screen.watch_until(screen.reveal, step_ms=10)
    # What moves inside an outline is painted anew for each frame.
    outlined = screen.page.locator(":has(.ill-chart)").evaluate_all(
        "all => all.filter((box) => getComputedStyle(box).outlineStyle !== 'none').length"
    )
    assert outlined == 0
    screen.watch_until(screen.verdict)
    assert screen.page.evaluate("removed.flatMap(({ outerHTML }) => outerHTML ?? [])") == []
    screen.watch_until(screen.board.locator(".won:not(.awaited)"))
    screen.pass_time()
    stages = screen.page.evaluate("[...stages]")
    assert stages == [*(f"{n} turned, 0 won" for n in range(4)), "3 turned, 1 won"]


def test_a_long_rows_other_sides_come_early_and_its_last_card_turns_in_sight(server, screens):
    clients = server.seat()
    skip_to_row(server, clients[0], 11)
    screen, top = screens(clients[0], motion=True), clients[0].view()["game"]["top"]
    with screen.page.expect_response(lambda response: f"/{top}.svg?only=" in response.url):
        on_turn(clients).move(type="place")
    screen.board.evaluate("""board => setInterval(() => {
      for (const motion of board.getAnimations({ subtree: true })) motion.finish();
      const last = board.querySelector(".ill-chart li:last-child.turned");
      if (!last || "hidden" in window) return;
      const bottom = (box) => box.getBoundingClientRect().bottom;
      window.hidden = bottom(last) - bottom(board.querySelector(".ill-chart"));
    }, 100)""")

    on_turn(clients).move(type="doubt")

    screen.watch_until(screen.verdict)
    assert screen.page.evaluate("window.hidden") == pytest.approx(0, abs=1)


def test_the_turning_can_be_skipped(server, screens):
    clients = server.seat()
    skip_to_row(server, clients[0], 12)
    screen = screens(clients[0], motion=True)
    stop_clock(screen.device)
    on_turn(clients).move(type="doubt")
    screen.watch_until(screen.device.button("Skip"), step_ms=50)

    screen.device.button("Skip").click()

    for _ in range(10):
        screen.pass_time(20)
    assert screen.verdict.is_visible()
    assert screen.reveal.locator(".turned").count() == 12


@pytest.mark.parametrize("motion", [True, False])
def test_a_rivals_card_slides_in_and_only_transforms_and_opacity_move(server, screens, motion):
    clients = server.seat()
    screen, top = screens(clients[1], motion=motion), clients[0].view()["game"]["top"]
    screen.page.evaluate("""() => {
      const { animate } = Element.prototype;
      window.moved = [];
      Element.prototype.animate = function (...asked) {
        const motion = animate.apply(this, asked);
        const [first] = motion.effect.getKeyframes();
        const { offset, computedOffset, easing, composite, ...frame } = first;
        if (motion.effect.getTiming().duration) moved.push([this.dataset.card, Object.keys(frame)]);
        return motion;
      };
    }""")

    clients[0].move(type="place")
    expect(screen.row).to_have_count(2)
    slid = [card for card, _ in screen.page.evaluate("moved")]
    screen.doubt.click()
    screen.watch_until(screen.board.locator(".won:not(.awaited)"))
    screen.leave_reveal()
    expect(screen.row.first).to_be_visible()

    assert (str(top) in slid) == motion
    properties = {name for _, names in screen.page.evaluate("moved") for name in names}
    assert properties == ({"transform", "opacity"} if motion else set())


def test_no_picture_stays_missing_on_the_board_or_in_the_reveal(server, screens):
    clients = server.seat()
    screen = screens(clients[0])
    screen.device.expect_errors("ERR_FAILED")
    missing = screen.page.locator(".ill-card img[data-missing]")

    def lose_pictures_while(act):
        screen.page.route("**/pictures/**", lambda route: route.abort())
        act()
        until(lambda: screen.pass_time() or missing.count(), "a lost picture")
        expect(missing.first).not_to_have_css("background-color", "rgb(255, 255, 255)")
        screen.page.unroute("**/pictures/**")
        until(lambda: screen.pass_time(1500) or not missing.count(), "the pictures")
        loaded = "all => all.every((image) => image.naturalWidth)"
        assert screen.page.locator(".ill-card img").evaluate_all(loaded)

    def doubt():
        on_turn(clients).move(type="doubt")
        screen.watch_until(screen.verdict, step_ms=500)

    lose_pictures_while(lambda: skip_to_row(server, clients[0], 2))
    lose_pictures_while(doubt)
