from itertools import combinations

import pytest
from coloraide import Color

from spillebord.games.illusion.colours import PALETTE


@pytest.mark.parametrize("vision", ["protan", "deutan", "tritan"])
def test_the_colours_and_white_stay_apart_for_colour_blind_eyes(vision):
    seen = [
        Color(ink).filter(vision, method="machado").clip() for ink in (*PALETTE.values(), "white")
    ]
    assert min(one.delta_e(other, method="2000") for one, other in combinations(seen, 2)) >= 20
