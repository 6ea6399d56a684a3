from functools import partial

import pytest
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test

from spillebord.lab.envs import env, parallel_env

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

every_kind = pytest.mark.parametrize(
    "kind",
    [
        ("illusion", 2),
        ("illusion", 5),
        ("svineheld", 2),
        ("svineheld", 4, {"act": 2}),
        ("illusion-together", 7, {"rounds": 1}),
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
