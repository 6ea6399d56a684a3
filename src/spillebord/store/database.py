"""What differs between SQLite and PostgreSQL."""

from collections.abc import Sequence
from typing import Any, Protocol

Append = tuple[str, int, bytes, float | None]
"""Code, sequence number, entry and wake time."""

Row = tuple[Any, ...]

MAX_ROWS = 200
"""Rows in one statement: every SQLite allows 999 parameters, and an append takes four."""


class Database(Protocol):
    """Blocking calls, all made on one thread. Each connects if need be, or raises `Unavailable`."""

    def open(self) -> None:
        """Connect, and create or migrate the schema. Raises `BadDatabase` rather than harm it."""

    def run(self, sql: str, values: Sequence[object]) -> list[Row]:
        """Commit one statement that is safe to repeat, with `?` for each value."""

    def append(self, group: Sequence[Append]) -> list[bool]:
        """Commit those that follow their table's last entry, and say which did."""

    def remove(self, codes: Sequence[str], before: float) -> list[str]:
        """Remove those of these tables that were last written before this time, and name them."""

    def close(self) -> None: ...


def marks(count: int, each: str = "?") -> str:
    return ",".join([each] * count)
