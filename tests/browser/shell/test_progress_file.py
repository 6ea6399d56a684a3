import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.shell.steps import close_dialog

SAMPLE = Path(__file__).with_name("progress-file-v1.json").read_bytes()
ADDED = "The file's progress has been added to this device's."


def as_file(**parts):
    return json.dumps({"format": "spillebord-progress", "version": 1, "parts": parts}).encode()


def in_settings(device):
    while device.page.locator("dialog").count():
        close_dialog(device)
    device.page.locator(".front footer button").last.click()
    device.page.locator("dialog").wait_for()
    return device


def saved(device):
    with device.page.expect_download() as download:
        in_settings(device).button("Save progress").click()
    return Path(download.value.path()).read_bytes()


def opened(device, data):
    """What the page says of the file."""
    file = {"name": "mine.json", "mimeType": "application/json", "buffer": data}
    in_settings(device).page.locator("dialog [type=file]").set_input_files(file)
    return device.page.locator("dialog", has_text="mine.json").inner_text()


@pytest.mark.journey
def test_a_file_is_opened_shows_on_the_games_page_and_is_saved_again(server, devices):
    phone = devices().open(server.url)
    assert ADDED in opened(phone, SAMPLE)
    assert phone.axe() == []
    phone.open(f"{server.url}/#/illusion")
    expect(phone.page.get_by_role("link", name="Best: 12")).to_be_visible()
    phone.open(server.url)
    again, parts = json.loads(saved(phone))["parts"], json.loads(SAMPLE)["parts"]
    assert again["daily"] == sorted(parts["daily"], key=lambda day: day["date"])
    assert again["wheels"] == parts["wheels"]


def test_a_refused_file_is_told_of(server, devices):
    phone = devices(stored={"svineheld-wheels": {"version": 2}}).open(server.url)
    for data, words in (
        (b" ", "The file is empty."),
        (b'{"game": "illusion"}', "not a progress file"),
        (SAMPLE.replace(b'"version": 1', b'"version": 3'), "saved by a newer Spillebord"),
        (SAMPLE, "What this device has saved is damaged, or from a newer"),
    ):
        told = opened(phone, data)
        assert words in told
        assert "Nothing has been changed." in told


def test_a_file_brings_its_language_and_names_what_is_left_out(server, devices):
    phone = devices().open(server.url)
    assert "kender det: chess." in opened(phone, as_file(chess=[], preferences={"language": "da"}))
    expect(phone.page.locator(".today-row")).to_contain_text("Dagens række")
