"""The names that people and bots go by."""

import unicodedata
from collections.abc import Collection
from itertools import count

from spillebord.table.refusals import BadName

BOT_NAMES = ("Pixel", "Turbo", "Dot", "Zip", "Bingo")

# These would turn the text around a name back to front.
_DIRECTION_MARKS = frozenset(map(chr, (*range(0x202A, 0x202F), *range(0x2066, 0x206A))))
# Letters and symbols by their category, which no typeface draws.
_BLANKS = frozenset("\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159\U00013441\U00013442")


def checked_name(typed: str, longest: int) -> str:
    name = typed.strip()
    if len(name) > longest:
        raise BadName(f"A name has at most {longest} characters.")
    if any(map(steers_text, name)):
        raise BadName("A name cannot hold line breaks or control characters.")
    if not any(map(_shows, name)):
        raise BadName("A name cannot be empty.")
    return name


def steers_text(character: str) -> bool:
    """Whether it breaks or turns the line that it stands in, or commands a terminal."""
    return unicodedata.category(character) in ("Cc", "Zl", "Zp") or character in _DIRECTION_MARKS


def _shows(character: str) -> bool:
    if character in _BLANKS or "\U000e0000" <= character <= "\U000e0fff":
        return False
    # An unassigned character may be an emoji that is newer than this Python, but only out there.
    kind = unicodedata.category(character)
    return kind not in ("Cf", "Zs", "Mn", "Me") and (kind != "Cn" or character > "\uffff")


def neutral_name(device: int, taken: Collection[str]) -> str:
    """It reads the same in every language: #2 for the first on a device, and then #2.2."""
    names = (f"#{device + 1}" if n == 1 else f"#{device + 1}.{n}" for n in count(1))
    return next(name for name in names if name not in taken)


def bot_name(taken: Collection[str]) -> str:
    names = (name if n == 1 else f"{name} {n}" for n in count(1) for name in BOT_NAMES)
    return next(name for name in names if name not in taken)
