"""A web host or a browser that lets the site down: it mends what it can, and says the rest."""

from playwright.sync_api import expect

from tests.browser.site.steps import arrive, row, start_for_two, until_kept_for_offline
from tests.browser.site.versions import with_worker_prelude

NOT_STARTED = "Spillebord has not started."
AN_IPAD_WITH_18 = b"""{
  Object.defineProperty(navigator, "platform", { value: "MacIntel" });
  delete self.URLPattern;
}"""
NOTES_WHAT_STARTS = b"""{
  self.started = [];
  const note = (module) => started.push(...WebAssembly.Module.exports(module).map((it) => it.name));
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = (it, ...rest) => (it.byteLength || note(it), instantiate(it, ...rest));
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct: (real, given) => (note(given[0]), new real(...given)),
  });
}"""
WITH_GC = {"trampoline_call", "JsvError_Check"}


def a_late_file(host):
    return next(path for path in host.files if path.startswith("static/trainer-"))


def test_a_cache_that_was_cleared_is_filled_again(devices, host):
    phone = arrive(devices, host)
    until_kept_for_offline(phone)
    phone.page.evaluate(
        "caches.keys().then((all) => Promise.all(all.map((c) => caches.delete(c))))"
    )
    phone.page.reload()
    until_kept_for_offline(phone)
    host.stop()
    phone.page.reload()
    start_for_two(phone.page, "svineheld")


def test_a_file_that_fails_once_is_asked_for_again(devices, host):
    host.fails_once = {a_late_file(host)}
    until_kept_for_offline(arrive(devices, host))
    assert not host.fails_once


def test_a_file_that_stays_wrong_is_named_and_nothing_is_promised(devices, host):
    path = a_late_file(host)
    host.files = {**host.files, path: host.files[path].replace(b"\n", b"\r\n")}
    page = arrive(devices, host).page
    expect(page.get_by_role("alert")).to_contain_text(f"{path} is missing or altered")
    expect(page.get_by_text("has all that it needs")).to_be_hidden()


def test_a_page_whose_scripts_do_not_run_says_what_to_do(devices, host, tmp_path):
    host.types = {".js": "text/plain"}
    for path, content in host.files.items():
        if path == "index.html" or path.endswith((".css", ".js", ".woff2")):
            (tmp_path / path).parent.mkdir(exist_ok=True)
            (tmp_path / path).write_bytes(content)
    for url in (host.url, (tmp_path / "index.html").as_uri()):
        phone = devices()
        phone.may_ask(url)
        phone.expect_errors("MIME type|CORS|ERR_FAILED|Content Security Policy")
        phone.page.goto(url)
        expect(phone.page.get_by_text(NOT_STARTED)).to_be_visible()


def test_webassembly_that_fails_to_start_is_told(devices, host):
    refuses = b"WebAssembly.instantiateStreaming = () => Promise.reject(new RangeError('No room'));"
    host.files = with_worker_prelude(host.files, refuses)
    phone = arrive(devices, host)
    phone.expect_errors("No room")
    expect(phone.page.get_by_role("alert")).to_contain_text("would not start WebAssembly")
    expect(phone.page.get_by_text(NOT_STARTED)).to_have_count(0)


def test_ios_18_plays_without_the_modules_that_crash_it(devices, host):
    noting = with_worker_prelude(host.files, NOTES_WHAT_STARTS)
    for prelude, wanted in ((b"", WITH_GC), (AN_IPAD_WITH_18, set())):
        host.files = with_worker_prelude(noting, prelude)
        page = arrive(devices, host, service_workers="block").page
        start_for_two(page)
        row(page, 1)
        assert WITH_GC & set(page.workers[0].evaluate("started")) == wanted
    # This time, Python's memory comes from the snapshot.
    page.reload()
    row(page, 1)


def test_safari_on_an_iphone_says_what_the_home_screens_icon_needs(devices, host):
    host.engine_may_pass.clear()
    phone = devices()
    phone.context.add_init_script("navigator.standalone = false")
    expect(
        phone.open(host.url).page.get_by_text("Open it once while you are online")
    ).to_be_visible()
