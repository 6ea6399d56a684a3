"""Devices' keys."""

import hashlib
from base64 import urlsafe_b64encode
from random import Random


def new_key(rng: Random) -> str:
    return urlsafe_b64encode(rng.randbytes(24)).decode()


def hash_key(key: str) -> str:
    """All that is kept of a key. Keys are random, so a fast hash is enough."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()[:32]
