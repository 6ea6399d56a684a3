from functools import cache

import pytest

from spillebord.games.illusion import printed


@pytest.fixture(scope="package", autouse=True)
def _draw_each_deck_once():
    """Drawing the deck takes most of the time, and is the same for every paper."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(printed, "fresh_deck", cache(printed.fresh_deck))
        yield
