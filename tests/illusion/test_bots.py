import pickle
from itertools import pairwise, product
from math import prod
from random import Random

import pytest
from msgspec.structs import replace

from spillebord.games.contract import LEVELS, Decision
from spillebord.games.illusion import belief, bots, rules
from spillebord.games.illusion.colours import Back
from spillebord.games.illusion.events import Doubt, Place
from spillebord.games.illusion.game import GAME
from spillebord.games.illusion.gaps import best_gaps
from spillebord.games.illusion.state import Laid, Options, Setup
from spillebord.games.illusion.view import view
from spillebord.games.playout import play
from tests.illusion.small_stock import small_stock

SEEING = LEVELS[1:]


def turn(row, top, identity=0, seats=2):
    """Seat 0's turn, with pictures of one red patch each. Every back says 0."""
    shares = [*row, top]
    state = replace(
        rules.start(Setup(seats, Options(), [Back(0, 0, 0, 0)] * len(shares))),
        on_turn=0,
        arrow="red",
        pile=(),
        row=tuple(Laid(card, 1, card) for card in range(len(row))),
        top=None if top is None else len(row),
    )
    pictures = [{"red": (share / 100 + n / 1e6,)} for n, share in enumerate(shares) if share]
    moves = rules.moves(state, 0)
    return Decision(view(state, (0,)), 0, moves, Random(1), identity, pictures.__getitem__)


def how_often(bot, row, top, move):
    return sum(bot(turn(row, top, identity)) == move for identity in range(200)) / 200


def win_rate(one, other, games, seats=2):
    rng, wins = Random(1), 0
    for game in range(games):
        table = [other] * seats
        table[game % seats] = one
        wins += game % seats in play(GAME, Options(), table, rng, small_stock()).result.winners
    return wins / games


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(LEVELS)))
def test_each_level_beats_the_one_below(weaker, stronger):
    assert win_rate(bots.make(stronger), bots.make(weaker), games=150) >= 0.6


@pytest.mark.parametrize("seats", [3, 5])
def test_an_expert_wins_far_more_than_its_share_at_a_full_table(seats):
    assert win_rate(bots.make("expert"), bots.make("normal"), 100, seats) > 1.5 / seats


@pytest.mark.parametrize("level", SEEING)
def test_a_bot_goes_by_the_pictures_whatever_the_backs_say(level):
    bot = bots.make(level)
    assert how_often(bot, [2, 45], 10, Place(0, 1)) > 0.9
    assert how_often(bot, [45, 2], 10, Doubt(0)) > 0.9


@pytest.mark.parametrize("level", SEEING)
def test_every_level_gets_a_close_call_wrong_now_and_then(level):
    assert 0.5 < how_often(bots.make(level), [20], 23, Place(0, 1)) < 0.95


def test_with_one_eye_easy_lets_pass_a_fall_that_normal_doubts():
    easy, normal = bots.make("easy"), bots.make("normal")
    trusting = bots.Glancer(normal.eyesight, easy.tolerance)
    assert how_often(trusting, [24, 18], 5, Doubt(0)) < 0.2
    assert how_often(normal, [24, 18], 5, Doubt(0)) > 0.7


def test_the_expert_doubts_sooner_when_its_own_card_is_hard_to_place():
    expert, row = bots.make("expert"), [18, 20]
    assert how_often(expert, row, 19, Doubt(0)) > 1.5 * how_often(expert, row, 3, Doubt(0)) > 0


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_has_a_legal_move_in_a_row_of_any_length(level):
    bot = pickle.loads(pickle.dumps(bots.make(level)))
    for length, share in product((1, 2, 30, 97), (0.001, 15, 100)):
        decision = turn([share] * length, 20)
        assert bot(decision) in decision.moves
    assert bot(turn([10] * 98, None)) == Doubt(0)


def test_the_helper_accepts_only_the_gap_that_fits():
    decision = turn([3, 45], 12)
    assert [bots.looks_right(decision, at) for at in range(3)] == [False, True, False]


def test_the_helper_accepts_some_gap_even_in_a_broken_row():
    for identity in range(50):
        assert any(bots.looks_right(turn([30, 10, 20], 19, identity), at) for at in range(4))


def test_in_a_sound_row_the_best_gaps_are_those_that_keep_it_sound():
    row = [4, 9, 9, 20]
    for share in range(25):
        sound = [at for at in range(5) if not rules.breaks([*row[:at], share, *row[at:]])]
        assert best_gaps(row, share) == sound


def test_in_a_broken_row_the_best_gap_leaves_fewest_cards_on_the_wrong_side():
    assert best_gaps([5, 30, 8, 9, 40], 10) == [4]
    assert best_gaps([20], 21, slack=0.05) == [0, 1]


def test_the_chance_of_a_sound_row_is_the_sum_over_every_sound_row():
    def counted(row):
        return sum(
            prod(card[share] for card, share in zip(row, shares, strict=True))
            for shares in product(range(len(belief.SHARES)), repeat=len(row))
            if not rules.breaks(shares)
        )

    first, second, card = (belief.believe(seen, 0.2) for seen in (12, 15, 14))
    assert belief.chance_sound([first, second]) == pytest.approx(counted([first, second]))
    rows = [card, first, second], [first, card, second], [first, second, card]
    expected = [counted(row) for row in rows]
    assert belief.chances_sound_with([first, second], card) == pytest.approx(expected)
