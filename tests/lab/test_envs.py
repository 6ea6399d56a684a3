import copy
import pickle
import re
from functools import partial
from types import SimpleNamespace

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from pettingzoo.test import (
    api_test,
    max_cycles_test,
    parallel_api_test,
    parallel_seed_test,
    render_test,
    seed_test,
    state_test,
)
from PIL import ImageColor

from examples import train
from spillebord.games.illusion.colours import PALETTE
from spillebord.games.registry import NAMES
from spillebord.lab import Refusal, simulate
from spillebord.lab.envs import as_bot, env, parallel_env

pytestmark = [
    pytest.mark.filterwarnings("ignore::UserWarning"),
    pytest.mark.usefixtures("drawn_cards"),
]

every_kind = pytest.mark.parametrize(
    "kind",
    [
        ("illusion", 2),
        ("illusion", 5),
        ("svineheld", 2),
        ("svineheld", 4, {"act": 2}),
        ("illusion-together", 7, {"rounds": 1}),
        ("illusion-together", 2, {"rounds": 2, "questions": "estimates"}),
    ],
    ids=str,
)


@every_kind
def test_turn_by_turn_passes_pettingzoos_tests(kind):
    api_test(env(*kind), num_cycles=200)
    seed_test(partial(env, *kind), num_cycles=200)


@every_kind
def test_all_at_once_passes_pettingzoos_tests(kind):
    parallel_api_test(parallel_env(*kind), num_cycles=200)
    parallel_seed_test(partial(parallel_env, *kind), num_cycles=200)


def test_a_masked_action_is_replaced_by_the_first_legal_one_and_reported():
    game = parallel_env("svineheld")
    seen, _ = game.reset(seed=1)
    legal = seen["seat_0"]["action_mask"].argmax()
    seen, *_, infos = game.step({"seat_0": legal, "seat_1": 0})
    assert [infos[agent]["masked"] for agent in game.agents] == [False, True]
    assert seen["seat_1"]["action_mask"][legal] == 0


def test_an_agent_does_not_see_a_choice_made_at_the_same_time():
    game = env("svineheld")
    game.reset(seed=1)
    before = game.observe("seat_1")["observation"]
    game.step(game.observe("seat_0")["action_mask"].argmax())
    assert game.agent_selection == "seat_1"
    assert (game.observe("seat_1")["observation"] == before).all()


def test_each_agent_sees_illusions_cards_with_its_own_fallible_eye():
    seen, _ = parallel_env("illusion").reset(seed=1)
    top_card = [seen[agent]["observation"][2] for agent in ("seat_0", "seat_1")]
    assert 0 < min(top_card) < max(top_card)


@pytest.mark.slow
@pytest.mark.parametrize("game", NAMES)
def test_rendering_and_state_pass_pettingzoos_tests(game):
    render_test(partial(env, game))
    state_test(env(game), parallel_env(game), num_cycles=50)


def test_max_cycles_passes_pettingzoos_test():
    game = "illusion-together"
    max_cycles_test(
        SimpleNamespace(env=partial(env, game), parallel_env=partial(parallel_env, game))
    )


@pytest.mark.slow
@pytest.mark.parametrize("game", ["illusion", "illusion-together"])
def test_pixels_pass_pettingzoos_tests(game):
    api_test(env(game, obs_type="pixels"), num_cycles=5)
    parallel_seed_test(partial(parallel_env, game, obs_type="pixels"), num_cycles=3)


@pytest.mark.slow
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("game", "more"),
    [
        ("illusion", {"obs_type": "pixels"}),
        ("illusion-together", {"opponents": ["easy"] * 6}),
        ("svineheld", {"opponents": "normal", "options": {"act": 2}}),
    ],
)
def test_one_learner_passes_gymnasiums_checker(game, more):
    check_env(gymnasium.make(f"spillebord/{game}-v1", **more).unwrapped)


def test_one_learner_is_asked_only_on_its_turn_and_is_paid_for_a_win():
    def on_purple(decision):
        return decision.moves[-1]

    purple = {"wheel": {"arcs": [{"colour": "purple", "pays": 8}] * 12, "unclear": 0}}
    game = gymnasium.make("spillebord/svineheld-v1", opponents=on_purple, options=purple).unwrapped
    for last_or_first, worth in ((-1, 0.5), (0, 0.0)):
        game.reset(seed=np.int64(1))
        over = False
        while not over:
            legal = game.action_masks().nonzero()[0]
            assert 0 not in legal
            _, reward, over, _, info = game.step(legal[last_or_first])
            assert not info["masked"]
        assert reward == worth
    with pytest.raises(gymnasium.error.ResetNeeded):
        game.step(0)


def test_numpys_numbers_count_as_pythons():
    ours = parallel_env("svineheld", 3, {"act": 2}, 0, render_mode=None)
    theirs = parallel_env("svineheld", np.int64(3), {"act": np.int64(2)}, np.int64(0))
    for seed in range(5):
        assert data_equivalence(ours.reset(seed=seed), theirs.reset(seed=np.uint32(seed)))
        assert data_equivalence(ours.step({}), theirs.step({}))
    with pytest.warns(UserWarning, match="no render_mode"):
        assert ours.render() is None


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda e: pickle.loads(pickle.dumps(e))])
@pytest.mark.parametrize("game", NAMES)
def test_a_copy_plays_on_as_the_original_does(game, duplicate):
    original = parallel_env(game)
    original.reset(seed=1)
    original.step({})
    twin = duplicate(original)
    while original.agents:
        assert data_equivalence(original.step({}), twin.step({}))
    assert original.step({}) == ({},) * 5


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"render_mode": "svg"}, "one of None, 'human', 'ansi', 'rgb_array'"),
        ({"obs_type": "rgb"}, "one of 'numbers', 'pixels'"),
        ({"obs_type": "pixels"}, "svineheld has no pictures"),
        ({"max_cycles": 0}, "at least 1"),
    ],
)
def test_a_wrong_argument_is_explained(wrong, cause):
    with pytest.raises(Refusal, match=cause):
        env("svineheld", **wrong)


def test_a_rendering_shows_that_a_chip_is_face_down_but_not_its_colour():
    def after_hiding(action, mode):
        game = parallel_env("svineheld", options={"act": 2}, render_mode=mode)
        seen, _ = game.reset(seed=1)
        while not seen["seat_0"]["action_mask"][action]:
            seen, *_ = game.step({})
        game.step({"seat_0": action, "seat_1": no_chip})
        return game.render()

    red, blue, no_chip = 6, 8, 10
    assert after_hiding(red, "ansi").count("a chip face down") == 1
    for mode in ("ansi", "rgb_array"):
        assert np.array_equal(after_hiding(red, mode), after_hiding(blue, mode))
        assert not np.array_equal(after_hiding(red, mode), after_hiding(no_chip, mode))


def test_the_pixels_show_the_arrow_the_card_and_the_row_with_their_true_shares():
    game = parallel_env("illusion-together", obs_type="pixels")
    game.reset(seed=1)
    for _ in range(2):
        before, *_ = game.step({})
    after, *_ = game.step({})

    def places(seen):
        pixels = seen["seat_0"]["observation"]
        return pixels.reshape(4, 60, 4, 44, 3).swapaxes(1, 2).reshape(16, 60, 44, 3)[:, 2:-2, 2:-2]

    arrow, _, *row = places(after)
    inks = np.array([ImageColor.getrgb(ink) for ink in (*PALETTE.values(), "white")])
    ink = inks.tolist().index(arrow[0, 0].tolist())
    nearest = np.linalg.norm(np.array(row[:4])[..., None, :] - inks, axis=-1).argmin(-1)
    shares = after["seat_0"]["numbers"][2:6]
    assert (nearest == ink).mean((1, 2)) == pytest.approx(shares, abs=0.06)
    assert any(np.array_equal(places(before)[1], card) for card in row[:4])
    assert (np.array(row[4:]) == 128).all()


@pytest.mark.slow
def test_a_row_of_the_whole_deck_fits_in_the_pixels_and_the_frame():
    game = parallel_env("illusion", obs_type="pixels", render_mode="rgb_array")
    seen, _ = game.reset(seed=1)
    while any(each["action_mask"][2] for each in seen.values()):
        seen, *_ = game.step(dict.fromkeys(seen, 2))
    middles = seen["seat_0"]["observation"][7::15, 5::11].reshape(-1, 3)
    assert (middles != 128).any(1).sum() == 1 + 98
    assert game.render().shape == (400, 640, 3)


def test_a_policy_gets_as_a_bot_what_it_got_in_the_environment():
    given = []

    def last_action(seen):
        given.append(seen)
        return seen["action_mask"].nonzero()[0][-1]

    bots = [as_bot("svineheld", last_action), lambda decision: decision.moves[-1]]
    found = simulate("svineheld", [bots[0], "random"], games=20, seed=1)
    assert found.events == simulate("svineheld", [bots[1], "random"], games=20, seed=1).events
    assert all(map(env("svineheld").observation_space("seat_0").contains, given))


@pytest.mark.slow
def test_the_example_learns_to_beat_random(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    train.main(["--games", "2000", "--test-games", "200"])
    found = re.findall(r"against random: \S+ \((\S+)% to (\S+)%", capsys.readouterr().out)
    (_, untrained_at_most), (trained_at_least, _) = found
    assert float(trained_at_least) > max(50, float(untrained_at_most))
