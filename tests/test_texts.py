"""No text is missing in any language, and every error can be told to a player."""

import ast
import importlib
import pkgutil
import re
from collections import defaultdict
from functools import cache

import pytest
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po

import spillebord
from spillebord import texts
from spillebord.errors import Refusal
from spillebord.games.registry import NAMES, package_of
from tests.commands import ROOT

SOURCE = ROOT / "src" / "spillebord"
WEB = ROOT / "web"
KEYWORDS = {"t": None, "tn": (1, 2)}
# Babel's own reader of JavaScript loses its way in nested templates.
CALL = r"(?<!function )(?<![\w$])(?<![^.]\.)"
LITERAL = r"""\s*("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')\s*"""
TEXT = re.compile(rf"{CALL}(?:t\({LITERAL}|tn\({LITERAL},{LITERAL})[,)]")

every_catalogue = pytest.mark.parametrize(
    ("folder", "language"), [(f, lang) for f in ("shell", *NAMES) for lang in texts.LANGUAGES[1:]]
)


def code_of(file):
    return re.sub(r"/\*.*?\*/|// .*?\n", "", file.read_text(encoding="utf-8"), flags=re.DOTALL)


def texts_in(file):
    if file.suffix == ".js":
        calls = TEXT.findall(code_of(file))
        return [tuple(ast.literal_eval(form) for form in call if form) for call in calls]
    found = [text for _, text, *_ in extract_from_file("python", file, KEYWORDS)]
    return [(text,) if isinstance(text, str) else text for text in found]


@cache
def used(folder, kind):
    """The texts of a folder's page, or of its printed set: each singular with all its forms."""
    if kind == "javascript":
        files = (WEB / folder).rglob("*.js")
    elif folder == "shell":
        files = [*(SOURCE / "printing").rglob("*.py"), *(SOURCE / "games" / "paper").rglob("*.py")]
        files += [SOURCE / "live" / "results.py", SOURCE / "table" / "shown_names.py"]
    else:
        files = (SOURCE / "games" / package_of(folder)).rglob("*.py")
    return {forms[0]: forms for file in files for forms in texts_in(file)}


def catalogue(language, *folders, printed=True):
    parts = [part for folder in folders for part in texts.parts(folder, language).items()]
    return {t: to for name, part in parts if printed or name != "print" for t, to in part.items()}


def with_its_bases(folder):
    """The folders whose texts it has: a game named GAME-VARIANT has GAME's too."""
    return "shell", folder.split("-")[0], folder


def slots(text):
    return set(re.findall(r"\{(\w+)", text)) - {"n"}


@every_catalogue
def test_every_text_is_translated_with_its_slots(folder, language):
    assert used(folder, "javascript")
    for kind in ("javascript", "python"):
        known = catalogue(language, *with_its_bases(folder), printed=kind == "python")
        assert used(folder, kind).keys() - known.keys() == set()
        for text, forms in used(folder, kind).items():
            translated = (known[text],) if isinstance(known[text], str) else known[text]
            assert list(map(slots, translated)) == list(map(slots, forms)), text


@every_catalogue
def test_no_translation_is_left_unused(folder, language):
    users = [user for user in ("shell", *NAMES) if folder in with_its_bases(user)]
    wanted = {text for f in users for kind in ("javascript", "python") for text in used(f, kind)}
    assert catalogue(language, folder).keys() - wanted == set()


@pytest.mark.parametrize("language", texts.LANGUAGES[1:])
def test_one_text_has_one_translation(language):
    translations = defaultdict(set)
    for folder in ("shell", *NAMES):
        for file in (WEB / folder / "locale").glob(f"*.{language}.po"):
            with file.open("rb") as stream:
                for message in list(read_po(stream))[1:]:
                    text = message.id[0] if message.pluralizable else message.id
                    translations[text].add(message.string)
    assert {text: found for text, found in translations.items() if len(found) > 1} == {}


def test_the_page_asks_only_for_texts_that_can_be_extracted():
    for file in WEB.rglob("*.js"):
        assert not re.findall(rf"{CALL}tn?\(.*", TEXT.sub("", code_of(file))), file


@cache
def refusals():
    for module in pkgutil.walk_packages(spillebord.__path__, "spillebord."):
        importlib.import_module(module.name)

    def below(kind):
        return [found for sub in kind.__subclasses__() for found in (sub, *below(sub))]

    return [kind for kind in below(Refusal) if "code" in vars(kind)]


def test_the_docs_list_each_error_code_with_its_status():
    listed = re.findall(r"^\| `([a-z-]+)` \| (\d+|–) ", (ROOT / "docs/errors.md").read_text(), re.M)
    assert sorted(code for code, _ in listed) == sorted(kind.code for kind in refusals())
    assert all(dict(listed)[kind.code] in (str(kind.status), "–") for kind in refusals())


def test_the_page_has_words_for_each_error_that_can_reach_it():
    terminal_only = re.findall(
        r"^\| `([a-z-]+)` \| – ", (ROOT / "docs/errors.md").read_text(), re.M
    )
    for kind in refusals():
        folder = next(
            (name for name in NAMES if f".{package_of(name)}." in kind.__module__), "shell"
        )
        page = "".join(file.read_text() for file in (WEB / folder).rglob("error*.js"))
        assert kind.code in terminal_only or re.search(rf'\b{kind.code}"?:\s', page), kind
