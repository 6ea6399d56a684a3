import pickle
import subprocess
import sys
from functools import reduce
from itertools import pairwise, product
from random import Random

import pytest
from msgspec.structs import replace

from spillebord.games.contract import LEVELS, Begin, Decision
from spillebord.games.playout import play
from spillebord.games.svineheld import rules
from spillebord.games.svineheld.bots import make
from spillebord.games.svineheld.events import Bet, Hide, Land, Raid, Spin, Take
from spillebord.games.svineheld.game import GAME
from spillebord.games.svineheld.pieces import COLOURS, WHOLE_PIG
from spillebord.games.svineheld.state import Options
from spillebord.games.svineheld.view import view
from tests.svineheld.matches import playouts, win_rate
from tests.svineheld.wheels import ODD_WHEELS


def opened(options, pigs, *events):
    takes = [Take(seat, part) for seat, pig in enumerate(pigs) for part in pig.split()]
    start = rules.start(GAME.setup(len(pigs), options, None))
    return reduce(rules.apply, [Begin(0), *takes, *events], start)


def choices(bot, state, seat=0, times=40):
    seen, moves, rng = view(state, [seat]), rules.moves(state, seat), Random(1)
    return [bot(Decision(seen, seat, moves, rng, 0, None)) for _ in range(times)]


def modules_after(code, given=b""):
    code = f"import pickle, sys; {code}; print(*sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", code], input=given, capture_output=True, check=True
    )
    return set(done.stdout.decode().split())


def test_in_act_2_the_expert_beats_random_three_times_in_four():
    assert win_rate(Options(2), ["expert", "random"], 300) > 0.8


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(LEVELS)))
def test_in_act_2_each_level_beats_the_one_below(weaker, stronger):
    assert win_rate(Options(2), [stronger, weaker], 500) > 0.56


@pytest.mark.slow
@pytest.mark.parametrize("seats", [3, 5])
def test_at_a_larger_table_the_expert_wins_more_than_its_share(seats):
    assert win_rate(Options(2), ["expert"] + ["normal"] * (seats - 1), 120) > 1 / seats + 0.05


def test_experts_at_a_larger_table_do_not_all_throw_alike():
    games = playouts(Options(1), ["expert"] * 3, 20)
    assert sum(len(game.result.winners) == 1 for game in games) >= 12


@pytest.mark.slow
@pytest.mark.parametrize("name", ODD_WHEELS)
def test_bots_play_legally_to_the_end_on_an_odd_wheel(name):
    tables = [[level] * seats for level in LEVELS for seats in (2, 3)] + [[*LEVELS, "expert"]]
    for act, levels in product((1, 2), tables):
        for game in playouts(Options(act, ODD_WHEELS[name]), levels, 2):
            assert game.result.winners, (act, levels)


@pytest.mark.parametrize("level", LEVELS)
def test_a_person_who_only_ever_raids_cannot_keep_a_bot_playing_for_ever(level):
    def raider(decision):
        return Hide(1, "red") if decision.view.phase == "hide" else decision.moves[0]

    options = Options(2, ODD_WHEELS["all red"])
    for seed in range(5):
        assert play(GAME, options, [make(level, options), raider], Random(seed)).result.winners


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seats", [2, 3])
def test_a_bot_heeds_neither_a_rivals_hidden_chip_nor_a_thrown_one(level, seats):
    bot, pigs = make(level, Options(2)), ["head ham"] * seats
    hides = [Hide(0, "red"), *(Hide(seat, "red") for seat in range(2, seats))]
    blind = choices(bot, opened(Options(2), pigs, *hides, Hide(1, "red"), Spin(0)))
    other = opened(Options(2), pigs, *hides, Hide(1, "blue"), Spin(0), Bet(1, "yellow"))
    assert choices(bot, other) == blind


@pytest.mark.parametrize("hidden", [*COLOURS, None])
def test_the_expert_can_take_over_a_seat_whatever_chip_lies_there(hidden):
    state = opened(Options(2), ["head ham"] * 2, Hide(0, hidden), Hide(1, None), Spin(0))
    assert set(choices(make("expert", Options(2)), state)) <= set(rules.moves(state, 0))


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_bot_raids_when_it_may(level):
    spin = [Hide(0, "red"), Hide(1, None), Spin(0), Land(0)]
    state = opened(Options(2), ["head ham", "head tail"], *spin)
    assert set(choices(make(level, Options(2)), state)) == {Raid(0, "tail")}


def test_at_a_larger_table_the_expert_takes_what_its_raider_cannot_use():
    state = opened(Options(2), ["", "head ham", "head tail"])
    assert set(choices(make("expert", Options(2)), state)) == {Take(0, "tail")}


def test_normal_one_part_from_a_pig_bets_on_a_likely_colour_not_a_rich_one():
    state = opened(Options(), ["head ham"] * 2, Spin(0))
    nearly = replace(state, pigs=(WHOLE_PIG - {"tail"}, state.pigs[1]))
    assert set(choices(make("normal", Options()), nearly)) == {Bet(0, "red")}


@pytest.mark.parametrize("level", LEVELS)
def test_a_pickled_bot_plays_the_same_game(level):
    bot = make(level, Options(2))
    twin = pickle.loads(pickle.dumps(bot))
    one, other = (play(GAME, Options(2), [each] * 2, Random(4)).events for each in (bot, twin))
    assert one == other


def test_importing_the_bots_loads_no_heavy_library():
    assert not {"numpy", "highspy"} & modules_after("import spillebord.games.svineheld.bots")


def test_a_solved_expert_needs_no_solver():
    expert = pickle.dumps(make("expert", Options(2)))
    assert "highspy" not in modules_after("pickle.load(sys.stdin.buffer)", expert)
