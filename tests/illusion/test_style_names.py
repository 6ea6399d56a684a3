import re

from spillebord.games.illusion.cards.styles import STYLES
from spillebord.texts import LANGUAGES, Texts
from tests.commands import ROOT

NAMES = ROOT / "web" / "illusion" / "training" / "trainer" / "style-names.js"


def test_the_trainer_has_a_name_of_its_own_for_every_style_in_each_language():
    english = dict(re.findall(r'(\w+): t\("(.+)"\)', NAMES.read_text(encoding="utf-8")))
    assert english.keys() == STYLES.keys()
    for language in LANGUAGES:
        assert len(set(map(Texts("illusion", language).t, english.values()))) == len(STYLES)
