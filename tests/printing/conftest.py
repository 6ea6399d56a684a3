import pytest

from spillebord.games.illusion import printed
from tests.cards.samples import deck_of


@pytest.fixture(scope="package", autouse=True)
def _draw_each_deck_once():
    """Drawing the deck takes most of the time, and is the same for every paper."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(printed, "fresh_deck", deck_of)
        yield
