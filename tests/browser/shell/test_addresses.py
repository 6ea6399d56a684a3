import re
import shutil
import subprocess
from contextlib import contextmanager

import pytest
import segno
from playwright.sync_api import expect

from tests.browser.devices import HOME_NAMES, LAPTOP
from tests.browser.shell.steps import board, comes_true, sit
from tests.faults.nginx import MAIN
from tests.serving import free_port, until

UNDER_GAMES = """
server {
    listen 127.0.0.1:%(port)d ssl;
    ssl_certificate certificate.pem;
    ssl_certificate_key key.pem;
    location /games/ {
        proxy_pass %(server)s/;
        proxy_http_version 1.1;
        proxy_set_header Host $http_host;
        proxy_set_header Upgrade $http_upgrade;
        proxy_set_header Connection $http_connection;
    }
    location / { return 404; }
}
"""
SELF_SIGNED = (
    "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key.pem -out certificate.pem"
)


@contextmanager
def tls_proxy(folder, server):
    """Real nginx; gives the front page's address behind it."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    assert program, "nginx is not installed. Run scripts/test --wide."
    port = free_port()
    subprocess.run(["openssl", *SELF_SIGNED.split()], cwd=folder, check=True, capture_output=True)
    (folder / "nginx.conf").write_text(MAIN)
    (folder / "spillebord.conf").write_text(UNDER_GAMES % {"port": port, "server": server.url})
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "errors"]) as process:
        try:
            until((folder / "nginx.pid").exists, "nginx")
            yield f"https://{HOME_NAMES[0]}:{port}/games/"
        finally:
            process.terminate()


def shows_qr_of(device, link):
    path = device.page.locator(".qr path").get_attribute("d")
    runs = [map(int, run) for run in re.findall(r"M(\d+) (\d+)h(\d+)", path)]
    drawn = {(x + step, y) for x, y, width in runs for step in range(width)}
    rows = segno.make_qr(link, error="m").matrix_iter(border=4)
    return drawn == {(x, y) for y, row in enumerate(rows) for x, dark in enumerate(row) if dark}


@pytest.mark.journey
def test_on_plain_http_the_link_is_copied_or_else_selected_and_a_game_starts(server, devices):
    front = f"http://{HOME_NAMES[0]}:{server.port}"
    phone = devices().open(front)
    page = phone.page
    missing = "[navigator.clipboard, navigator.wakeLock, crypto.randomUUID].map(Boolean)"
    assert page.evaluate(missing) == [False] * 3
    page.locator(".box").first.click()
    phone.button("Invite the others").click()
    page.locator(".qr path").wait_for()
    phone.button("Copy link").click()
    expect(page.get_by_role("alert")).to_have_text("The link is copied.")
    page.evaluate("() => { document.execCommand = () => false; }")
    phone.button("Copy link").click()
    expect(page.get_by_role("alert")).to_contain_text("The link is selected.")
    assert page.evaluate("String(getSelection())").strip() == page.url
    phone.button("Close").click()
    page.get_by_label("Your name").press("ControlOrMeta+V")
    expect(page.get_by_label("Your name")).to_have_value(page.url)
    page.get_by_label("Your name").fill("Bo")
    phone.button("Play against bots").click()
    expect(board(phone)).to_be_visible()


def test_the_screen_is_kept_on_where_the_browser_can(server, devices):
    host, _ = server.seat()
    phone = devices()
    phone.context.add_init_script("""window.locks = 0;
      WakeLock.prototype.request = async () => (locks++, { release: () => locks-- });""")
    phone.at(host)
    assert phone.page.evaluate("locks") == 1
    host.do("pause")
    comes_true(phone, lambda: phone.page.evaluate("locks") == 0)


def test_all_works_behind_a_tls_proxy_at_a_path(server, devices, tmp_path):
    with tls_proxy(tmp_path, server) as front:
        laptop = devices(LAPTOP, ignore_https_errors=True).open(front)
        laptop.page.locator(".box[data-game=illusion]").click()
        sit(laptop, "Ada")
        link = laptop.page.url
        assert re.fullmatch(re.escape(front) + "t/[A-Z]+", link)
        assert shows_qr_of(laptop, link)
        expect(laptop.page.locator(".address")).to_have_text(link)

        phone = devices(locale="nb", ignore_https_errors=True).open(link)
        phone.button("Sett deg").click()
        with phone.page.expect_response(re.compile(f"{re.escape(front)}.*/pictures/")) as card:
            laptop.button("Start the game").click()
        assert card.value.ok
        phone.page.get_by_role("link", name="Forside").click()
        expect(phone.page).to_have_url(front)
        phone.page.locator(".box-more").first.click()
        phone.page.locator(".shelf a").first.click()
        expect(phone.page.locator(".extra-page > *")).to_be_visible()
        assert phone.page.url.startswith(f"{front}#/")
        laptop.close()
        phone.close()
