import json
from datetime import date
from itertools import pairwise

import pytest

from spillebord.errors import BadRequest
from spillebord.games.illusion.colours import PALETTE
from spillebord.games.illusion.game import GAME
from spillebord.games.parts import ServiceRequest


def rows(**wish):
    request = ServiceRequest(json.dumps(wish).encode(), (), b"", date(2027, 1, 1))
    return GAME.services["practice"](request)


def cards(row):
    return [row.opening, *(turn.card for turn in row.turns)]


def test_each_card_has_more_than_twice_the_colour_of_the_one_below_it():
    for row in rows():
        in_order = sorted(cards(row), key=lambda card: card.share)
        assert [card.amount for card in in_order] == ["little", "some", "much"]
        assert all(more.share > 2 * less.share > 0 for less, more in pairwise(in_order))


def test_the_child_has_one_right_gap_and_only_the_bot_breaks_a_row():
    turns = [turn for row in rows() for turn in row.turns]
    assert [turn.at for turn in turns if turn.by == "child"] == [0, 1, 1, 1]
    for turn in turns:
        sound = [at for at, breaks in enumerate(turn.breaks) if not breaks]
        assert sound == ([0] if turn.by == "bot" else [turn.at])
    assert (turns[-1].by, turns[-1].breaks[turns[-1].at]) == ("bot", (2,))


def test_a_card_comes_in_its_rows_colour_alone_and_with_patterns_if_asked():
    for row in rows():
        for card in cards(row):
            assert [colour for colour, ink in PALETTE.items() if ink in card.alone] == [row.colour]
            assert "<pattern" not in card.all
    assert all("<pattern" in card.all for row in rows(patterns=True) for card in cards(row))


def test_a_wrong_wish_is_refused_by_its_name():
    with pytest.raises(BadRequest, match="patterns"):
        rows(patterns="yes")
