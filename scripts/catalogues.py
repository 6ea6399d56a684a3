"""Extracts the English texts, and brings each language's catalogues in line with them.

A text keeps its translation wherever it moves. One that is no longer used is dropped.
"""

import argparse
import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po
from babel.plural import to_gettext

ROOT = Path(__file__).parent.parent
# Babel's own reader of JavaScript loses its way in nested templates.
CALL = r"(?<!function )(?<![\w$])(?<![^.]\.)"
_LITERAL = r"""\s*("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')\s*"""
TEXT = re.compile(rf"{CALL}(?:t\({_LITERAL}|tn\({_LITERAL},{_LITERAL})[,)]")

Forms = tuple[str, ...]
"""A text, or its singular and plural."""


@dataclass
class Text:
    forms: Forms
    files: set[Path] = field(default_factory=set)
    folders: set[str] = field(default_factory=set)

    @property
    def folder(self) -> str:
        """The one in `web/` whose texts all its users have. GAME-VARIANT has GAME's too."""
        bases = {folder.split("-")[0] for folder in self.folders}
        return min(self.folders) if len(bases) == 1 else "shell"

    @property
    def part(self) -> str:
        if any(file.suffix == ".html" or "too-old" in file.parts for file in self.files):
            return "too-old"
        return "print" if all(file.suffix == ".py" for file in self.files) else "page"


def code_of(file: Path) -> str:
    return re.sub(r"/\*.*?\*/|// .*?\n", "", file.read_text(encoding="utf-8"), flags=re.DOTALL)


def texts_in(file: Path) -> list[Forms]:
    if file.suffix == ".js":
        calls = TEXT.findall(code_of(file))
        return [tuple(ast.literal_eval(form) for form in call if form) for call in calls]
    source = file.read_text(encoding="utf-8")
    if file.suffix == ".html":
        paragraphs = re.findall(r'<p lang="en">(.*?)</p>', source, re.DOTALL)
        return [(" ".join(text.split()),) for text in paragraphs]
    if not re.search(r"\btn?\(", source):
        return []
    found = [text for _, text, *_ in extract_from_file("python", file, {"t": None, "tn": (1, 2)})]
    return [(text,) if isinstance(text, str) else text for text in found]


def extract(root: Path) -> dict[str, Text]:
    """By the English text, or its singular."""
    texts: dict[str, Text] = {}
    for file, folder in _sources(root):
        for forms in texts_in(root / file):
            text = texts.setdefault(forms[0], Text(forms))
            text.forms = max(text.forms, forms, key=len)
            text.files.add(file)
            text.folders.add(folder)
    return texts


def _sources(root: Path) -> Iterator[tuple[Path, str]]:
    """Each file, and the folder of `web/` that it belongs with."""
    games = {file.parent.name for file in root.glob("web/*/game.js")}
    patterns = ("web/**/*.js", "web/**/*.html", "src/spillebord/**/*.py")
    for file in sorted(file.relative_to(root) for each in patterns for file in root.glob(each)):
        named = games.intersection(part.replace("_", "-") for part in file.parts)
        yield file, min(named, default="shell")


def languages(root: Path) -> list[str]:
    return sorted(file.name.split(".")[1] for file in root.glob("web/shell/locale/page.*.po"))


def translations(root: Path, language: str) -> dict[str, Message]:
    messages = [message for file in _files(root, language) for message in _read(file) if message.id]
    return {each.id if isinstance(each.id, str) else each.id[0]: each for each in messages}


def update(root: Path, language: str, texts: dict[str, Text]) -> int:
    """Rewrites a language's catalogues, and says how many texts lack a translation."""
    known, header = translations(root, language), _header(root, language)
    forms = len({*Locale.parse(language).plural_form.tags, "other"})
    catalogues: dict[Path, Catalog] = defaultdict(Catalog)
    lacking = 0
    for english, text in texts.items():
        old = known.get(english, Message(english))
        strings = [old.string or ""] if isinstance(old.string, str | None) else list(old.string)
        strings = (strings + [""] * forms)[: forms if len(text.forms) > 1 else 1]
        lacking += old.fuzzy or not all(strings)
        catalogue = catalogues[root / "web" / text.folder / "locale" / f"{text.part}.{language}.po"]
        catalogue._num_plurals = forms
        catalogue.add(
            text.forms if len(text.forms) > 1 else english,
            strings if len(text.forms) > 1 else strings[0],
            locations=[(file.as_posix(), 0) for file in sorted(text.files)],
            flags=old.flags & {"fuzzy"},
            user_comments=old.user_comments,
        )
    stale = set(_files(root, language)) - catalogues.keys()
    for file, catalogue in catalogues.items():
        write_po(body := BytesIO(), catalogue, width=0, omit_header=True)
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(header.encode() + body.getvalue().rstrip() + b"\n")
    for file in stale:
        file.unlink()
    return lacking


def _files(root: Path, language: str) -> list[Path]:
    return sorted(root.glob(f"web/*/locale/*.{language}.po"))


def _read(file: Path) -> Catalog:
    return read_po(BytesIO(file.read_text(encoding="utf-8-sig").encode()), abort_invalid=True)


def _header(root: Path, language: str) -> str:
    """The comment and the language's name are those of the shell's `page` catalogue."""
    locale, first = Locale.parse(language), root / "web/shell/locale" / f"page.{language}.po"
    comment, name = "# Translated by", (locale.display_name or language).capitalize()
    if first.exists():
        comment, name = (kept := _read(first)).header_comment, kept.language_team
    fields = {
        "Language": language,
        "Language-Team": name,
        "Content-Type": "text/plain; charset=utf-8",
        "Plural-Forms": to_gettext(locale.plural_form),
    }
    lines = "".join(f'"{key}: {value}\\n"\n' for key, value in fields.items())
    return f'{comment}\nmsgid ""\nmsgstr ""\n{lines}\n'


def _language(code: str) -> str:
    try:
        if code != "en" and re.fullmatch(r"[a-z]{2,3}", code) and Locale.parse(code):
            return code
    except UnknownLocaleError:
        pass
    raise argparse.ArgumentTypeError(f"{code} is not a new language's code, such as de or pl")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/update-texts", description=__doc__)
    parser.add_argument("--add", type=_language, metavar="CODE", help="start this language")
    parser.add_argument("--root", type=Path, default=ROOT, help="another checkout; builds no page")
    asked = parser.parse_args()
    texts = extract(asked.root)
    for language in sorted({*languages(asked.root), asked.add} - {None}):
        lacking = update(asked.root, language, texts)
        print(f"{language}: {lacking} of {len(texts)} texts have no translation.")


if __name__ == "__main__":
    main()
