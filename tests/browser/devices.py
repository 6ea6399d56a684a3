"""Phones, tablets and TVs: each a browser context of its own, in the system's Chromium."""

import json
import re
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from tests.chromium import installed_chromium
from tests.serving import PATIENCE

PHONE = (360, 640)
LARGE_PHONE = (450, 850)
TABLET = (820, 1180)
LAPTOP = (1366, 768)
TV = (1920, 1080)

HOME_NAMES = ("family-pc.test", "new-address.test")
"""These lead to 127.0.0.1, but the browser does not trust them as it does localhost."""

_SEEDED_RANDOM = """{
  let state = 1;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  for (let spent = 0; spent < 3; spent++) Math.random();
}"""

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
_AXE_RUN = """async () => {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const { violations } = await axe.run(document, { runOnly: tags, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)} ${failureSummary}`));
}"""


@contextmanager
def chromium():
    rules = ", ".join(f"MAP {name} 127.0.0.1" for name in HOME_NAMES)
    flags = [f"--host-resolver-rules={rules}", "--no-proxy-server"]
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=installed_chromium(), args=flags)
        yield browser
        browser.close()


class Device:
    """`stored` fills its preferences, such as `{"hints": False}`; the rest is for Playwright."""

    def __init__(
        self, browser, size=PHONE, locale="en-GB", motion=False, text=100, stored=None, **context
    ):
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            locale=locale,
            reduced_motion="no-preference" if motion else "reduce",
            **context,
        )
        self.context.set_default_timeout(PATIENCE * 1000)
        self.context.add_init_script(_SEEDED_RANDOM)
        self.page = self.context.new_page()
        self._errors, self._foreign, self._expected, self._hosts = [], [], [], set()
        self.page.on("console", self._log)
        self.page.on("pageerror", lambda error: self._errors.append(error.stack or error.message))
        self.page.on("request", self._check_host)
        self.page.on("websocket", self._check_host)
        for name, value in (stored or {}).items():
            self.store(name, value)
        if text != 100:
            self._devtools = self.context.new_cdp_session(self.page)
            self._devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 16 * text // 100}})

    def store(self, name, value):
        """What the device has kept from before; the page may change it."""
        name, value = json.dumps(f"spillebord.{name}"), json.dumps(json.dumps(value))
        self.context.add_init_script(f"if (origin != 'null') localStorage[{name}] ??= {value}")

    def may_ask(self, *urls):
        self._hosts.update(urlsplit(url).netloc for url in urls)

    def open(self, url):
        self.may_ask(url)
        self.page.goto(url)
        self.page.locator("main").wait_for()
        # Until it has come, text is laid out in whatever font the system has.
        self.page.evaluate("document.fonts.load('1em Nunito').then(() => {})")
        return self

    def at(self, client, front=None):
        """Open the table of a `tests.serving.Client`, with its key. Once for each device."""
        self.store("keys", [{"code": client.code, "key": client.key}])
        self.open(f"{(front or str(client.http.base_url)).rstrip('/')}/t/{client.code}")
        self.page.locator("table-lobby, .board-frame > *").first.wait_for()
        return self

    def button(self, name):
        """The button of exactly this name; in the open dialog, if there is one."""
        return self.top.get_by_role("button", name=name, exact=True)

    @property
    def top(self):
        return self.page.locator("body:not(:has(dialog[open])), dialog[open]").last

    def axe(self):
        """What axe finds on the screen as it is."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(f"() => {{ {AXE.read_text(encoding='utf-8')} }}")
        return self.page.evaluate(_AXE_RUN)

    def expect_errors(self, pattern):
        """Allow console errors that the test itself brings about."""
        self._expected.append(pattern)

    @property
    def faults(self):
        errors = [e for e in self._errors if not any(re.search(p, e) for p in self._expected)]
        return errors + [f"asked another host for {url}" for url in self._foreign]

    def close(self):
        if self.context not in self.context.browser.contexts:
            return
        # A handler that is still waiting for its answer would fail the next test instead.
        for routed in (self.context, *self.context.pages):
            routed.unroute_all(behavior="ignoreErrors")
        self.context.close()

    def _log(self, message):
        if message.type == "error":
            self._errors.append(f"{message.text} ({message.location['url']})")

    def _check_host(self, asked):
        url = urlsplit(asked.url)
        if url.scheme not in ("data", "blob") and url.netloc not in self._hosts:
            self._foreign.append(asked.url)
