import re

from spillebord.games.illusion.cards.styles import STYLES
from spillebord.games.illusion.cards.words import style_names
from spillebord.texts import LANGUAGES, Texts
from tests.commands import ROOT

NAMES = ROOT / "web" / "illusion" / "coach" / "style-names.js"


def test_the_page_and_the_files_give_every_style_one_name_of_its_own_in_each_language():
    english = dict(re.findall(r'(\w+): t\("(.+)"\)', NAMES.read_text(encoding="utf-8")))
    assert english.keys() == {*STYLES, "own"}
    assert style_names(Texts("illusion", "en")) == english
    for language in LANGUAGES:
        assert len(set(map(Texts("illusion", language).t, english.values()))) == len(english)
