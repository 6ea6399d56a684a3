import pytest

from tests.illusion.small_stock import small_stock


@pytest.fixture
def drawn_cards(monkeypatch):
    """The lab plays with this run's cards, since drawing a deck takes seconds."""

    def stock(game, *_):
        return small_stock() if game.stock else []

    monkeypatch.setattr("spillebord.lab.simulation.make_stock", stock)
    monkeypatch.setattr("spillebord.lab.arena._stock", stock)
