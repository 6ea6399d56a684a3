import pytest
from playwright.sync_api import expect

from tests.browser.devices import TABLET
from tests.browser.fingers import Fingers, middle
from tests.browser.shell.steps import comes_true
from tests.browser.svineheld.screen import Screen, open_pigs, share
from tests.commands import ROOT

BUTTONS = """<meta name="viewport" content="width=device-width">
<style>button, label { display: block; width: 200px; height: 60px } body { height: 300vh }</style>
<button id="a">A</button><button id="b">B</button><button id="off" disabled><b>Off</b></button>
<label><input type="checkbox" id="box">Box</label>
<button id="renamed" onclick="this.textContent += '!'">Renamed</button>
<button id="replaced" onclick="this.replaceWith(this.cloneNode(true))">Replaced</button>
<button id="turned" data-meaning="1" onclick="this.dataset.meaning++">Turned</button>
<script>
  clicks = [];
  document.addEventListener("click", ({ target }) => target.id && clicks.push(target.id));
</script>"""
SOON = 0.12


class Pad:
    def __init__(self, device):
        self.page, self.fingers = device.page, Fingers(device)
        self.page.set_content(BUTTONS)
        self.page.add_script_tag(path=ROOT / "web" / "shell" / "ui" / "taps.js")

    def at(self, name):
        return middle(self.page.locator(f"#{name}"))

    def clicks(self):
        """Those since the last call. A lone tap's click has come by the time of a later one's."""
        self.fingers.tap(self.at("a"))
        self.page.wait_for_function("clicks.at(-1) === 'a'")
        return self.page.evaluate("clicks.splice(0).slice(0, -1)")


@pytest.fixture
def pad(devices):
    return Pad(devices(has_touch=True, is_mobile=True))


def test_every_finger_counts_once_unless_it_moves_or_rests(pad):
    fingers, (x, y) = pad.fingers, pad.at("renamed")
    fingers.overlap(pad.at("b"), pad.at("off"), pad.at("box"), (x, y))
    assert pad.clicks() == ["b", "box", "renamed"]
    assert pad.page.locator("#box").is_checked()

    fingers.overlap((x - 50, pad.at("b")[1]), (x + 50, pad.at("b")[1]))
    assert pad.clicks() == ["b"]

    with fingers.at_once():
        fingers.down(1, (x, y))
        fingers.tap(pad.at("b"), after=3)
        fingers.up(1)
    assert pad.clicks() == ["b"]

    fingers.wait()
    with fingers.at_once():
        fingers.down(0, (x, y))
        fingers.down(1, pad.at("turned"))
        fingers.move(0, (x + 60, y))
        fingers.up(0)
        fingers.up(1)
    assert "renamed" not in pad.clicks()


def test_a_second_tap_counts_only_on_what_was_there_at_the_first(pad):
    for name, count in {"b": 2, "renamed": 1, "replaced": 1, "turned": 1}.items():
        point = pad.at(name)
        pad.fingers.tap(point)
        pad.fingers.tap(point, after=SOON)
        assert pad.clicks() == [name] * count
        pad.fingers.tap(point)
        pad.fingers.tap(point, after=0.5)
        assert pad.clicks() == [name] * 2

    pad.fingers.tap(pad.at("renamed"))
    pad.fingers.tap(pad.at("turned"), after=SOON)
    assert pad.clicks() == ["renamed", "turned"]

    pad.fingers.wait()
    pad.fingers.down(0, pad.at("renamed"))
    pad.page.evaluate("renamed.textContent = 'Delete'")
    pad.fingers.up(0)
    assert pad.clicks() == []


def test_a_double_click_is_one_but_each_press_of_a_key_counts(devices):
    page = Pad(devices()).page
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    page.dblclick("#renamed")
    assert page.evaluate("clicks.length") == 1
    for _ in range(2):
        page.keyboard.press("Enter")
    for _ in range(3):
        page.keyboard.down("Enter")
    page.evaluate("renamed.click()")
    assert page.evaluate("clicks.length") == 1 + 2 + 1 + 1


@pytest.mark.journey
def test_two_children_throw_at_once_on_one_tablet(server, devices):
    tablet = share(server, ["Ada", "Bo", "Cy"])
    open_pigs(tablet)
    tablet.move(type="spin")
    screen = Screen(devices(TABLET, has_touch=True, is_mobile=True), tablet)
    chips = [screen.chip("Ada", "Red"), screen.chip("Bo", "Blue")]
    expect(chips[1]).to_be_enabled()
    Fingers(screen.device).overlap(*map(middle, chips))
    comes_true(screen.device, lambda: tablet.view()["game"]["bets"] == ["red", "blue", None])
