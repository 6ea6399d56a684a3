import pytest
from playwright.sync_api import expect

from tests.browser.devices import PHONE, TABLET, TV
from tests.browser.svineheld.screen import Screen, land, open_pigs, share, spin, sure_wheel

WATCH_FLIGHTS = """window.flown = [];
new MutationObserver((changes) => {
  for (const piece of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
    const [motion] = piece.matches(".sv-part") ? piece.getAnimations() : [];
    if (!motion) continue;
    const { x, y, width, height } = piece.getBoundingClientRect();
    const from = document.elementFromPoint(x + width / 2, y + height / 2);
    const place = from.closest("[data-actor]")?.dataset.role ?? from.closest(".sv-loot")?.className;
    flown.push([piece.firstElementChild.dataset.part, place ?? "pile"]);
  }
}).observe(document.body, { childList: true });"""


def raiding(server, parts):
    """Ada's face-down chip has won."""
    ada, bo = server.seat("svineheld", options={"act": 2, "wheel": sure_wheel()})
    open_pigs(ada, bo, parts=parts)
    server.happen(ada, *winning_raid(spinner=0))
    return ada, bo


def winning_raid(spinner, bo_throws="blue"):
    return [*spin(spinner, "blue", bo_throws, hidden=("red", None)), land()]


def test_parts_fly_from_the_robbed_neighbour_and_from_the_pile(server, devices):
    ada, bo = raiding(server, [("head", "jowl"), ("head", "tail")])
    screen = Screen(devices(motion=True), ada)
    screen.page.evaluate(WATCH_FLIGHTS)
    expect(screen.tray.locator(".sv-choice")).to_have_text(["tail"])
    screen.press("tail")
    screen.hears("Ada snatches a part from Bo: tail.")
    expect(screen.headline).to_have_text("Ada, hide a chip?")

    server.happen(ada, *winning_raid(spinner=1, bo_throws="red"))
    screen.hears("Ada cannot raid Bo: a last part is safe.")
    bo.move(part="ham")
    expect(screen.seat("Bo").locator("[data-part=ham]")).to_be_visible()
    assert screen.page.evaluate("flown") == [
        ["tail", "victim"],
        ["tail", "sv-loot"],
        ["ham", "pile"],
    ]
    assert screen.parts("Ada") == ["head", "jowl", "tail"]


def test_the_board_says_why_a_last_part_stays_and_is_cleared_for_the_new_spin(server, devices):
    ada, _ = raiding(server, [("head", "jowl"), ("head", "tail")])
    ada.move(part="tail")
    screen = Screen(devices(), ada)
    server.happen(ada, *winning_raid(spinner=1))
    screen.hears("Ada had Red face down.")
    expect(screen.headline).to_have_text("Ada, hide a chip?")
    expect(screen.byline).to_have_text(
        "Last spin: Red pays 1. Ada cannot raid Bo: a last part is safe."
    )
    assert screen.board.locator(":is(.sv-laid .sv-chip, .sv-prize):visible, .sv-lit").count() == 0


def test_when_nothing_fits_a_part_may_go_back_to_the_pile(server, devices):
    ada, _ = raiding(server, [("head", "jowl")] * 2)
    screen = Screen(devices(), ada)
    expect(screen.tray).to_contain_text("Nothing fits. Send one to the pile?")
    screen.press("jowl")
    expect(screen.board.get_by_role("img", name="Parts in the pile: 13")).to_be_visible()
    assert screen.parts("Bo") == ["head"]


@pytest.mark.journey
def test_a_raid_can_be_declined(server, devices):
    ada, bo = raiding(server, [("head", "jowl"), ("ham", "tail")])
    raider, neighbour = Screen(devices(), ada), Screen(devices(), bo)
    expect(neighbour.headline).to_have_text("Ada raids Bo")
    for role, name in (("thief", "Ada"), ("victim", "Bo")):
        expect(neighbour.board.locator(f".sv-raid [data-role={role}]")).to_contain_text(name)
    expect(raider.seat("Ada").locator(".sv-mask").first).to_be_visible()
    assert neighbour.device.axe() == []
    raider.press("No raid")
    neighbour.hears("Ada leaves Bo in peace.")
    assert neighbour.parts("Bo") == ["ham", "tail"]
    expect(neighbour.board.locator(".sv-raid, .sv-mask")).to_have_count(0)


STANDS_IN_A_RING = """() => {
  const box = (selector) => document.querySelector(selector).getBoundingClientRect();
  const seats = [0, 1, 2, 3, 4].map((seat) => box(`[data-seat="${seat}"]`));
  const middles = seats.map(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
  const [x, y] = [0, 1].map((way) => middles.reduce((sum, at) => sum + at[way], 0) / 5);
  const angles = middles.map((at) => Math.atan2(at[1] - y, at[0] - x));
  const turnsBack = angles.filter((angle, seat) => angles[(seat + 1) % 5] < angle);
  const touch = (a, b) => a.x < b.right && b.x < a.right && a.y < b.bottom && b.y < a.bottom;
  const arrows = (seat) => [...document.querySelectorAll(`[data-from="${seat}"]`)];
  const reaches = (seat, to) => arrows(seat).some((a) => touch(a.getBoundingClientRect(), to));
  return turnsBack.length === 1 &&
    seats.every((own, seat) => reaches(seat, own) && reaches(seat, seats[(seat + 1) % 5]));
}"""


def test_the_pigs_stand_clockwise_with_an_arrow_to_whom_each_may_raid(server, devices):
    names = ("Ada", "Bo", "Cy", "Di", "Eg")
    clients = server.seat("svineheld", names, options={"act": 2})
    shared = share(server, names, options={"act": 2})
    both_ends = server.open_table("svineheld", {"act": 2})
    between = both_ends.join()
    for name in names:
        (between if name in ("Bo", "Cy") else both_ends).do("sit", name=name)
    both_ends.do("start", starter=0)
    for client, sizes in (
        (both_ends, (TABLET,)),
        (clients[2], (PHONE, TABLET)),
        (clients[0].join(), (PHONE, TABLET, TV)),
        (shared, (TABLET, TV)),
    ):
        screen = Screen(devices(), client)
        expect(screen.seat("Eg")).to_contain_text("May raid Ada")
        for width, height in sizes:
            screen.page.set_viewport_size({"width": width, "height": height})
            screen.page.wait_for_function(STANDS_IN_A_RING)
