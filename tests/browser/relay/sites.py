"""A site with two relays. It is built once, and then given each test's own."""

from tests.browser.site.hosting import built_site
from tests.browser.site.versions import changed

BUILT_WITH = ("ws://127.0.0.1:1/relay", "ws://127.0.0.1:2/relay")


def site_with(*relays, files=None):
    files = files or built_site(1, *BUILT_WITH)

    def with_theirs(content):
        for built, wanted in zip(BUILT_WITH, relays, strict=True):
            for after in '/" ;':
                old, new = (url.removesuffix("/relay") + after for url in (built, wanted))
                content = content.replace(old.encode(), new.encode())
        return content

    files = {**files, **{at: with_theirs(files[at]) for at in ("index.html", "service-worker.js")}}
    for _ in ("the page's script", "the worker's"):
        path = next(path for path in files if BUILT_WITH[0].encode() in files[path])
        files = changed(files, path, with_theirs(files[path]))
    return files
