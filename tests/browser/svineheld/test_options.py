import json

import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP
from tests.browser.svineheld.screen import sure_wheel
from tests.serving import until


@pytest.fixture
def host(server):
    return server.seat("svineheld", start=False)[0]


@pytest.fixture
def editor(host, devices):
    device = devices(LAPTOP).at(host)
    device.button("Edit the wheel").click()
    expect(device.button("Use this wheel")).to_be_visible()
    return device


def used_wheel(host, editor):
    editor.button("Use this wheel").click()
    expect(editor.page.locator("dialog")).to_have_count(0)
    return host.view()["table"]["options"]["wheel"]


def import_file(editor, data):
    with editor.page.expect_file_chooser() as chooser:
        editor.button("Import a wheel").click()
    chooser.value.set_files({"name": "mine.json", "mimeType": "text/plain", "buffer": data})


def test_the_host_chooses_and_a_guest_reads_it_in_plain_words(host, devices):
    page, guest = devices(LAPTOP).at(host).page, devices().at(host.join()).page
    for name in ("Act 2", "Pure luck", "Lively", "Real top"):
        page.locator("svineheld-options label", has_text=name).click()
    for name in ("Act 2", "Pure luck", "Lively", "Real top"):
        expect(guest.locator("svineheld-options")).to_contain_text(name)
    table = host.view()["table"]
    assert table["options"] == {"act": 2, "wheel": "even"}
    assert table["settings"] == {"pace": "lively", "real_top": True}
    assert guest.locator("svineheld-options :is(input, button)").count() == 0


def test_an_edited_wheel_shows_its_odds_and_reaches_the_table(host, editor):
    editor.page.get_by_label("Arc 1: colour").select_option("Purple")
    editor.page.get_by_label("Arc 1: parts paid").select_option("7")
    editor.page.get_by_label("Chance of no clear arc").fill("40")
    editor.page.keyboard.press("Tab")
    expect(editor.page.locator(".sv-odds li").last).to_have_text("Purple: 45% pays 1–7")

    wheel = used_wheel(host, editor)
    assert (wheel["arcs"][0], wheel["unclear"]) == ({"colour": "purple", "pays": 7}, 0.4)
    expect(editor.page.get_by_role("radio", name="Your own")).to_be_checked()

    editor.page.locator("label", has_text="Pure luck").click()
    until(lambda: host.view()["table"]["options"]["wheel"] == "even")
    editor.page.get_by_role("radio", name="Your own").click()
    until(lambda: host.view()["table"]["options"]["wheel"] == wheel, "the own wheel to return")


def test_a_wheel_saved_by_notepad_is_imported_and_exported_clean(host, editor):
    import_file(editor, json.dumps(sure_wheel(5)).upper().encode("utf-16"))
    expect(editor.top.get_by_role("alert")).to_have_text(
        "The wheel from mine.json is ready to use."
    )
    with editor.page.expect_download() as saved:
        editor.button("Export this wheel").click()
    assert json.loads(saved.value.path().read_bytes()) == sure_wheel(5)
    assert used_wheel(host, editor) == sure_wheel(5)


def test_a_bad_file_names_its_fault_and_loses_no_edit(host, editor):
    editor.expect_errors("status of 400")
    editor.page.get_by_label("Arc 2: parts paid").select_option("6")
    faults = {
        "exactly 12 arcs": {"arcs": [], "unclear": 0},
        "from 1 to 8 parts": sure_wheel(9),
        "from 0 to 90": {**sure_wheel(), "unclear": 1},
        "not a wheel": ["red"],
    }
    for words, wheel in faults.items():
        import_file(editor, json.dumps(wheel).encode())
        expect(editor.top.get_by_role("alert")).to_contain_text(words)
    assert editor.axe() == []
    assert used_wheel(host, editor)["arcs"][1]["pays"] == 6


def test_an_impossible_chance_is_refused_in_the_editor(host, editor):
    editor.page.get_by_label("Chance of no clear arc").fill("95")
    editor.button("Use this wheel").click()
    expect(editor.top.get_by_role("alert")).to_contain_text("from 0 to 90")
    assert host.view()["table"]["options"]["wheel"] == "odds"


def test_a_choice_on_its_way_outlasts_a_view_that_does_not_show_it_yet(host, devices):
    page = devices(LAPTOP).at(host).page
    page.evaluate("""() => {
      const [{ send }, held] = [WebSocket.prototype, []];
      WebSocket.prototype.send = function (message) {
        if (message.includes("configure")) held.push(() => send.call(this, message));
        else send.call(this, message);
      };
      window.release = () => {
        WebSocket.prototype.send = send;
        for (const sendHeld of held) sendHeld();
      };
    }""")
    page.locator("svineheld-options label", has_text="Act 2").click()
    host.join().do("sit", name="Cleo")
    expect(page.get_by_text("Cleo").first).to_be_visible()
    assert page.get_by_role("radio", name="Act 2").is_checked()
    page.locator("svineheld-options label", has_text="Pure luck").click()
    page.evaluate("release()")
    until(lambda: host.view()["table"]["options"] == {"act": 2, "wheel": "even"}, "both choices")
