"""Seeds that people read and type."""

import secrets

_SEEDS = 1_000_000


def given_or_fresh(seed: int | None) -> int:
    """A fresh seed is short, since it is shown so that the result can be made again."""
    return secrets.randbelow(_SEEDS) if seed is None else seed
