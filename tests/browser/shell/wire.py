"""A device's sockets, passed through the test so that it can read, drop and delay messages."""

import json


class Wire:
    def __init__(self, device):
        self.sent = []
        self._lines = []
        self._deaf, self._mute = [], []
        self._held = None
        self._is_cut = False
        device.page.route_web_socket("**/live", self._connect)

    def cut(self, still_sends=False):
        """The open sockets carry nothing more and do not close; no new one gets through."""
        self._deaf += self._lines
        self._mute += [] if still_sends else self._lines
        self._is_cut = True

    def mend(self):
        self._is_cut = False

    def hold(self):
        """The server's messages wait for `release`, but for pongs: the line is slow, not dead."""
        self._held = []

    def release(self):
        held, self._held = self._held, None
        for page, text in held:
            page.send(text)

    def sent_of(self, kind):
        return [message for message in self.sent if message.get("type") == kind]

    def _connect(self, page):
        if self._is_cut:
            page.close()
            return
        server = page.connect_to_server()
        self._lines.append(page)

        def upward(text):
            self.sent.append(json.loads(text))
            if page not in self._mute:
                server.send(text)

        def downward(text):
            if self._held is not None and json.loads(text)["type"] != "pong":
                self._held.append((page, text))
            elif page not in self._deaf:
                page.send(text)

        page.on_message(upward)
        server.on_message(downward)
