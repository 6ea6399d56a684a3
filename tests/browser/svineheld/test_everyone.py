import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, PHONE, TABLET, TV
from tests.browser.shell.steps import close_dialog, open_options
from tests.browser.svineheld.screen import LIVE, LONG_NAMES, Screen, open_pigs, sure_wheel

PHONE_ON_ITS_SIDE = (740, 360)
SMALLEST_TARGET = """(buttons) => Math.min(99, ...buttons.flatMap(
    (button) => [button.offsetWidth, button.offsetHeight]))"""


def states(server, devices, held, *size, **look):
    """Five long names, of which the screen holds the first `held`, at each kind of decision."""
    host = server.open_table("svineheld", {"act": 2}, {"real_top": True})
    others = host.join()
    for seat, name in enumerate(LONG_NAMES):
        (host if seat < held else others).do("sit", name=name)
    host.do("start", starter=0)
    holders = [host if seat < held else others for seat in range(5)]

    def everyone(**move):
        for seat in host.view()["game"]["waiting"]:
            holders[seat].move(seat=seat, **move)

    def show(state, headline, watched):
        expect(screen.headline).to_contain_text(headline if held else watched)
        return state, screen

    screen = Screen(devices(*size, **look), host)
    yield show("opening", "take 2 parts", "from the pile")
    open_pigs(host, others)
    yield show("hide", "hide a chip?", "face down")
    holders[0].move(seat=0, colour="yellow")
    everyone(colour="purple")
    yield show("spin", "spin the top!", "spins next")
    holders[0].move(type="spin")
    yield show("bet", "Throw a chip!", "spinning")
    holders[0].move(seat=0, colour="red")
    everyone(colour="yellow")
    yield show("land", "Where did the top stop?", "spinning")
    holders[0].move(type="land", arc=1)
    yield show("raid", ", raid ", "raids")
    holders[0].move(type="raid", part="head")
    yield show("take", "take" if held > 1 else "from the pile", "from the pile")


@pytest.mark.parametrize(
    ("held", "sizes", "axe_in"),
    [
        (0, [TV], {"bet", "raid"}),
        (
            1,
            [PHONE, PHONE_ON_ITS_SIDE, TABLET, LAPTOP],
            {"opening", "hide", "spin", "bet", "land", "raid"},
        ),
        (2, [PHONE], set()),
        (3, [LAPTOP], set()),
        (4, [TABLET], set()),
        (5, [TABLET, PHONE, LAPTOP], {"hide", "bet"}),
    ],
    ids=[f"{held} seats held" for held in range(6)],
)
def test_the_board_fits_with_large_targets_and_axe_finds_nothing(
    server, devices, held, sizes, axe_in
):
    for state, screen in states(server, devices, held, sizes[0]):
        for size in sizes:
            screen.page.set_viewport_size({"width": size[0], "height": size[1]})
            assert screen.overflow == [0, 0], (state, size)
            assert screen.board.locator(LIVE).evaluate_all(SMALLEST_TARGET) >= 44, (state, size)
            if size == sizes[0] and state in axe_in:
                assert screen.device.axe() == [], state


@pytest.mark.parametrize(("size", "held"), [(PHONE, 1), (PHONE, 2), (LAPTOP, 1)], ids=str)
def test_at_double_text_size_every_control_can_be_reached(server, devices, size, held):
    for state, screen in states(server, devices, held, size, text=200):
        assert screen.page.evaluate("getComputedStyle(document.body).fontSize") == "34px"
        assert screen.overflow[0] == 0, state
        assert screen.board.locator(".sv-wheel").bounding_box()["width"] > 200, state
        for control in screen.board.locator(LIVE).all():
            control.click(trial=True)


@pytest.mark.journey
def test_a_game_is_won_by_keyboard_and_ear_alone(server, devices):
    ada, bo = server.seat("svineheld", options={"act": 2, "wheel": sure_wheel(8)})
    open_pigs(bo, parts=[("ham", "tail")])
    screen = Screen(devices(LAPTOP), ada)
    focus = screen.page.locator(":focus")

    def press(expected, *keys):
        expect(focus).to_have_accessible_name(expected)
        for key in keys:
            screen.page.keyboard.press(key)

    screen.hears("Ada, take 2 parts")
    press("Choose 2 parts", "Tab")
    press("head", "Enter")
    press("jowl", "Tab", "Space")
    screen.hears("Ada takes shoulder, and has 2 of 8.")
    press("Red, 100% chance, pays 8", "Enter")
    bo.move(colour="blue")
    screen.hears("Bo lays a chip face down.")
    press("Spin!", "Enter")
    press("Yellow, 0% chance, pays 0")
    bo.move(colour="yellow")
    screen.hears("Bo throws Yellow.")
    press("Yellow, 0% chance, pays 0", "Enter")
    screen.hears("Ada throws Yellow.")
    screen.hears("Red pays 8. Nobody threw red. Ada had Red face down.")
    press("ham", "Enter")
    screen.hears("Ada snatches a part from Bo: ham.")
    expect(
        screen.seat("Bo").get_by_role("img", name="A pig with tail. It lacks head")
    ).to_be_visible()
    press("Red, 100% chance, pays 8", *["Tab"] * 4)
    press("No chip", "Enter")
    bo.move(colour=None)
    screen.hears("Bo spins next")
    bo.move(type="spin")
    press("Red, 100% chance, pays 8", "Enter")
    bo.move(colour="blue")
    expect(focus).to_have_text("Ada wins!")


def test_the_opening_is_explained_and_each_new_decision_has_a_hint_once(server, devices):
    ada, bo = server.seat("svineheld")
    screen = Screen(devices(), ada)
    hint = screen.page.locator(".hint")
    expect(screen.byline).to_have_text("Everyone starts with two parts.")
    expect(hint).to_contain_text("A pig needs all eight.")
    open_pigs(ada)
    expect(screen.headline).to_have_text("Bo chooses from the pile")
    open_pigs(bo)
    expect(hint).to_contain_text("Tap or flick the top")
    screen.page.reload()
    expect(screen.headline).to_have_text("Ada, spin the top!")
    assert hint.count() == 0


@pytest.mark.parametrize(
    ("locale", "headline", "part"),
    [("da", "Ada, tag 2 stykker", "kæbesnitte"), ("nb", "Ada, ta 2 biter", "kjake")],
)
def test_the_board_speaks_the_devices_language(server, devices, locale, headline, part):
    screen = Screen(devices(locale=locale), server.seat("svineheld")[0])
    expect(screen.headline).to_have_text(headline)
    expect(screen.device.button(part)).to_be_enabled()


def test_the_options_the_editor_and_the_rules_are_for_everyone_at_double_text_size(server, devices):
    device = devices(text=200).at(server.seat("svineheld", start=False)[0])
    expect(open_options(device).button("Edit the wheel")).to_be_visible()
    assert device.axe() == []
    for opener, words in (("Edit the wheel", "Use this wheel"), ("Rules", "House rule")):
        device.button(opener).click()
        dialog = device.page.locator("dialog").last
        expect(dialog).to_contain_text(words)
        assert device.axe() == []
        assert dialog.evaluate("(dialog) => dialog.scrollWidth - dialog.clientWidth") == 0
        for _ in range(device.page.locator("dialog").count()):
            close_dialog(device)
