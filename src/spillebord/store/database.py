"""What differs between SQLite and PostgreSQL."""

from collections.abc import Sequence
from typing import Any, Protocol

Append = tuple[str, int, bytes, int, float | None]
"""Code, sequence number, entry, checksum and wake time."""

Row = tuple[Any, ...]

MAX_ROWS = 199
"""Rows in one statement: every SQLite allows 999 parameters, and an append takes five."""


class Database(Protocol):
    """Blocking calls, all made on one thread. Each connects if need be, or raises `Unavailable`."""

    repairs: int

    def open(self) -> None:
        """Connect, and create or migrate the schema. Raises `BadDatabase` rather than harm it."""

    def run(self, sql: str, values: Sequence[object]) -> list[Row]:
        """Commit one statement that is safe to repeat, with `?` for each value."""

    def append(self, group: Sequence[Append]) -> list[bool]:
        """Commit those that follow their table's last entry, and say which did."""

    def remove(self, codes: Sequence[str], before: float) -> list[str]:
        """Remove those of these tables that were last written before this time, and name them."""

    def examine(self) -> bool:
        """Rows have gone wrong with no error: look for a cause, and say whether it was mended."""

    def check_room(self) -> None:
        """Raise `Unavailable` if it can be seen, without writing, that a write may fail."""

    def close(self) -> None: ...


def placeholders(count: int, each: str = "?") -> str:
    return ",".join([each] * count)
