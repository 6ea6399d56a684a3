import msgspec
import numpy as np
import pytest

from spillebord.games.contract import Begin
from spillebord.games.svineheld.events import Bet, Hide, Land, Raid, Spin, Take
from spillebord.games.svineheld.pieces import PARTS
from spillebord.games.svineheld.review import MOST_SPINS, review
from spillebord.games.svineheld.state import Options
from tests.svineheld.matches import playouts, replayed, share
from tests.svineheld.wheels import ODD_WHEELS, wheel

OPENING = [Begin(0), *(Take(seat, part) for seat in range(2) for part in PARTS[:2])]
REST = PARTS[2:]
MIXED = ["normal", "easy", "random", "expert", "easy"]


def reviews(options, levels, games):
    for game in playouts(options, levels, games):
        yield game, review(replayed(options, game.events, len(levels)))


def test_a_game_won_on_one_toss_of_a_coin_is_all_luck():
    spin = [Spin(0), Bet(0, "red"), Bet(1, "yellow"), Land(0), *(Take(0, part) for part in REST)]
    found = review(replayed(Options(1, wheel("R8 Y8", 0)), OPENING + spin))
    assert (found.start.chances, found.luck, found.choice) == ([0.5, 0.5], [0.5, -0.5], [0, 0])
    assert found.spins[0].after.pigs == [PARTS, PARTS[:2]]


def test_a_game_lost_on_a_colour_that_cannot_win_is_all_choice_and_earns_a_tip():
    spin = [Spin(0), Bet(0, "red"), Bet(1, "blue"), Land(0), *(Take(0, part) for part in REST)]
    found = review(replayed(Options(1, wheel("R8", 0)), OPENING + spin))
    assert (found.luck, found.choice) == ([0, 0], [0.5, -0.5])
    assert msgspec.structs.astuple(found.spins[0].tip) == (1, None, "red", 0.5)


def test_declining_a_raid_is_a_choice_and_no_bad_luck():
    def spin(part):
        opening = [*OPENING[:-1], Take(1, "tail")]
        events = [*opening, Hide(0, "red"), Hide(1, None), Spin(0), Land(0), Raid(0, part)]
        return review(replayed(Options(2), events)).spins[0]

    raided, declined = spin("tail"), spin(None)
    assert raided.luck == declined.luck
    assert raided.choice[0] > declined.choice[0] + 0.03


@pytest.mark.parametrize("act", [1, 2])
@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_the_start_and_luck_and_choice_add_up_to_the_result(act, seats):
    for game, found in reviews(Options(act), MIXED[:seats], 5):
        result = [share(game.result, seat) for seat in range(seats)]
        assert found.basis == ("solved" if seats == 2 else "estimated")
        assert found.spins[-1].after.chances == pytest.approx(result, abs=1e-4)
        total = np.sum([found.start.chances, found.luck, found.choice], axis=0)
        assert total == pytest.approx(result, abs=0.003)
        assert all(sum(spin.after.chances) == pytest.approx(1, abs=0.001) for spin in found.spins)


@pytest.mark.parametrize("seats", [2, 4])
def test_the_luck_of_all_landings_averages_exactly_zero(seats):
    options = Options(2)
    takes = [Take(seat, PARTS[seat + part]) for seat in range(seats) for part in range(2)]
    chips = [*(Hide(seat, "purple") for seat in range(1, seats)), Hide(0, "red"), Spin(0)]
    events = [Begin(0), *takes, *chips, Bet(0, "blue"), Bet(1, "yellow")]

    def luck(arc):
        played = [*events, Land(arc)]
        while (now := replayed(options, played, seats)).states[-1].landing:
            played.append(now.game.rules.moves(now.states[-1], now.waiting[0])[0])
        return review(now).luck

    lucks = np.array([luck(arc) for arc in (*range(12), None)])
    assert np.abs(lucks).max() > 0.1
    assert np.average(lucks, axis=0, weights=[1] * 12 + [2]) == pytest.approx(0, abs=1e-4)


def test_the_experts_edge_over_random_shows_as_choice_and_it_gets_no_tips():
    found = [each for _, each in reviews(Options(2), ["expert", "random"], 100)]
    assert np.mean([each.choice[0] for each in found]) > 0.25
    assert abs(np.mean([each.luck[0] for each in found])) < 0.1
    tipped = [spin.tip.seat for each in found for spin in each.spins if spin.tip]
    assert tipped.count(1) > 100 > 20 * tipped.count(0)


@pytest.mark.parametrize("seats", [2, 5])
def test_a_record_may_stop_at_any_event(seats):
    (game,) = playouts(Options(2), MIXED[:seats], 1)
    for length in range(min(len(game.events), 70)):
        cut = replayed(Options(2), game.events[:length], seats)
        found = review(cut)
        assert len(found.spins) == cut.states[-1].spins_settled
        assert (found.luck_share is None) == (len(found.spins) < 3)
        assert sum(found.start.chances) == pytest.approx(1, abs=0.001)


@pytest.mark.slow
@pytest.mark.parametrize("name", ODD_WHEELS)
def test_a_game_on_an_odd_wheel_has_a_number_for_every_chance(name):
    for seats in (2, 5):
        for _, found in reviews(Options(2, ODD_WHEELS[name]), MIXED[:seats], 3):
            assert all(0 <= chance <= 1 for spin in found.spins for chance in spin.after.chances)
            assert np.isfinite([found.luck, found.choice]).all()


def test_a_real_top_may_land_where_the_wheel_says_that_it_cannot():
    spin = [Spin(0), Bet(0, "purple"), Land(None), Take(0, "tail")]
    found = review(replayed(Options(1, wheel("R2 Y2", 0)), OPENING + spin))
    assert found.luck[0] > 0


def test_of_a_very_long_game_in_which_nothing_happens_the_end_is_reviewed():
    idle = [event for spin in range(1000) for event in (Spin(spin % 2), Land(0))]
    found = review(replayed(Options(), OPENING + idle))
    assert [spin.landing.number for spin in found.spins] == list(range(1001 - MOST_SPINS, 1001))
    assert found.luck_share is None


def test_the_turning_point_is_the_spin_that_moved_the_chances_most():
    def miss(spinner):
        return [Spin(spinner), Bet(0, "red"), Bet(1, "red"), Land(1)]

    def turning_point(events):
        return review(replayed(Options(1, wheel("R8 Y8", 0)), OPENING + events)).turning_point

    win = [Spin(1), Bet(0, "red"), Bet(1, "yellow"), Land(0), *(Take(0, part) for part in REST)]
    assert (turning_point(miss(0)), turning_point(miss(0) + win)) == (None, 1)
