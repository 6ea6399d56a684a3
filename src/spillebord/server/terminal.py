"""What the host reads in the terminal."""

import io
import shutil
import sys
from contextlib import suppress

from spillebord.server import network
from spillebord.server.config import Config

_INDENT = "  "


class Terminal:
    def __init__(self, config: Config, port: int) -> None:
        self._config = config
        self._port = port
        self._shown: list[str] | None = None

    @property
    def own_url(self) -> str:
        """The address for a browser on this computer, which stays when the network's changes."""
        host = self._config.host
        here = "localhost" if host in ("0.0.0.0", "::") else host
        return self._config.public_url or network.url_of(here, self._port)

    def show_addresses(self, rescue_code: str) -> None:
        """The addresses and the QR code, at the start and whenever they have changed."""
        config = self._config
        found = [network.url_of(host, self._port) for host in network.addresses(config.host)]
        urls = [config.public_url] if config.public_url else found
        if urls == self._shown:
            return
        _say("Spillebord is ready.\n" if self._shown is None else "The address has changed.\n")
        self._shown = urls
        if urls:
            if code := _qr(urls[0]):
                _show_qr(code)
            lines = [f"  On phones:         {urls[0]}"]
            lines += [f"  or else:           {url}" for url in urls[1:]]
        else:
            lines = ["  No other device can reach this computer now."]
        lines += [f"  On this computer:  {self.own_url}", "", _rescue_line(rescue_code)]
        _say("\n".join([*lines, "Ctrl-C stops the server. Every move is saved."]))

    def show_rescue(self, code: str) -> None:
        _say(f"The rescue code was used.\n{_rescue_line(code)}")


def _rescue_line(code: str) -> str:
    return f"Rescue code: {code} (works once; it makes a device host if the host's key is lost)"


def _qr(url: str) -> list[str]:
    """Its lines; or none, where it would not come out as a code that scans."""
    import segno

    drawn = io.StringIO()
    segno.make_qr(url, error="l").terminal(drawn, border=2, compact=True)
    lines = drawn.getvalue().splitlines()
    if sys.stdout.isatty():
        is_garbled = len(_INDENT + lines[0]) >= shutil.get_terminal_size().columns
    else:
        # What reads a pipe there has a code page of its own.
        is_garbled = sys.platform == "win32"
    return [] if is_garbled or _printable(drawn.getvalue()) != drawn.getvalue() else lines


def _show_qr(lines: list[str]) -> None:
    if not sys.stdout.isatty():
        return _say("".join(f"{_INDENT}{line}\n" for line in lines))
    # Rich can also colour an old Windows console, which would print the escape codes.
    from rich.console import Console
    from rich.text import Text

    # The blocks are the light modules, so they must be light in any colour scheme.
    rows = (Text.assemble(_INDENT, (line, "bright_white on black"), "\n") for line in lines)
    with suppress(OSError):
        Console(no_color=False).print(Text().join(rows))
    return None


def _printable(text: str) -> str:
    encoding = sys.stdout.encoding or "ascii"
    return text.encode(encoding, "replace").decode(encoding)


def _say(text: str) -> None:
    # A closed terminal must not stop the games.
    with suppress(OSError):
        print(_printable(text), flush=True)
