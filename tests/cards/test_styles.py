from random import Random

import pytest

from spillebord.games.illusion.cards.sketch import INKS, Sketch
from spillebord.games.illusion.cards.styles import STYLES


@pytest.mark.parametrize("style", STYLES)
def test_a_style_mostly_uses_all_four_inks_and_never_repeats_itself(style):
    sketches = [Sketch(Random(seed)) for seed in range(40)]
    for sketch in sketches:
        STYLES[style](sketch)
    assert sum(set(sketch.inks) >= set(INKS) for sketch in sketches) >= 24
    assert len({(*sketch.inks, *(s.wkb for s in sketch.shapes)) for sketch in sketches}) == 40
