"""A table's HTTP routes, as a program elsewhere uses them."""

import re
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

import msgspec
from msgspec import Struct

from spillebord.errors import BadRequest, Refusal, Unavailable
from spillebord.table.codes import read_code
from spillebord.table.commands import Command

PATIENCE = 10.0
"""Seconds, after which a server that says nothing counts as gone."""


class Error(Struct):
    code: str
    message: str


class TableRefusal(Refusal):
    """The server said no. Its code is one of docs/errors.md, of this version or a later one."""

    def __init__(self, error: Error) -> None:
        super().__init__(error.message)
        self.code = error.code  # type: ignore[misc]


class _Refused(Struct):
    error: Error


class _Key(Struct):
    key: str


class TableHttp:
    def __init__(self, url: str, code: str) -> None:
        self.front, self.code = _front_page(url), read_code(code)
        self.key = ""
        self._table = f"api/tables/{self.code}"
        self.socket_url = f"ws{self.front.removeprefix('http')}/{self._table}/live"

    def get_key(self, knock: str) -> None:
        """`knock` is the name that the host sees, if the table is locked."""
        answer = self.request(f"{self._table}/keys", {"knock": knock})
        try:
            self.key = msgspec.json.decode(answer, type=_Key).key
        except msgspec.DecodeError:
            raise Unavailable(f"{self.front} does not answer as Spillebord does.") from None

    def view(self) -> bytes:
        return self.request(self._table)

    def send(self, command: Command) -> None:
        self.request(f"{self._table}/commands", command)

    def request(self, path: str, body: object = None) -> bytes:
        """Raises `TableRefusal`, or `Unavailable` if Spillebord did not answer."""
        request = Request(f"{self.front}/{path}")
        if body is not None:
            request.data = msgspec.json.encode(body)
            request.add_header("Content-Type", "application/json")
        if self.key:
            request.add_unredirected_header("Authorization", f"Bearer {self.key}")
        try:
            try:
                with urlopen(request, timeout=PATIENCE) as response:
                    return bytes(response.read())
            except HTTPError as error:
                with error:
                    raise self._refusal(error) from None
        except (OSError, HTTPException) as error:
            cause = getattr(error, "reason", error)
            cause = getattr(cause, "strerror", None) or cause
            raise Unavailable(f"Cannot reach {self.front}: {cause}.") from None

    def _refusal(self, response: HTTPError) -> Refusal:
        try:
            error = msgspec.json.decode(response.read(), type=_Refused).error
        except msgspec.DecodeError:
            moved = response.headers.get("Location")
            said = f"{response.code}, moved to {moved}" if moved else response.code
            return Unavailable(f"{self.front} does not answer as Spillebord does ({said}).")
        return Unavailable(error.message) if error.code == Unavailable.code else TableRefusal(error)


def _front_page(typed: str) -> str:
    """From an address as people have it: perhaps with no scheme, or as a table's link."""
    wrong = BadRequest(f"{typed!r} is not a server's address, such as http://localhost:8765.")
    try:
        url = urlsplit(typed.strip() if "://" in typed else f"http://{typed.strip()}")
        if url.scheme not in ("http", "https") or not url.hostname or url.port == 0:
            raise wrong
        host = url.netloc.encode("idna").decode()
    except ValueError:
        raise wrong from None
    front = f"{url.scheme}://{host}{re.sub(r'(/t/[^/]*)?/*$', '', url.path)}"
    if not re.fullmatch(r"[!-~]+", front):
        raise wrong
    return front
