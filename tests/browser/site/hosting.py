"""The static site, and the plainest of web hosts for it."""

import mimetypes
import subprocess
import sys
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread
from urllib.parse import urlsplit

from tests.browser.site.versions import worker_in
from tests.commands import ROOT
from tests.once import once_per_run

BUILD = [sys.executable, ROOT / "scripts" / "site_builder.py"]
LINK = "https://example.org/spillebord"
FOLDER = "/family/our%20games/"
ELSEWHERE = "elsewhere.html"
"""A page on the same host that is not the site's."""


def files_in(folder):
    paths = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@once_per_run
def built_site(seed, *relays):
    with TemporaryDirectory() as out:
        flags = [f"--seed={seed}", f"--link={LINK}", *(f"--relay={url}" for url in relays)]
        subprocess.run([*BUILD, out, *flags], check=True)
        return files_in(Path(out))


class WebHost:
    """It serves `files` below `FOLDER`. It does not compress, and sends no header but the type."""

    def __init__(self, files, for_ever=False):
        self.files = files
        self._caching = "max-age=31536000" if for_ever else None
        self.sent = []
        """The path and size of each answer."""
        self.cuts_the_engine_off = False
        self.fails_once, self.types = set(), {}
        self.engine_may_pass = Event()
        self.engine_may_pass.set()
        self._server, self._port = None, 0
        self.start()
        self.url = f"http://127.0.0.1:{self._port}{FOLDER}"

    @property
    def worker(self):
        return worker_in(self.files)

    def start(self):
        host = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                path = urlsplit(self.path).path.removeprefix(FOLDER) or "index.html"
                if path.endswith(".bin"):
                    host.engine_may_pass.wait()
                    if host.cuts_the_engine_off:
                        return
                if path in host.fails_once:
                    host.fails_once.remove(path)
                    self.send_error(503)
                    return
                body = host.files.get(path, b"")
                kind = host.types.get(Path(path).suffix) or mimetypes.guess_type(path)[0]
                host.sent.append((path, len(body)))
                with suppress(OSError):
                    self.send_response(200 if body else 404)
                    self.send_header("Content-Type", kind or "text/plain")
                    self.send_header("Content-Length", str(len(body)))
                    if host._caching:
                        self.send_header("Cache-Control", host._caching)
                    self.end_headers()
                    self.wfile.write(body)

            def log_message(self, *arguments):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 128

        self._server = Server(("127.0.0.1", self._port), Handler)
        self._port = self._server.server_address[1]
        Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        self.engine_may_pass.set()
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()
