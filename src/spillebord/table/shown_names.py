"""Names as the screen shows them: seats whose names look alike are numbered."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from spillebord.table.seating import Seating
from spillebord.texts import Texts

# What the page stores an unnamed seat as. Older logs have it in the device's own language.
_UNNAMED = re.compile(r"(?:Player|Spiller) ([0-9]+)")
# Besides the format characters: joiners, fillers, variation selectors and the blank Braille cell.
_INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\ufe00-\ufe0f\U000e0000-\U000e0fff]"
)
# Each Latin letter, with the Cyrillic and Greek letters and the signs that pass for it.
_HOMOGLYPHS = (
    "aАаΑα bВΒ cСс dԁ eЕеΕ hНһΗ jЈј kКкΚκ lIiІіΙιıӀ1| mМΜ nΝ oОоΟο0 pРрΡρ sЅѕ tТΤ vν xХхΧ yУуΥ zΖ"
)
_LATIN = {ord(other): alike[0] for alike in _HOMOGLYPHS.split() for other in alike[1:]}


def person_name(name: str, texts: Texts) -> str:
    unnamed = _UNNAMED.fullmatch(name)
    return texts.t("Player {n}", n=unnamed[1]) if unnamed else name


def seat_labels(seating: Seating, texts: Texts) -> list[str]:
    """Such as "Ada", "Ada & Cy" and "Ada +6"."""
    labels = []
    for seat in seating.seats:
        names = [person.name for person in seating.team(seat.id)] or [seat.name]
        shown = [person_name(name, texts) for name in names]
        labels.append(f"{shown[0]} +{len(shown) - 1}" if len(shown) > 2 else " & ".join(shown))
    return labels


def twins_at(seating: Seating) -> list[int]:
    labels = seat_labels(seating, Texts("shell", "en"))
    return twins(labels, [seat.badge for seat in seating.seats])


def twins(names: Sequence[str], badges: Sequence[int]) -> list[int]:
    """Each seat's number among those whose names look alike, or else 0.

    They go by badge, which a seat keeps when the seats are reordered.
    """
    alike: dict[str, list[int]] = {}
    for name, badge in zip(names, badges, strict=True):
        alike.setdefault(_outline(name), []).append(badge)
    numbers = {
        badge: number
        for found in alike.values()
        for number, badge in enumerate(sorted(found), start=1)
        if len(found) > 1
    }
    return [numbers.get(badge, 0) for badge in badges]


@lru_cache(maxsize=4096)
def _outline(name: str) -> str:
    """Equal for names that look alike."""
    plain = unicodedata.normalize("NFKD", person_name(name, Texts("shell", "en")))
    visible = (c for c in _INVISIBLE.sub("", plain) if unicodedata.category(c) != "Cf")
    # Before the case is folded, for capitals such as Н; and after, for the small ones left.
    return " ".join("".join(visible).split()).translate(_LATIN).lower().translate(_LATIN)
