"""`--password`: what a stranger lacks, and needs in order to open a table or start slow work."""

import hashlib
import unicodedata
from hmac import compare_digest

from spillebord.live.allowance import HOUR, Allowance
from spillebord.live.routes.exchange import Sender
from spillebord.live.routes.refusals import NeedsPassword, TooManyWrongPasswords, WrongPassword
from spillebord.live.world import Clock


class Password:
    def __init__(self, password: str | None, wrong_per_hour: int, clock: Clock) -> None:
        self._digest = None if password is None else _digest(password)
        self.guesses = Allowance(wrong_per_hour, HOUR, clock)

    def check(self, sender: Sender, given: str) -> None:
        if self._digest is None:
            return
        if not given:
            raise NeedsPassword("This server needs its password for that.")
        # A sender that has used up its guesses learns nothing from a right one either.
        if self.guesses.is_spent(sender):
            raise TooManyWrongPasswords("Too many wrong passwords have come from this address.")
        if not compare_digest(_digest(given), self._digest):
            self.guesses.spend(sender)
            raise WrongPassword("That is not this server's password.")


def _digest(typed: str) -> bytes:
    """Keyboards differ in how they spell an å, and a phone's may add a space."""
    plain = unicodedata.normalize("NFC", typed.strip())
    return hashlib.sha256(plain.encode(errors="replace")).digest()
