"""What a SQLite file lacks, by its checksums and its numbering."""

import sqlite3
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from spillebord.store import checksums
from spillebord.store.database import Row


@dataclass(frozen=True, slots=True)
class Audit:
    tables: int
    damaged_tables: dict[str, int]
    """By code, the first entry that is damaged or lost."""
    lost_items: int


def audit(connection: sqlite3.Connection) -> Audit:
    heads = connection.execute("SELECT code, seq FROM tables").fetchall()
    without_head = "SELECT DISTINCT code, NULL FROM entries EXCEPT SELECT code, NULL FROM tables"
    damaged = {}
    for code, head in heads + connection.execute(without_head).fetchall():
        log = connection.execute("SELECT * FROM entries WHERE code = ?", [code])
        sound = _sound_numbers(log, checksums.first_of_entry)
        first_lost = min(set(range(1, len(sound) + 2)) - sound)
        if not head == len(sound) == first_lost - 1:
            damaged[str(code)] = first_lost
    lost_items = 0
    for name, rows in connection.execute("SELECT game, count(*) FROM stock GROUP BY 1").fetchall():
        stock = connection.execute("SELECT * FROM stock WHERE game = ?", [name])
        sound = _sound_numbers(stock, checksums.first_of_item)
        lost_items += max(rows, max(sound, default=0) + 1) - len(sound)
    return Audit(len(heads), damaged, lost_items)


def _sound_numbers(rows: Iterable[Row], first: Callable[[str, int, bytes], int]) -> set[int]:
    """A row of version 1 is held to what the migration would hold it to."""
    return {
        number
        for name, number, data, *stored in rows
        if isinstance(number, int) and isinstance(data, bytes)
        if checksums.is_sound(name, number, data, *(stored or [first(name, number, data)]))
    }
