"""A site with two relays. It is built once, and then given each test's own."""

from tests.browser.site.hosting import built_site
from tests.browser.site.versions import changed, worker_in

BUILT_WITH = ("ws://127.0.0.1:1/relay", "ws://127.0.0.1:2/relay")


def site_with(*relays, for_guests=None):
    """`for_guests` takes the first one's place in the page, but not in the host's worker."""
    files = built_site(1, *BUILT_WITH)
    in_page = (for_guests or relays[0], relays[1])

    def with_theirs(content, relays=in_page):
        for built, wanted in zip(BUILT_WITH, relays, strict=True):
            for after in '/" ;':
                old, new = (url.removesuffix("/relay") + after for url in (built, wanted))
                content = content.replace(old.encode(), new.encode())
        return content

    files = {**files, **{at: with_theirs(files[at]) for at in ("index.html", "service-worker.js")}}
    files = changed(files, worker_in(files), with_theirs(files[worker_in(files)], relays))
    (script,) = [path for path in files if BUILT_WITH[0].encode() in files[path]]
    return changed(files, script, with_theirs(files[script]))
