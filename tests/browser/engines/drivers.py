"""The browsers that Playwright cannot drive. Each can `open`, `run` a script, and `click`.

A driver is given an ExitStack that ends it, a folder for its files, and a window's size.
"""

import base64
import itertools
import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from io import BytesIO
from pathlib import Path

import httpx
from PIL import Image, ImageGrab
from websockets.sync.client import connect

from tests.serving import PATIENCE, PATIENT_SOCKET, free_port, until

QT_PYTHONS = {108: Path(sys.prefix, "chromium-108/bin/python"), 87: Path("/usr/bin/python3")}

LOG = "browser.txt"


def _start(stack, folder, command, stdout=None, **env):
    assert shutil.which(command[0]), f"{command[0]} is not installed. Run scripts/test --wide."
    log = stack.enter_context((folder / LOG).open("ab"))
    kept = {name: os.environ[name] for name in ("PATH", "LANG") if name in os.environ}
    process = subprocess.Popen(
        list(map(str, command)),
        stdout=stdout or log,
        stderr=log,
        env={**kept, "HOME": str(folder), **env},
        start_new_session=True,
    )
    stack.enter_context(process)
    stack.callback(_end, process)
    return process


def _end(process):
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGTERM)


def _once_it_listens(attempt):
    def answer():
        with suppress(OSError, httpx.TransportError):
            return attempt()

    return until(answer, "the browser to start", patience=3 * PATIENCE)


def _pointer(x, y, times):
    steps = [
        {"type": "pointerMove", "x": x, "y": y},
        {"type": "pointerDown", "button": 0},
        {"type": "pointerUp", "button": 0},
    ]
    return [{"type": "pointer", "id": "mouse", "actions": steps * times}]


class WebKit:
    """WebKitGTK's MiniBrowser on a virtual screen, over WebDriver."""

    def __init__(self, stack, folder, size):
        screen = [
            "Xvfb",
            "-displayfd",
            1,
            "-nolisten",
            "tcp",
            "-screen",
            0,
            "{}x{}x24".format(*size),
        ]
        number = _start(stack, folder, screen, stdout=subprocess.PIPE).stdout.readline()
        self._display, self._log = f":{int(number)}", folder / LOG
        settings = folder / ".config/gtk-3.0/settings.ini"
        settings.parent.mkdir(parents=True, exist_ok=True)
        settings.write_text("[Settings]\ngtk-enable-animations=false\n")
        port = free_port()
        _start(
            stack,
            folder,
            ["WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"],
            DISPLAY=self._display,
            WEBKIT_DISABLE_COMPOSITING_MODE="1",
            NO_AT_BRIDGE="1",
        )
        address = f"http://127.0.0.1:{port}/session"
        self._http = stack.enter_context(httpx.Client(timeout=2 * PATIENCE, trust_env=False))
        self._session = address
        made = _once_it_listens(lambda: self._ask("", capabilities={}))
        self._session += f"/{made['sessionId']}"
        self._ask("/window/rect", x=0, y=0, width=size[0], height=size[1])

    def _ask(self, path, **body):
        response = self._http.post(self._session + path, json=body)
        assert response.is_success, response.text
        return response.json()["value"]

    def open(self, url):
        self._ask("/url", url=url)

    def run(self, expression):
        return self._ask("/execute/sync", script=f"return {expression}", args=[])

    def click(self, x, y, times=1):
        self._ask("/actions", actions=_pointer(x, y, times))

    def has_crashed(self):
        return b"WebProcess CRASHED" in self._log.read_bytes()

    def picture(self):
        """From the screen, since WebKit's own screenshot waits for ever on a still page."""
        return ImageGrab.grab(xdisplay=self._display)


class _Socket:
    """WebDriver BiDi and Chromium's own protocol number their commands alike."""

    def __init__(self, stack, address):
        opened = _once_it_listens(lambda: connect(address, max_size=None, **PATIENT_SOCKET))
        self._socket, self._ids = stack.enter_context(opened), itertools.count()

    def __call__(self, method, **params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (answer := json.loads(self._socket.recv(2 * PATIENCE))).get("id") != number:
            pass
        assert "error" not in answer and "exceptionDetails" not in answer["result"], answer
        return answer["result"]


class Firefox:
    """Headless, over WebDriver BiDi, which also turns its updates and reports off."""

    def __init__(self, stack, folder, size, more=()):
        preferences = {
            **dict(more),
            "ui.prefersReducedMotion": 1,
            "network.dns.disabled": True,
            "network.proxy.type": 0,
            "network.captive-portal-service.enabled": False,
            "network.connectivity-service.enabled": False,
            "dom.ipc.processPrelaunch.enabled": False,
            "fission.autostart": False,
        }
        lines = [f"user_pref({json.dumps(pair)[1:-1]});" for pair in preferences.items()]
        (folder / "user.js").write_text("\n".join(lines))
        port, program = free_port(), shutil.which("firefox-esr") or "firefox"
        flags = ["--headless", "--no-remote", "--profile", folder, "--remote-debugging-port", port]
        _start(stack, folder, [program, *flags])
        self._ask = _Socket(stack, f"ws://127.0.0.1:{port}/session")
        self._ask("session.new", capabilities={})
        self._tab = {"context": self._ask("browsingContext.create", type="tab")["context"]}
        viewport = {"width": size[0], "height": size[1]}
        self._ask("browsingContext.setViewport", viewport=viewport, **self._tab)

    def open(self, url):
        self._ask("browsingContext.navigate", url=url, wait="complete", **self._tab)

    def run(self, expression):
        script = {"expression": f"JSON.stringify(({expression}) ?? null)", "awaitPromise": False}
        return json.loads(
            self._ask("script.evaluate", target=self._tab, **script)["result"]["value"]
        )

    def click(self, x, y, times=1):
        self._ask("input.performActions", actions=_pointer(x, y, times), **self._tab)

    def picture(self):
        return _decoded(self._ask("browsingContext.captureScreenshot", **self._tab))


class OldChromium:
    """A TV's browser: the Chromium of this version that came with an old Qt."""

    def __init__(self, stack, folder, size, version=108):
        port = free_port()
        _start(
            stack,
            folder,
            [QT_PYTHONS[version], Path(__file__).with_name("qt_window.py"), *size],
            QT_QPA_PLATFORM="offscreen",
            QT_QUICK_BACKEND="software",
            QTWEBENGINE_CHROMIUM_FLAGS="--disable-gpu --disable-background-networking",
            QTWEBENGINE_REMOTE_DEBUGGING=f"127.0.0.1:{port}",
            **({"QTWEBENGINE_DISABLE_SANDBOX": "1"} if os.geteuid() == 0 else {}),
        )
        listing = f"http://127.0.0.1:{port}/json"
        tabs = _once_it_listens(lambda: httpx.get(listing, trust_env=False).json())
        self._ask = _Socket(stack, tabs[0]["webSocketDebuggerUrl"])
        assert f"Chrome/{version}." in self.run("navigator.userAgent")

    def speak(self, languages):
        agent = self.run("navigator.userAgent")
        self._ask("Emulation.setUserAgentOverride", userAgent=agent, acceptLanguage=languages)

    def open(self, url):
        self._ask("Page.navigate", url=url)
        until(lambda: self.run("document.readyState") == "complete", url)

    def run(self, expression):
        answer = self._ask("Runtime.evaluate", expression=expression, returnByValue=True)
        return answer["result"].get("value")

    def click(self, x, y, times=1):
        for kind in ("mousePressed", "mouseReleased") * times:
            self._ask("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def picture(self):
        return _decoded(self._ask("Page.captureScreenshot"))


def _decoded(screenshot):
    return Image.open(BytesIO(base64.b64decode(screenshot["data"])))
