"""The site as it arrives: light, honest about what it lacks, and an app."""

import gzip
import json
import subprocess
from io import BytesIO
from urllib.parse import urljoin

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.shell.weight import BUDGET
from tests.browser.site.hosting import BUILD, LINK
from tests.browser.site.steps import arrive, row, start_for_two
from tests.browser.site.versions import with_worker_prelude

TO_THE_FIRST_MOVE = 8_000_000


def test_the_front_page_is_there_while_the_engine_loads(devices, host):
    host.engine_may_pass.clear()
    phone = arrive(devices, host, locale="da")
    page = phone.page
    expect(page.get_by_role("progressbar", name="Gør spillene klar")).to_be_visible()
    paths = {path for path, _ in host.sent if not path.endswith((".woff2", ".png"))}
    assert sum(len(gzip.compress(host.files[path])) for path in paths) < BUDGET
    assert phone.axe() == []
    page.get_by_text("Om denne side").click()
    expect(page.get_by_role("link", name="Hent det her")).to_have_attribute("href", LINK)
    expect(page.get_by_role("textbox")).to_have_count(0)

    page.locator(".box[data-game=svineheld]").click()
    host.engine_may_pass.set()
    page.locator(".choice-line.ready").wait_for()
    expect(page.get_by_role("progressbar")).to_have_count(0)
    expect(page.locator("table-invitation, .code-button, button.middle")).to_have_count(0)


def test_a_first_move_needs_under_eight_megabytes_and_no_service_worker(devices, host):
    page = arrive(devices, host, service_workers="block").page
    start_for_two(page)
    row(page, 1)
    assert sum(size for _, size in host.sent) < TO_THE_FIRST_MOVE


def test_an_engine_that_the_network_cuts_off_goes_on_when_it_is_back(devices, host):
    host.engine_may_pass.clear()
    phone = arrive(devices, host)
    phone.expect_errors("net::ERR_")
    phone.page.get_by_role("progressbar").wait_for()
    host.cuts_the_engine_off = True
    host.engine_may_pass.set()
    phone.page.get_by_text("Waiting for the network").wait_for()
    expect(phone.page.get_by_text("to play with no network")).to_be_hidden()
    host.cuts_the_engine_off = False
    phone.page.get_by_text("all that it needs to play with no network").wait_for()
    engine = [path for path, _ in host.sent if path.endswith(".bin")]
    assert sorted(engine) == sorted(path for path in host.files if path.endswith(".bin"))


def test_a_browser_that_cannot_run_the_engine_is_told_so(devices, host):
    host.files = with_worker_prelude(host.files, b"delete self.WebAssembly;")
    expect(arrive(devices, host).page.get_by_role("alert")).to_contain_text("They need iOS 16.4")


def test_it_is_an_app_with_icons_and_licences(devices, host):
    host.engine_may_pass.clear()
    page = arrive(devices, host).page
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert found["errors"] == []
    assert urljoin(found["url"], manifest["start_url"]) == host.url
    assert urljoin(found["url"], manifest["scope"]) == host.url
    for icon in manifest["icons"]:
        picture = Image.open(BytesIO(host.files[f"static/{icon['src']}"]))
        assert "{}x{}".format(*picture.size) == icon["sizes"]

    page.get_by_text("About this site").click()
    licences = host.files[page.get_by_role("link", name="Licences").get_attribute("href")].decode()
    for part in ("lit-html", "nunito", "idb", "fflate", "MPL-2.0", "Python-2", "msgspec", "numpy"):
        assert any(line.startswith("====") and part in line for line in licences.splitlines()), part


def test_the_build_leaves_a_folder_with_other_files_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    done = subprocess.run([*BUILD, tmp_path], capture_output=True, text=True)
    assert (done.returncode, "holds other files" in done.stderr) == (1, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize("relay", ["https://example.org", "wss://a b", "wss://*", "wss://a:b"])
def test_the_build_refuses_what_is_no_relay(tmp_path, relay):
    done = subprocess.run([*BUILD, tmp_path, "--relay", relay], capture_output=True, text=True)
    assert (done.returncode, "should be like wss://" in done.stderr) == (2, True)
