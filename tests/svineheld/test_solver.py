import numpy as np
import pytest

from spillebord.games.svineheld.bots import make
from spillebord.games.svineheld.pieces import PARTS
from spillebord.games.svineheld.solver.duel import Duel, duel_in, duels
from spillebord.games.svineheld.solver.maximin import maximin
from spillebord.games.svineheld.solver.outlook import estimate
from spillebord.games.svineheld.solver.plans import Plan, plans
from spillebord.games.svineheld.solver.solve import solve
from spillebord.games.svineheld.state import Options
from spillebord.games.svineheld.view import view
from spillebord.games.svineheld.wheel import PRESETS
from tests.svineheld.best_reply import RIVAL, best_reply, best_reply_by_state
from tests.svineheld.matches import forecasts, playouts, replayed
from tests.svineheld.wheels import ODD_WHEELS, wheel

ODDS = PRESETS["odds"]


def test_the_safest_mixes_of_known_games_are_found():
    rock_paper_scissors = [[0, -1, 1], [1, 0, -1], [-1, 1, 0]]
    rock_pays_double = [[0, -1, 2], [1, 0, -1], [-2, 1, 0]]
    found = maximin(np.array([rock_paper_scissors, rock_pays_double], dtype=float))
    assert found == pytest.approx(np.array([[1 / 3, 1 / 3, 1 / 3], [1 / 4, 1 / 2, 1 / 4]]))


def test_the_safest_mixes_of_two_rows_are_found():
    games = np.array([[[3, -1], [-2, 1]], [[0, 1], [2, 3]], [[5, 5], [5, 5]]], dtype=float)
    assert maximin(games)[:, 0] == pytest.approx([3 / 7, 0, 1])


def test_there_are_266_positions_before_a_spin():
    assert len(set(duels(fewest_parts=1))) == 266


@pytest.mark.slow
@pytest.mark.parametrize("act", [1, 2])
@pytest.mark.parametrize("preset", PRESETS)
def test_the_best_reply_to_the_expert_wins_half_the_games(preset, act):
    options = Options(act, preset)
    assert best_reply(make("expert", options), options) == pytest.approx(0.5, abs=0.0005)


@pytest.mark.slow
@pytest.mark.parametrize("act", [1, 2])
@pytest.mark.parametrize("name", ODD_WHEELS)
def test_no_reply_beats_the_expert_on_an_odd_wheel(name, act):
    options = Options(act, ODD_WHEELS[name])
    expert = make("expert", options)
    assert expert.solution.gap < 0.002
    assert best_reply(expert, options) < 0.502


@pytest.mark.parametrize("act", [1, 2])
def test_each_solved_chance_is_what_the_real_rules_give(act):
    expert = make("expert", Options(act))
    found = [each for each in best_reply_by_state(expert, Options(act)) if not each[0].winners]
    said = [expert.solution.chance(duel_in(view(state, ()), RIVAL)) for state, _ in found]
    assert len(found) > 500
    assert said == pytest.approx([chance for _, chance in found], abs=0.001)


@pytest.mark.slow
def test_the_best_reply_finds_the_faults_of_an_expert_on_the_wrong_wheel():
    misled = make("expert", Options(2, wheel("R4 Y1 B2", 0)))
    assert best_reply(misled, Options(2, "odds")) > 0.55


def test_a_rival_who_waits_for_the_experts_chip_has_the_upper_hand():
    assert best_reply(make("expert", Options()), Options(), peeks=True) > 0.75


def test_on_a_coin_seven_parts_beat_six_five_times_in_six():
    """Both must toss for their colour. In four spins the leader wins two, one changes nothing,
    and in one the rival draws level: v = 1/2 + v/4 + 1/8."""
    assert solve(1, wheel("R1 Y1", 0)).chance(Duel(7, 6, 6, True)) == pytest.approx(5 / 6, abs=1e-3)


def test_on_the_default_wheel_the_best_bet_depends_on_who_leads():
    solution = solve(1, ODDS)
    blue = plans(1).index(Plan(None, "blue"))
    assert solution.mix(Duel(7, 7, 7, True))[blue] == 0
    assert solution.mix(Duel(4, 7, 4, True))[blue] > 0.3


def test_a_raid_is_made_before_the_pile_pays_and_can_stop_a_win():
    robbed = Duel(7, 3, 3, True, my_due=1, they_raid=True)
    made, declined = robbed.after_raid()
    assert (made, made.outcome, declined.outcome) == (Duel(6, 4, 3, True, my_due=1), None, 1)


@pytest.mark.slow
@pytest.mark.parametrize("act", [1, 2])
def test_experts_win_as_often_as_the_solution_says(act):
    said, won = forecasts(Options(act), seats=2, games=800)
    favourite = said.argmax(axis=1)
    assert said.max(axis=1).mean() > 0.58
    assert won[range(len(won)), favourite].mean() == pytest.approx(
        said.max(axis=1).mean(), abs=0.04
    )


def test_every_position_that_random_play_reaches_is_solved_from_both_sides():
    options, solution = Options(2), solve(2, ODDS)
    for game in playouts(options, ["random"] * 2, 60):
        for state in replayed(options, game.events).states[1:-1]:
            mine, theirs = (duel_in(view(state, ()), seat) for seat in range(2))
            assert mine == theirs.mirrored()
            assert solution.chance(mine) + solution.chance(theirs) == pytest.approx(1, abs=1e-4)


def test_estimates_are_equal_for_equal_pigs_and_rise_with_each_part():
    solution = solve(1, ODDS)
    assert estimate(solution, np.array([3] * 5)) == pytest.approx([0.2] * 5)
    rising = [estimate(solution, np.array([own, 4, 5]))[0] for own in range(1, len(PARTS) + 1)]
    assert rising == sorted(set(rising))


def test_of_several_whole_pigs_the_estimate_goes_to_most_pieces():
    assert list(estimate(solve(2, ODDS), np.array([9, 8, 7, 9]))) == [0.5, 0, 0, 0.5]
