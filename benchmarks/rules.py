"""Random play on the rules alone, against OpenSpiel's C++ `pig` driven from Python.

pip install open_spiel && python benchmarks/rules.py
"""

import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median

import pyspiel

from spillebord.games.playout import make_stock
from spillebord.games.record import read_options
from spillebord.games.registry import game_named

SECONDS = 1.0
ROUNDS = 5

OneGame = Callable[[Random], int]


def pig(game: "pyspiel.Game", rng: Random) -> int:
    """The quickest loop that we found for it: its die is fair, so chance needs no weights."""
    state, events = game.new_initial_state(), 0
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
        events += 1
    return events


def ours(name: str, **options: object) -> OneGame:
    game = game_named(name)
    rules = game.rules
    materials = game.deal(make_stock(game, 1), {}, Random(1))
    setup = game.setup(2, read_options(game, options), materials)

    def one_game(rng: Random) -> int:
        state, events = rules.start(setup), 0
        while True:
            if waiting := rules.waiting(state):
                event = rng.choice(rules.moves(state, waiting[0]))
            elif (event := rules.chance(state, rng)) is None:
                return events
            state = rules.apply(state, event)
            events += 1

    return one_game


def events_a_second(one_game: OneGame) -> float:
    rng, events, began = Random(1), 0, time.process_time()
    while (spent := time.process_time() - began) < SECONDS:
        events += sum(one_game(rng) for _ in range(20))
    return events / spent


def main() -> None:
    games = {
        "OpenSpiel `pig`": partial(pig, pyspiel.load_game("pig")),
        "Illusion": ours("illusion"),
        "Svineheld, act 1": ours("svineheld"),
        "Svineheld, act 2": ours("svineheld", act=2),
    }
    rounds = [[events_a_second(game) for game in games.values()] for _ in range(ROUNDS)]
    speeds = [median(column) for column in zip(*rounds, strict=True)]
    print("| Game | Events a second | Against `pig` |\n|---|---|---|")
    for name, speed in zip(games, speeds, strict=True):
        print(f"| {name} | {round(speed, -3):,.0f} | {speed / speeds[0]:.2f} |")


if __name__ == "__main__":
    main()
