"""Devices' keys."""

import hashlib
import hmac
from base64 import urlsafe_b64encode
from random import Random

_RANDOM_CHARACTERS = 24
_MAC_BYTES = 6


def new_key(rng: Random) -> str:
    return urlsafe_b64encode(rng.randbytes(24)).decode()


def with_mac(key: str, code: str, secret: bytes) -> str:
    """The key with a MAC in place of its end, by which it is known after its table has gone."""
    start = key[:_RANDOM_CHARACTERS]
    mac = hmac.digest(secret, f"key {code} {start}".encode(), "sha256")
    return start + urlsafe_b64encode(mac[:_MAC_BYTES]).decode()


def has_mac(key: str, code: str, secret: bytes) -> bool:
    return (key + code).isascii() and hmac.compare_digest(key, with_mac(key, code, secret))


def hash_key(key: str) -> str:
    """All that is kept of a key. Keys are random, so a fast hash is enough."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()[:32]
