"""A finished game's results and answers, as files for a spreadsheet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from spillebord.errors import BadRequest
from spillebord.files import convert
from spillebord.live.bots import MINDING_LEVEL
from spillebord.live.spreadsheet import Cell, Separator, as_text, csv_file
from spillebord.table.records import Finished
from spillebord.table.seating import Seating
from spillebord.table.shown_names import person_name, seat_labels, twins_at
from spillebord.texts import Language, Texts, nearest_language


class _Query(Struct):
    lang: str = ""
    separator: Separator | None = None


@dataclass(frozen=True, slots=True)
class Wording:
    language: Language
    separator: Separator
    as_on_screen: bool
    """Otherwise levels, colours and styles keep their ids, as a program wants them."""

    @classmethod
    def asked(cls, query: Mapping[str, str], accepted_language: str) -> "Wording":
        asked: _Query = convert(dict(query), _Query, BadRequest, "The address is wrong")
        language = nearest_language(asked.lang or accepted_language)
        usual: Separator = "comma" if language == "en" else "semicolon"
        return cls(language, asked.separator or usual, as_on_screen=bool(asked.lang))


def results_csv(game: Finished, wording: Wording) -> bytes:
    """The best first."""
    texts = Texts("shell", wording.language)
    t, result, seating = texts.t, game.running.result, game.seating
    standing = [(seat in result.winners, score) for seat, score in enumerate(result.scores)]
    ranks = [1 + sum(other > mine for other in standing) for mine in standing]
    names = _numbered([person_name(seat.name, texts) for seat in seating.seats], seating)
    rows: list[Sequence[Cell]] = [(t("Rank"), t("Name"), t("Score"), t("Team members"), t("Bot"))]
    for number in sorted(range(len(ranks)), key=ranks.__getitem__):
        team = [person_name(p.name, texts) for p in seating.team(seating.seats[number].id)]
        members = as_text(" & ".join(team)) if len(team) > 1 else ""
        bot = _bot(game, number, wording, is_minded=number in game.running.was_minded)
        rows.append((ranks[number], names[number], result.scores[number], members, bot))
    return csv_file(rows, wording.separator)


def answers_csv(game: Finished, wording: Wording, stock: Sequence[Any]) -> bytes:
    running = game.running
    make = running.game.require(running.game.answer_sheet, "file of answers")
    language = wording.language if wording.as_on_screen else None
    sheet = make(game.replay(), running.conditions.settings, stock, language)
    texts = Texts("shell", language or "en")
    t, names = texts.t, _numbered(seat_labels(game.seating, texts), game.seating)
    rows: list[Sequence[Cell]] = [(t("name"), t("seat"), t("bot"), *sheet.headings, t("seconds"))]
    for row in sheet.rows:
        timing = None if row.event is None else game.timings[row.event]
        bot = _bot(game, row.seat, wording, is_minded=bool(timing and row.seat in timing.bots))
        seconds = round(float(timing.seconds), 1) if timing else None
        rows.append((names[row.seat], row.seat, bot, *row.cells, seconds))
    return csv_file(rows, wording.separator)


def _numbered(labels: Sequence[str], seating: Seating) -> list[str]:
    return [
        as_text(f"{label} ({twin})" if twin else label)
        for label, twin in zip(labels, twins_at(seating), strict=True)
    ]


def _bot(game: Finished, seat: int, wording: Wording, *, is_minded: bool) -> str:
    t, level = Texts("shell", wording.language).t, game.seating.seats[seat].bot
    if not wording.as_on_screen:
        return level or (MINDING_LEVEL if is_minded else "")
    if level is None:
        return t("A bot minded this seat") if is_minded else ""
    levels = {
        "random": t("Random"),
        "easy": t("Easy"),
        "normal": t("Normal"),
        "expert": t("Expert"),
    }
    return levels[level]
