"""A Chromium that is not watched. Playwright copies out every socket's messages, which is slow."""

import json
import subprocess
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

import httpx
from websockets.sync.client import connect

from tests.chromium import installed_chromium
from tests.serving import PATIENT_SOCKET, free_port, until

FLAGS = ["--headless", "--no-sandbox", "--no-proxy-server", "--disable-background-networking"]
FLAGS.append("--force-prefers-reduced-motion")
"""With no GPU, animations would take the cores that the guests need."""


class Tab:
    def __init__(self, stack: ExitStack, folder: Path) -> None:
        port = free_port()
        own = [f"--remote-debugging-port={port}", f"--user-data-dir={folder}"]
        command = [installed_chromium(), *FLAGS, *own, "--window-size=1366,768", "about:blank"]
        browser = stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL))

        def listed() -> Any:
            with suppress(httpx.TransportError):
                return httpx.get(f"http://127.0.0.1:{port}/json", trust_env=False).json()

        stack.callback(browser.terminate)
        address = until(listed, "Chromium")[0]["webSocketDebuggerUrl"]
        self._socket = stack.enter_context(connect(address, max_size=None, **PATIENT_SOCKET))
        stack.callback(self._socket.send, json.dumps({"id": 0, "method": "Browser.close"}))

    def open(self, url: str) -> None:
        self.run("window.isOld = true")
        self._ask("Page.navigate", url=url)
        until(lambda: self.run("!window.isOld && document.readyState == 'complete'"), url)

    def run(self, script: str) -> Any:
        answer = self._ask(
            "Runtime.evaluate", expression=script, awaitPromise=True, returnByValue=True
        )
        if "exceptionDetails" in answer:
            raise SystemExit(answer["result"]["description"])
        return answer.get("result", {}).get("value")

    def wait_for(self, selector: str) -> None:
        until(lambda: self.run(f"!!document.querySelector({selector!r})"), selector, pause=0.1)

    def click(self, selector: str) -> None:
        self.wait_for(selector)
        self.run(f"document.querySelector({selector!r}).click()")

    def _ask(self, method: str, **params: object) -> Any:
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        while (answer := json.loads(self._socket.recv())).get("id") != 1:
            pass
        return answer.get("result", {})
