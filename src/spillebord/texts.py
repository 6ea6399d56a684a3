"""The gettext catalogues, which the page and the printed sets share.

Source texts are English. `scripts/build-page` compiles a folder's `locale/PART.LANGUAGE.po`.
"""

import json
import re
from decimal import ROUND_HALF_UP, Decimal
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

_FORMS = ("zero", "one", "two", "few", "many", "other")
"""A catalogue has those of these plural forms that its language has, in this order."""

PAGE = Path(__file__).parent / "page"
DATA = PAGE / "data"
"""What Python shares with the page, by folder of `web/`: catalogues and art."""

LANGUAGES = ("en", *sorted(file.name.split(".")[1] for file in DATA.glob("shell/texts.*.json")))
"""Those that have a catalogue."""
if TYPE_CHECKING:
    Language = str
else:
    Language = Literal[LANGUAGES]

Catalogue = dict[str, str | list[str]]
"""English text to its translation, or English singular to the language's plural forms."""


def nearest_language(tag: str) -> Language:
    """From a tag such as `nn-NO`."""
    code = re.split(r"[^a-z]", tag.lower())[0]
    nearest = (code, "nb") if code in ("nn", "no") else (code,)
    return next((each for each in nearest if each in LANGUAGES), "en")


def parts(folder: str, language: Language) -> dict[str, Catalogue]:
    file = DATA / folder / f"texts.{language}.json"
    return json.loads(file.read_bytes()) if file.exists() else {}


class Texts:
    """A game's texts in one language, called as on the page: `t` and `tn`."""

    def __init__(self, game: str, language: Language) -> None:
        self._language = language
        self._catalogue = _catalogue_of(game, language)

    def t(self, text: str, **values: object) -> str:
        found = self._catalogue.get(text, text)
        return (found if isinstance(found, str) else found[0]).format(**values)

    def tn(self, one: str, many: str, n: int, **values: object) -> str:
        found = self._catalogue.get(one)
        if isinstance(found, list):
            return found[_form_of(n, self._language)].format(n=n, **values)
        return (one, many)[_form_of(n, "en")].format(n=n, **values)

    def number(self, value: float) -> str:
        from babel.numbers import format_decimal

        return format_decimal(value, locale=self._language)

    def percent(self, fraction: float) -> str:
        """A half goes up, as in a browser; Python's own rounding would take it to the even."""
        from babel.numbers import format_percent

        rounded = Decimal(str(fraction)).quantize(Decimal("0.01"), ROUND_HALF_UP)
        return format_percent(rounded, locale=self._language)


def _form_of(n: int, language: Language) -> int:
    from babel import Locale

    rule = Locale(language).plural_form
    return [form for form in _FORMS if form in {*rule.tags, "other"}].index(rule(n))


@cache
def _catalogue_of(game: str, language: Language) -> Catalogue:
    # A game named GAME-VARIANT has GAME's texts too.
    folders = dict.fromkeys(("shell", game.partition("-")[0], game))
    found = [part for folder in folders for part in parts(folder, language).values()]
    return {text: forms for part in found for text, forms in part.items()}
