"""A finished game's results, as CSV for a spreadsheet."""

import csv
import io
import re

from spillebord.table.records import Finished
from spillebord.texts import Language, Texts

_MONTH = r"(jan|feb|mar|apr|ma[yij]|jun|jul|aug|sep|o[ck]t|nov|de[cs])[a-z]*"
# A spreadsheet would compute these, or read them as a number, a date or a truth value.
_NOT_TEXT = re.compile(
    rf"""[=+\-@＝＋－＠'"]|[\W_]*\d|{_MONTH}\W*\d[\d\W]*$|#\w+[/!?]|(true|false|sand|falsk|u?sann)$""",
    re.IGNORECASE,
)


def results_csv(game: Finished, language: Language) -> bytes:
    """The best first. Where the comma is the decimal mark, spreadsheets expect semicolons."""
    t = Texts("shell", language).t
    result, seating = game.running.result, game.seating
    standing = [(seat in result.winners, score) for seat, score in enumerate(result.scores)]
    rows = [
        (
            1 + sum(other > mine for other in standing),
            _as_text(seat.name),
            mine[1],
            _as_text(" & ".join(person.name for person in team)) if len(team) > 1 else "",
            seat.bot or "",
        )
        for seat, mine in zip(seating.seats, standing, strict=True)
        for team in [seating.team(seat.id)]
    ]
    file = io.StringIO()
    writer = csv.writer(file, delimiter="," if language == "en" else ";")
    writer.writerow((t("Rank"), t("Name"), t("Score"), t("Team members"), t("Bot")))
    writer.writerows(sorted(rows, key=lambda row: row[0]))
    # Without the mark, Excel reads the file in the computer's old code page.
    return file.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    return f"'{name}" if _NOT_TEXT.match(name) else name
