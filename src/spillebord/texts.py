"""The gettext catalogues, which the page and the printed sets share.

Source texts are English. A folder of `web/` keeps its translations in
`locale/PART.LANGUAGE.po`, in as many parts as it likes.
"""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Literal

Language = Literal["en", "da", "nb"]
LANGUAGES: tuple[Language, ...] = ("en", "da", "nb")

WEB = Path(__file__).parent / "web"

Catalogue = dict[str, str | tuple[str, ...]]
"""English text to its translation, or English singular to (singular, plural)."""


def parts(folder: str, language: Language) -> list[Path]:
    return sorted((WEB / folder / "locale").glob(f"*.{language}.po"))


def page_parts(folder: str, language: Language, *, whole: bool) -> list[Path]:
    """Unless `whole`, without those named after a subfolder, which a first turn does not need."""
    later = set() if whole else {path.name for path in (WEB / folder).iterdir() if path.is_dir()}
    return [p for p in parts(folder, language) if p.name.split(".")[0] not in {"print", *later}]


def read_catalogue(files: Iterable[Path]) -> Catalogue:
    catalogue: Catalogue = {}
    for file in files:
        from babel.messages.pofile import read_po

        with file.open("rb") as stream:
            for message in read_po(stream):
                if isinstance(message.id, str):
                    if message.id and isinstance(message.string, str) and message.string:
                        catalogue[message.id] = message.string
                elif message.string and all(message.string):
                    catalogue[message.id[0]] = tuple(message.string)
    return catalogue


class Texts:
    """A game's texts in one language, called as on the page: `t` and `tn`."""

    def __init__(self, game: str, language: Language) -> None:
        self._catalogue = _catalogue_of(game, language)

    def t(self, text: str, **values: object) -> str:
        found = self._catalogue.get(text, text)
        return (found if isinstance(found, str) else found[0]).format(**values)

    def tn(self, one: str, many: str, n: int, **values: object) -> str:
        found = self._catalogue.get(one)
        forms = found if isinstance(found, tuple) else (one, many)
        return forms[n != 1].format(n=n, **values)


@cache
def _catalogue_of(game: str, language: Language) -> Catalogue:
    return read_catalogue([*parts("shell", language), *parts(game, language)])
