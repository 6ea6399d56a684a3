"""A way to a server on which some requests are late."""

import socket
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread


def _carry(source, target, hold=lambda _: None):
    with suppress(OSError):
        while data := source.recv(1 << 20):
            hold(data)
            target.sendall(data)
        target.shutdown(socket.SHUT_WR)


@contextmanager
def slow_line(server, naming, late):
    """The address to use in place of the server's. A request `naming` this waits for `late()`."""

    def hold(request):
        if naming.encode() in request.partition(b"\r\n")[0]:
            late()

    class Handler(BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", server.port)) as far:
                Thread(target=_carry, args=(self.request, far, hold), daemon=True).start()
                _carry(far, self.request)

    with ThreadingTCPServer(("127.0.0.1", 0), Handler) as line:
        line.daemon_threads = True
        Thread(target=line.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{line.server_address[1]}"
        line.shutdown()
