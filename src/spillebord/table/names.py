"""The names that people and bots go by."""

import unicodedata
from collections.abc import Collection

from spillebord.table.refusals import BadName

BOT_NAMES = ("Pixel", "Turbo", "Dot", "Zip", "Bingo")

# These would turn the text around a name back to front.
_DIRECTION_MARKS = frozenset(map(chr, (*range(0x202A, 0x202F), *range(0x2066, 0x206A))))


def checked_name(typed: str, longest: int) -> str:
    name = typed.strip()
    if len(name) > longest:
        raise BadName(f"A name has at most {longest} characters.")
    kinds = {unicodedata.category(character) for character in name}
    if kinds & {"Cc", "Zl", "Zp"} or not _DIRECTION_MARKS.isdisjoint(name):
        raise BadName("A name cannot hold line breaks or control characters.")
    if kinds <= {"Cf", "Zs", "Mn"}:
        raise BadName("A name cannot be empty.")
    return name


def bot_name(taken: Collection[str]) -> str:
    return next((name for name in BOT_NAMES if name not in taken), BOT_NAMES[0])
