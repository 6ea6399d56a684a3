"""A way to a server on which every answer is late."""

import socket
import time
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread


def _carry(source, target, delay=lambda _: 0):
    with suppress(OSError):
        while data := source.recv(1 << 20):
            time.sleep(delay(data))
            target.sendall(data)
        target.shutdown(socket.SHUT_WR)


@contextmanager
def slow_line(server, latency, sheet_latency=0):
    """The address to use in place of the server's. A style sheet is `sheet_latency` later still."""

    def delay(request):
        return latency + (sheet_latency if b".css HTTP/" in request else 0)

    class Handler(BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", server.port)) as far:
                Thread(target=_carry, args=(self.request, far, delay), daemon=True).start()
                _carry(far, self.request)

    with ThreadingTCPServer(("127.0.0.1", 0), Handler) as line:
        line.daemon_threads = True
        Thread(target=line.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{line.server_address[1]}"
        line.shutdown()
