"""How sound Svineheld's solution is, how strong its bots are, and how long they take.

Run: python -m benchmarks.svineheld_bots [solving] [strength] [forecasts] [times] [--games 2000]
"""

import argparse
import time
from collections.abc import Callable
from itertools import combinations, product
from math import sqrt
from random import Random
from typing import Any

import numpy as np

from spillebord.games.contract import LEVELS, Begin, Bot, Decision
from spillebord.games.playout import play
from spillebord.games.svineheld.bots import make
from spillebord.games.svineheld.events import Hide, Land, Spin, SvineheldEvent, Take
from spillebord.games.svineheld.game import GAME
from spillebord.games.svineheld.pieces import COLOURS, PARTS
from spillebord.games.svineheld.review import MOST_SPINS, review
from spillebord.games.svineheld.solver.solve import solve
from spillebord.games.svineheld.state import Act, Options
from spillebord.games.svineheld.wheel import ARCS, MOST_PAID, MOST_UNCLEAR, PRESETS, Arc, Wheel
from tests.svineheld.best_reply import best_reply
from tests.svineheld.matches import forecasts, replayed, win_rate
from tests.svineheld.wheels import ODD_WHEELS

ACTS: tuple[Act, ...] = (1, 2)
RANDOM_WHEELS = 30
FEWER_GAMES_WITH_MORE_SEATS = 4


def cpu_seconds(work: Callable[..., object], *arguments: object) -> float:
    before = time.process_time()
    work(*arguments)
    return time.process_time() - before


def random_wheel(rng: Random) -> Wheel:
    colours, most = rng.sample(COLOURS, rng.randint(1, len(COLOURS))), rng.randint(1, MOST_PAID)
    arcs = tuple(Arc(rng.choice(colours), rng.randint(1, most)) for _ in range(ARCS))
    return Wheel(arcs, rng.choice([0, MOST_UNCLEAR, rng.uniform(0, MOST_UNCLEAR)]))


def solved(act: Act, wheel: Wheel) -> tuple[float, float, float]:
    solve.cache_clear()
    seconds, options = cpu_seconds(solve, act, wheel), Options(act, wheel)
    return seconds, solve(act, wheel).gap, best_reply(make("expert", options), options)


def report_solving(games: int) -> None:
    line = "{:24} act {}: {:.2f} s, gap {:.4%}, the best reply wins {:.3%}"
    for (name, wheel), act in product((PRESETS | ODD_WHEELS).items(), ACTS):
        print(line.format(name, act, *solved(act, wheel)))
    rng = Random(1)
    wheels = [random_wheel(rng) for _ in range(RANDOM_WHEELS)]
    for act in ACTS:
        worst = np.max([solved(act, wheel) for wheel in wheels], axis=0)
        print(line.format(f"worst of {RANDOM_WHEELS} at random", act, *worst))
        peeking = best_reply(make("expert", Options(act)), Options(act), peeks=True)
        print(f"odds, act {act}: the best reply after seeing the expert's chip wins {peeking:.1%}")


def report_strength(games: int) -> None:
    def report(options: Options, levels: list[str], games: int) -> None:
        rate = win_rate(options, levels, games)
        margin = 1.96 * sqrt(rate * (1 - rate) / games)
        rivals = f"{len(levels) - 1} {levels[1]}"
        table = f"{options.wheel}, act {options.act}: {levels[0]:6} against {rivals:8}"
        print(f"{table} {rate:.1%} ± {margin:.1%}")

    for preset, act, (weaker, stronger) in product(PRESETS, ACTS, combinations(LEVELS, 2)):
        report(Options(act, preset), [stronger, weaker], games)
    for act, rivals in product(ACTS, (2, 3, 4)):
        report(Options(act), ["expert", *["normal"] * rivals], games // 2)


def report_forecasts(games: int) -> None:
    for act, seats in product(ACTS, (2, 3, 5)):
        many = games if seats == 2 else games // FEWER_GAMES_WITH_MORE_SEATS
        said, won = forecasts(Options(act), seats, many)
        favourites = np.arange(len(said)), said.argmax(axis=1)
        margin = 1.96 * won[favourites].std() / sqrt(len(won))
        print(
            f"odds, act {act}, {seats} seats: the favourite was given {said[favourites].mean():.1%}"
            f" and won {won[favourites].mean():.1%} ± {margin:.1%}"
        )


def report_times(games: int) -> None:
    for name, seats in product(("odds", "every payout"), (2, 5)):
        options = Options(2, (PRESETS | ODD_WHEELS)[name])
        expert, seconds = make("expert", options), []

        def timed(decision: Decision[Any, Any], bot: Bot = expert, log: Any = seconds) -> Any:
            before = time.thread_time()
            move = bot(decision)
            log.append(time.thread_time() - before)
            return move

        for seed in range(20):
            play(GAME, options, [timed] * seats, Random(seed))
        print(f"{name}, {seats} seats: slowest of {len(seconds)} decisions {max(seconds):.4f} s")
        endless = idle_game(seats)
        solve.cache_clear()
        reviewing = cpu_seconds(review, replayed(options, endless, seats))
        print(f"{name}, {seats} seats: review of {len(endless)} events {reviewing:.2f} s")


def idle_game(seats: int) -> list[SvineheldEvent]:
    """Longer than a review covers: the top always lands before anyone throws."""
    events: list[SvineheldEvent] = [Begin(0)]
    events += [Take(seat, part) for seat in range(seats) for part in PARTS[:2]]
    for spin in range(5 * MOST_SPINS):
        events += [*(Hide(seat, None) for seat in range(seats)), Spin(spin % seats), Land(0)]
    return events


REPORTS = {
    "solving": report_solving,
    "strength": report_strength,
    "forecasts": report_forecasts,
    "times": report_times,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reports", nargs="*", help=", ".join(REPORTS))
    parser.add_argument("--games", type=int, default=2000)
    asked = parser.parse_args()
    for name in asked.reports or REPORTS:
        REPORTS[name](asked.games)


if __name__ == "__main__":
    main()
