"""Tables' codes and devices' keys."""

import hashlib
from base64 import urlsafe_b64encode
from random import Random

from spillebord.table.refusals import NoSuchTable

# No vowels, so that no code is a rude word, and no N, Q or W, which are easily misheard.
ALPHABET = "BCDFGHJKLMPRSTVXZ"
CODE_LENGTH = 5
_LONGEST_CODE = 12


def new_code(rng: Random, length: int) -> str:
    return "".join(rng.choice(ALPHABET) for _ in range(length))


def tidy(typed: str) -> str:
    """A code as it is stored, from how someone typed it."""
    return "".join(typed.replace("-", " ").split()).upper()


def read_code(typed: str) -> str:
    code = tidy(typed)
    if not (code.isascii() and code.isalpha() and len(code) <= _LONGEST_CODE):
        raise NoSuchTable("No table has that code. A code is a few letters.")
    return code


def new_key(rng: Random) -> str:
    return urlsafe_b64encode(rng.randbytes(24)).decode()


def hash_key(key: str) -> str:
    """All that is kept of a key. Keys are random, so a fast hash is enough."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()[:32]
