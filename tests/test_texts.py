"""No text is missing in any language, and every error can be told to a player."""

import importlib
import pkgutil
import re
import runpy
from functools import cache
from types import SimpleNamespace

import pytest

import spillebord
from spillebord import texts
from spillebord.errors import Refusal
from spillebord.games.registry import NAMES, package_of
from tests.commands import ROOT

WEB = ROOT / "web"
catalogues = SimpleNamespace(**runpy.run_path(str(ROOT / "scripts" / "catalogues.py")))


@cache
def extracted():
    return catalogues.extract(ROOT)


def slots(text):
    return set(re.findall(r"\{(\w+)", text)) - {"n"}


@pytest.mark.parametrize("language", texts.LANGUAGES[1:])
def test_each_text_is_translated_once_in_its_place_and_with_its_slots(language):
    """If not: run scripts/update-texts, translate what is empty, and build the page."""
    built = {
        (folder, part, english): translated
        for folder in ("shell", *NAMES)
        for part, catalogue in texts.parts(folder, language).items()
        for english, translated in catalogue.items()
    }
    wanted = {(text.folder, text.part, english): text for english, text in extracted().items()}
    assert built.keys() ^ wanted.keys() == set()
    for place, text in wanted.items():
        forms = [built[place]] if isinstance(built[place], str) else built[place]
        assert all(slots(form) in map(slots, text.forms) for form in forms), place


def test_the_page_asks_only_for_texts_that_can_be_extracted():
    for file in WEB.rglob("*.js"):
        rest = catalogues.TEXT.sub("", catalogues.code_of(file))
        assert not re.findall(rf"{catalogues.CALL}tn?\(.*", rest), file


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
