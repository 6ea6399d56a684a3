import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.shell.steps import close_dialog

HERE = Path(__file__).parent
SAMPLE = (HERE / "progress-file-v1.json").read_text(encoding="utf-8")
PARTS = json.loads(SAMPLE)["parts"]
RELEASED = json.loads((HERE.parent / "illusion" / "progress-v1.json").read_text(encoding="utf-8"))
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


def storage(device):
    return device.page.evaluate("({ ...localStorage })")


def test_version_1_opens_whole_in_any_encoding_and_twice_adds_nothing(server, devices):
    phone = devices().open(server.url)
    for encoding in ("cp1252", "utf-8", "utf-8-sig", "utf-16"):
        assert ADDED in opened(phone, SAMPLE.encode(encoding))
        assert phone.page.get_by_role("link", name="Best: 12", include_hidden=True).count() == 1
    assert phone.axe() == []
    assert json.loads(saved(phone)) == json.loads(SAMPLE)


def test_two_devices_that_swap_files_both_have_all_and_no_key_travels(server, devices):
    host = server.open_table()
    stored = {
        "illusion.training": RELEASED,
        "illusion.endless-best": 20,
        "ladders": {"svineheld": ["random", "easy"]},
        "name": "Ada",
        "keys": [{"code": host.code, "key": host.key}],
        "password": "sesame",
    }
    old, new = devices(stored=stored).open(server.url), devices().open(server.url)
    opened(new, SAMPLE.encode())
    files = saved(old), saved(new)
    assert not any(secret.encode() in files[0] for secret in (host.key, host.code, "sesame"))
    for device, file, name in ((old, files[1], "Ada"), (new, files[0], "Søren")):
        assert ADDED in opened(device, file)
        parts = json.loads(saved(device))["parts"]
        for part, field in (("training", "sessions"), ("daily", "days")):
            both = [*PARTS[part], *RELEASED[field]]
            assert sorted(parts[part], key=str) == sorted(both, key=str)
        assert parts["endless"] == {"best": 20}
        assert parts["wheels"] == PARTS["wheels"]
        assert parts["ladders"] == {"illusion": ["random", "easy"], "svineheld": ["random", "easy"]}
        assert parts["preferences"] == {**PARTS["preferences"], "name": name}


def test_what_both_have_played_is_kept_where_it_got_furthest(server, devices):
    (session,), on_time = PARTS["training"], PARTS["daily"][1]
    begun = {**session, "answers": session["answers"][:1]}
    late = {**on_time, "right": [True] * 7, "late": True}
    for own, added in (((begun, late), (session, on_time)), ((session, on_time), (begun, late))):
        kept = {"version": 1, "sessions": [own[0]], "days": [own[1]]}
        phone = devices(stored={"illusion.training": kept}).open(server.url)
        opened(phone, as_file(training=[added[0]], daily=[added[1]]))
        parts = json.loads(saved(phone))["parts"]
        assert (parts["training"], parts["daily"]) == ([session], [on_time])


def test_a_bad_file_is_told_of_and_changes_nothing(server, devices):
    phone = devices(stored={"svineheld-wheels": {"version": 2}}).open(server.url)
    before, day = storage(phone), PARTS["daily"][0]
    for data, words in (
        (b" ", "The file is empty."),
        (b"%PDF-1.7 \xff", "not written as a JSON file"),
        (SAMPLE[:300].encode(), "ends too soon"),
        (b'{"game": "illusion"}', "not a progress file"),
        (SAMPLE.replace('"version": 1', '"version": 2').encode(), "saved by a newer Spillebord"),
        (as_file(daily=[day, {**day, "date": "2026-02-31"}]), "“daily”, no. 2, “date”"),
        (as_file(daily=[day], endless={"best": "12"}), "“endless”, “best”"),
        (as_file(daily=[day], ladders={"__proto__": ["easy"]}), "“ladders”, “__proto__”"),
        (SAMPLE.encode(), "What this device has saved is damaged, or from a newer"),
    ):
        told = opened(phone, data)
        assert words in told
        assert "Nothing has been changed." in told
        assert storage(phone) == before


def test_a_file_brings_its_language_and_names_what_is_left_out(server, devices):
    phone = devices().open(server.url)
    assert "kender det: chess." in opened(phone, as_file(chess=[], preferences={"language": "da"}))
    expect(phone.page.locator(".today-row")).to_contain_text("Dagens række")
