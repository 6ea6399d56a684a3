"""`--password`: what a stranger lacks, and needs in order to open a table or start slow work."""

import hashlib
import secrets
import unicodedata
from urllib.parse import unquote

from starlette.requests import HTTPConnection

from spillebord.live.allowance import Allowance
from spillebord.live.world import Clock
from spillebord.server.access import HOUR, address_of
from spillebord.server.refusals import NeedsPassword, TooManyWrongPasswords, WrongPassword

HEADER = "spillebord-password"


class Password:
    def __init__(self, password: str | None, wrong_per_hour: int, clock: Clock) -> None:
        self._digest = None if password is None else _digest(password)
        self.guesses = Allowance(wrong_per_hour, HOUR, clock)

    def check(self, request: HTTPConnection, in_body: str | None = None) -> None:
        if self._digest is None:
            return
        given = in_body or unquote(request.headers.get(HEADER, ""))
        if not given:
            raise NeedsPassword("This server needs its password for that.")
        # An address that has used up its guesses learns nothing from a right one either.
        if self.guesses.is_spent(address := address_of(request)):
            raise TooManyWrongPasswords("Too many wrong passwords have come from this address.")
        if not secrets.compare_digest(_digest(given), self._digest):
            self.guesses.spend(address)
            raise WrongPassword("That is not this server's password.")


def _digest(typed: str) -> bytes:
    """Keyboards differ in how they spell an å, and a phone's may add a space."""
    plain = unicodedata.normalize("NFC", typed.strip())
    return hashlib.sha256(plain.encode(errors="replace")).digest()
