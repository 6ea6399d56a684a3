"""CSV that a spreadsheet opens as it should, and in which users' text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import Literal

Separator = Literal["comma", "semicolon"]
Cell = str | float | None

_MONTH = r"(jan|feb|mar|apr|ma[yij]|jun|jul|aug|sep|o[ck]t|nov|de[cs])[a-z]*"
# A spreadsheet would compute these, or read them as a number, a date or a truth value.
_NOT_TEXT = re.compile(
    rf"""[=+\-@＝＋－＠'"]|[\W_]*\d|{_MONTH}\W*\d[\d\W]*$|#\w+[/!?]|(true|false|sand|falsk|u?sann)$""",
    re.IGNORECASE,
)
# One that expects the other separator begins a cell there, in spite of the quotes.
_FORMULA_INSIDE = re.compile(r"""(?<=[,;])(?=[\s"]*[=+\-@＝＋－＠])""")


def as_text(typed: str) -> str:
    guarded = _FORMULA_INSIDE.sub("'", typed)
    return f"'{guarded}" if _NOT_TEXT.match(typed) else guarded


def csv_file(rows: Iterable[Sequence[Cell]], separator: Separator) -> bytes:
    """Spreadsheets expect semicolons where the comma is the decimal mark."""
    delimiter, mark = (",", ".") if separator == "comma" else (";", ",")
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter).writerows(
        [f"{cell:g}".replace(".", mark) if isinstance(cell, float) else cell for cell in row]
        for row in rows
    )
    # Without the mark, Excel reads the file in the computer's old code page.
    return file.getvalue().encode("utf-8-sig")
