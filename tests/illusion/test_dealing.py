from collections import Counter
from itertools import pairwise
from random import Random
from statistics import fmean, median

import pytest
from msgspec.structs import replace

from spillebord.games.illusion.cards.stock import StockCard
from spillebord.games.illusion.events import Draw
from spillebord.games.illusion.game import GAME
from spillebord.games.illusion.pacing import Settings
from spillebord.games.illusion.state import Options
from spillebord.games.pacing import Conditions
from tests.illusion.small_stock import small_stock


def stock(size):
    rng = Random(1)
    shares = [tuple(rng.randint(3, 24) for _ in range(4)) for _ in range(size)]
    return [StockCard(1, f"style {n % 14}", shares[n], (), b"") for n in range(size)]


def played(deck, rng, cards=4, has_child=False, **settings):
    """Twelve rounds of so many cards each: the last state, and the cards drawn."""
    at = Conditions(Settings(**settings), has_child=has_child)
    state, drawn, rounds = GAME.rules.start(GAME.setup(2, Options("twelve-rounds"), deck)), [], []
    while not state.winners:
        event = (
            GAME.due(state, at, rng)
            or GAME.moves(state, state.on_turn, at)[-(len(state.row) >= cards)]
        )
        state = GAME.rules.apply(state, event)
        drawn += [deck[event.card]] if isinstance(event, Draw) else []
        rounds += [state.last_round] if event.type == "doubt" else []
    return state, drawn, rounds


def test_a_deck_mixes_the_styles_evenly():
    cards = stock(588)
    deck = GAME.deal(cards, {}, Random(1))
    assert len({card.drawing for card in deck}) == 98
    assert set(Counter(cards[card.drawing].style for card in deck).values()) == {7}


def test_a_dealt_back_is_the_back_of_its_face():
    cards = stock(20)
    for card in GAME.deal(cards, {}, Random(1)):
        back = cards[card.drawing].back(card.face)
        assert (card.red, card.yellow, card.green) == (back.red, back.yellow, back.green)


def test_a_table_sees_a_drawing_only_once_while_the_stock_lasts():
    cards, rng, used, seen = stock(200), Random(1), {}, []
    for number in range(1, 6):
        deck = GAME.deal(cards, used, rng)
        state, drawn, _ = played(deck, rng)
        used |= dict.fromkeys(GAME.stock.used(deck, state), number)
        seen += [card.drawing for card in drawn]
    assert len(seen) > 200
    assert sorted(seen[:200]) == list(range(200))


def test_a_card_that_is_still_in_the_pile_has_not_been_shown():
    deck = GAME.deal(stock(98), {}, Random(1))
    state, drawn, _ = played(deck, Random(1))
    assert {deck[card] for card in range(-1, 99) if state.has_shown(card)} == set(drawn)
    assert all(map(replace(state, reshuffled=True).has_shown, range(98)))


def test_close_calls_deal_cards_of_nearer_values():
    def spread(**settings):
        decks = [GAME.deal(stock(98), {}, Random(seed)) for seed in range(10)]
        rounds = [r for deck in decks for r in played(deck, Random(1), **settings)[2]]
        return fmean(max(r.shares) - min(r.shares) for r in rounds)

    assert spread(close_calls=True) < spread() / 2


def late_spreads(used):
    rngs = map(Random, range(20))
    games = [played(GAME.deal(small_stock(), used, r), r, 6, close_calls=True) for r in rngs]
    return sorted(max(r.shares) - min(r.shares) for _, _, rounds in games for r in rounds[9:])


@pytest.mark.parametrize("seen", [0, 30])
def test_close_calls_are_still_close_in_the_last_of_twelve_rounds(seen):
    spreads = late_spreads(dict.fromkeys(range(seen), 1))
    assert spreads[len(spreads) * 3 // 4] <= 5
    assert spreads[-1] <= 15


def test_close_calls_last_through_a_new_pile_and_use_every_arrow():
    state, _, rounds = played(GAME.deal(stock(16), {}, Random(1)), Random(1), 9, close_calls=True)
    assert state.reshuffled
    assert set(Counter(settled.arrow for settled in rounds).values()) == {3}


def neighbours(cards, **settings):
    """For each row of ten games, the pairs of shares that are next to each other in size."""
    rngs = map(Random, range(10))
    games = [played(GAME.deal(small_stock(), {}, r), r, cards, **settings) for r in rngs]
    return [list(pairwise(sorted(r.shares))) for _, _, rounds in games for r in rounds]


def smallest_differences(cards, **settings):
    return [min(more - less for less, more in row) for row in neighbours(cards, **settings)]


def test_with_clear_differences_each_of_three_cards_has_five_points_and_two_fifths_more():
    for row in neighbours(3, clear_differences=True):
        assert all(more - less >= 5 and 5 * more >= 7 * less for less, more in row)


@pytest.mark.parametrize(("cards", "usual", "least"), [(4, 5, 3), (6, 3, 1)])
def test_clear_differences_keep_a_longer_rows_nearest_cards_apart(cards, usual, least):
    plain, clear = (smallest_differences(cards, clear_differences=on) for on in (False, True))
    assert min(plain) == 0
    assert median(plain) <= 2
    assert min(clear) >= least
    assert median(clear) >= usual


def test_clear_differences_last_through_a_new_pile():
    deck = GAME.deal(stock(16), {}, Random(1))
    state, _, rounds = played(deck, Random(1), 9, clear_differences=True)
    assert state.reshuffled
    assert len(rounds) == 12


@pytest.mark.parametrize(
    ("table", "same_as"),
    [
        ({"has_child": True, "clear_for_child": True}, {"clear_differences": True}),
        ({"has_child": True, "clear_for_child": True, "close_calls": True}, {"close_calls": True}),
        ({"clear_for_child": True}, {}),
        ({"has_child": True}, {}),
    ],
)
def test_a_young_child_gets_clear_differences_where_the_table_asks_for_that(table, same_as):
    deck = GAME.deal(stock(98), {}, Random(1))
    assert played(deck, Random(1), **table)[1] == played(deck, Random(1), **same_as)[1]
