import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP
from tests.browser.shell.steps import client_of, from_menu, open_options
from tests.browser.svineheld.screen import sure_wheel
from tests.serving import until

ARCS = sure_wheel()["arcs"]
DECIMAL_COMMA = f'{{"arcs": {json.dumps(ARCS)},\n"unclear": 0,143}}'
THIRD_ARC_PAYS_9 = json.dumps(
    {"arcs": [*ARCS[:2], {"colour": "red", "pays": 9}, *ARCS[3:]], "unclear": 0}
)


@pytest.fixture
def host(server):
    return server.seat("svineheld", start=False)[0]


@pytest.fixture
def editor(host, devices):
    device = open_options(devices(LAPTOP).at(host))
    device.button("Edit the wheel").click()
    expect(device.button("Use this wheel")).to_be_visible()
    return device


def used_wheel(host, editor):
    editor.button("Use this wheel").click()
    expect(editor.page.locator("dialog")).to_have_count(1)
    return host.view()["table"]["options"]["wheel"]


def arc(editor, number):
    return editor.page.locator(".sv-canvas button").nth(number - 1)


def dip(editor, colour, pays):
    for name in (colour, str(pays)):
        editor.top.get_by_role("radio", name=name, exact=True).check()


def paint(editor, number, colour, pays):
    dip(editor, colour, pays)
    arc(editor, number).click()


def import_file(editor, data, button="Import a wheel"):
    with editor.page.expect_file_chooser() as chooser:
        editor.button(button).click()
    chooser.value.set_files({"name": "mine.json", "mimeType": "text/plain", "buffer": data})


def test_the_host_chooses_and_a_guest_reads_it_in_plain_words(host, devices):
    page = open_options(devices(LAPTOP).at(host)).page
    from_menu(phone := devices().at(host.join()), "Options")
    guest = phone.page
    for name in ("Skip choosing parts", "Act 2", "Pure luck", "Lively"):
        page.locator("svineheld-options label", has_text=name).click()
        expect(guest.locator("svineheld-options")).to_contain_text(name)
    table = host.view()["table"]
    assert table["options"] == {"act": 2, "wheel": "even"}
    assert table["settings"].items() >= {"pace": "lively", "deal_parts": True}.items()
    expect(page.get_by_label("Skip choosing parts")).to_have_count(0)
    assert guest.locator("svineheld-options :is(input, button)").count() == 0


@pytest.mark.parametrize("first", ["svineheld", "illusion"])
def test_bots_are_blind_at_a_table_that_the_page_opens_for_any_game(server, devices, first):
    device = devices().open(server.url)
    device.page.locator(f"[data-game={first}]").click()
    device.page.locator("table-lobby").wait_for()
    host = client_of(device, server)
    host.do("configure", game="svineheld")
    assert host.view()["table"]["settings"]["blind_bots"]


@pytest.mark.journey
def test_an_edited_wheel_shows_its_odds_and_reaches_the_table(host, editor):
    paint(editor, 1, "Purple", 7)
    unclear = editor.page.get_by_label("Chance of no clear arc")
    unclear.fill("95")
    editor.button("Use this wheel").click()
    expect(editor.top.get_by_role("alert")).to_contain_text("from 0 to 90")
    assert host.view()["table"]["options"]["wheel"] == "odds"
    unclear.fill("40,0")
    expect(editor.page.locator(".sv-odds li").last).to_have_text("Purple: 45% pays 1–7")

    wheel = used_wheel(host, editor)
    assert (wheel["arcs"][0], wheel["unclear"]) == ({"colour": "purple", "pays": 7}, 0.4)
    expect(editor.page.get_by_role("radio", name="Copy the one in your box")).to_be_checked()

    editor.page.locator("label", has_text="Pure luck").click()
    until(lambda: host.view()["table"]["options"]["wheel"] == "even")
    editor.page.reload()
    open_options(editor).page.get_by_role("radio", name="Copy the one in your box").click()
    until(lambda: host.view()["table"]["options"]["wheel"] == wheel, "the own wheel to return")


def test_a_finger_paints_the_arcs_that_it_crosses_and_a_key_paints_one(host, editor):
    def painted(words):
        names = editor.page.locator(".sv-canvas button").evaluate_all(
            "(arcs) => arcs.map((arc) => arc.ariaLabel)"
        )
        return [at + 1 for at, name in enumerate(names) if name.endswith(words)]

    def touch(kind, *numbers):
        boxes = [arc(editor, number).bounding_box() for number in numbers]
        points = [{"x": b["x"] + b["width"] / 2, "y": b["y"] + b["height"] / 2} for b in boxes]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    devtools = editor.context.new_cdp_session(editor.page)
    dip(editor, "Purple", 3)
    touch("touchStart", 11)
    for number in (1, 3):
        touch("touchMove", number)
    touch("touchEnd")
    expect(arc(editor, 3)).to_have_accessible_name("Arc 3: Purple pays 3")
    assert painted("Purple pays 3") == [1, 2, 3, 11, 12]
    editor.button("Undo").press("Enter")
    assert painted("Purple pays 3") == []

    editor.top.get_by_role("radio", name="3", exact=True).press("ArrowRight")
    arc(editor, 1).focus()
    for key in ("Tab", "Space"):
        editor.page.keyboard.press(key)
    assert painted("Purple pays 4") == [2]
    expect(editor.page.get_by_role("log").last).to_contain_text("Arc 2: Purple pays 4")
    assert used_wheel(host, editor)["arcs"][1] == {"colour": "purple", "pays": 4}


def test_a_bad_file_names_its_fault_and_loses_no_edit_and_notepads_is_exported_clean(host, editor):
    editor.expect_errors("status of 400")
    alert = editor.top.get_by_role("alert")
    paint(editor, 2, "Yellow", 6)
    faults = {
        "exactly 12 arcs": json.dumps({"arcs": [], "unclear": 0}),
        "from 1 to 8 parts. At “arcs”, no. 3, “pays”": THIRD_ARC_PAYS_9,
        "Write 14% as 0.14": json.dumps({**sure_wheel(), "unclear": 1}),
        "not a wheel": '["red"]',
        "Line 2, column 14: A number has a decimal comma": DECIMAL_COMMA,
    }
    for words, text in faults.items():
        import_file(editor, text.encode())
        expect(alert).to_contain_text(words)
    assert editor.axe() == []
    expect(arc(editor, 2)).to_have_accessible_name("Arc 2: Yellow pays 6")

    import_file(editor, json.dumps(sure_wheel(5.0)).upper().encode("utf-16"))
    expect(alert).to_have_text("The wheel from mine.json is ready to use.")
    expect(arc(editor, 2)).to_have_accessible_name("Arc 2: Red pays 5")
    with editor.page.expect_download() as saved:
        editor.button("Export this wheel").click()
    assert json.loads(saved.value.path().read_bytes()) == sure_wheel(5)
    assert used_wheel(host, editor) == sure_wheel(5)


def test_a_fault_in_a_file_is_placed_in_the_devices_language(host, devices):
    editor = open_options(devices(locale="da").at(host))
    editor.expect_errors("status of 400")
    editor.button("Tilpas rouletten").click()
    files = {
        "Linje 2.*komma": DECIMAL_COMMA,
        "stykker.*nr. 3": THIRD_ARC_PAYS_9,
        "klar til brug": json.dumps(sure_wheel()),
    }
    for words, text in files.items():
        import_file(editor, text.encode(), "Hent fra en fil")
        expect(editor.top.get_by_role("alert")).to_contain_text(re.compile(words))


def test_a_draft_outlasts_a_tap_outside_a_reload_and_an_import(editor):
    page = editor.page
    second = arc(editor, 2)
    paint(editor, 2, "Yellow", 6)
    page.get_by_label("Chance of no clear arc").fill("12.5")
    page.mouse.click(2, 2)
    expect(editor.button("Go on editing")).to_be_visible()
    page.reload()
    open_options(editor)
    editor.button("Go on editing").click()
    expect(second).to_have_accessible_name("Arc 2: Yellow pays 6")
    expect(page.get_by_label("Chance of no clear arc")).to_have_value("12.5")

    import_file(editor, json.dumps(sure_wheel(5)).encode())
    expect(second).to_have_accessible_name("Arc 2: Red pays 5")
    editor.button("Undo").press("Enter")
    expect(second).to_have_accessible_name("Arc 2: Yellow pays 6")
    editor.button("Drop the changes").press("Enter")
    expect(second).to_have_accessible_name("Arc 2: Yellow pays 2")
    editor.button("Close").click()
    expect(editor.button("Edit the wheel")).to_be_visible()


def test_the_wheels_that_version_1_stored_open_whole_and_one_is_deleted_on_request(host, devices):
    stored = json.loads((Path(__file__).parent / "wheels-v1.json").read_text())
    device = open_options(devices(stored={"svineheld-wheels": stored}).at(host))
    first, second = stored["wheels"]

    def comes_to_the_table(wheel):
        until(lambda: host.view()["table"]["options"]["wheel"] == wheel, "the wheel")

    device.page.locator("label", has_text="Copy the one in your box").click()
    comes_to_the_table(second)
    device.page.get_by_role("radio", name="Wheel 1").press("Space")
    comes_to_the_table(first)
    assert device.axe() == []
    device.button("Delete this wheel").press("Enter")
    device.page.get_by_role("dialog", name="Delete this wheel").get_by_role(
        "button", name="Delete this wheel"
    ).press("Enter")
    comes_to_the_table(second)
    expect(device.page.locator("dialog")).to_have_count(1)
    kept = json.loads(device.page.evaluate("localStorage['spillebord.svineheld-wheels']"))
    assert kept == {**stored, "wheels": [second]}
    device.button("Go on editing").press("Enter")
    expect(arc(device, 12)).to_have_accessible_name(re.compile("^Arc 12: Yellow"))


def test_with_no_wheel_of_ones_own_that_choice_opens_the_editor(host, devices):
    damaged = {"version": 1, "wheels": [None, {"arcs": [None] * 12}], "draft": 3}
    device = open_options(devices(stored={"svineheld-wheels": damaged}).at(host))
    device.page.locator("label", has_text="Copy the one in your box").click()
    device.button("Use this wheel").wait_for()
    device.button("Close").press("Enter")
    expect(device.page.get_by_role("radio", name="Safe or bold")).to_be_checked()


def test_a_refused_chance_stays_refused_when_an_arc_is_painted(host, editor):
    field = editor.top.get_by_label("Chance of no clear arc")
    field.clear()
    field.press_sequentially("95")
    dip(editor, "Blue", 3)
    arc(editor, 1).click()
    editor.button("Use this wheel").click()
    expect(editor.top.get_by_role("alert")).to_contain_text("from 0 to 90")
    expect(field).to_have_value("95")
    assert host.view()["table"]["options"]["wheel"] == "odds"
