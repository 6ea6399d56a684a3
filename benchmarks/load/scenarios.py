"""The questions that the benchmark answers, each as a Markdown table."""

import statistics
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from benchmarks.load.runs import Figures, first_and_last_game, seconds_to_page, under_load
from benchmarks.load.servers import Setup

CROWD_PACE = 2.0
OLD_TABLES = 200
STARTS = 5

Lines = Iterator[str]


@dataclass(frozen=True)
class Plan:
    stores: Sequence[Setup]
    rivals: Sequence[Setup]
    few: int
    many: int
    seconds: float
    games: int


def flat_out(plan: Plan) -> Lines:
    yield f"{plan.few:,} tables, each moving as fast as it can:"
    yield from _compare(plan, lambda setup: under_load(setup, plan.few, 0, plan.seconds))


def crowd(plan: Plan) -> Lines:
    yield f"{plan.many:,} tables, each moving every {CROWD_PACE:g} seconds:"
    yield from _compare(plan, lambda setup: under_load(setup, plan.many, CROWD_PACE, plan.seconds))


def tables(plan: Plan) -> Lines:
    yield "CPU a move, by the number of tables:"
    yield _head("Server", "Load", f"{plan.few:,} tables", f"{plan.many:,} tables", "Ratio")
    rate = plan.many / CROWD_PACE
    loads = {"flat out": (0, 0), f"{rate:g} moves/s in all": (plan.few / rate, CROWD_PACE)}
    for setup in plan.stores:
        for load, (few_pace, many_pace) in loads.items():
            few = under_load(setup, plan.few, few_pace, plan.seconds)
            many = under_load(setup, plan.many, many_pace, plan.seconds)
            yield _row(setup.name, load, *_growth(few, many))


def games(plan: Plan) -> Lines:
    yield f"CPU a move, by the age of {OLD_TABLES} tables:"
    yield _head("Server", "Game 1", f"Game {plan.games}", "Ratio")
    for setup in plan.stores:
        yield _row(setup.name, *_growth(*first_and_last_game(setup, OLD_TABLES, plan.games)))


def start(plan: Plan) -> Lines:
    yield f"From the command to a served page, the median of {STARTS}:"
    yield _head("Server", "Database", "Time")
    for setup in plan.stores:
        if setup.data and not setup.postgres:
            new = [replace(setup, data=setup.data / f"new-{number}") for number in range(STARTS)]
            yield _row(setup.name, "new", _median_start(new))
        yield _row(setup.name, "as the runs before left it", _median_start([setup] * STARTS))


SCENARIOS = {
    "flat-out": flat_out,
    "crowd": crowd,
    "tables": tables,
    "games": games,
    "start": start,
}


def _compare(plan: Plan, run: Callable[[Setup], Figures]) -> Lines:
    yield _head(
        "Server", "Moves/s", "CPU a move", "Of boardgame.io's", "p50", "p99", "Memory a table"
    )
    for setup in (*plan.rivals, *plan.stores):
        figures = run(setup)
        database = f" (+ {figures.database_cpu:.3f} in the database)" if setup.postgres else ""
        yield _row(
            setup.name,
            f"{figures.moves / figures.seconds:,.0f}",
            f"{figures.cpu:.3f} ms{database}",
            f"{figures.cpu / run(plan.rivals[0]).cpu:.2f}" if plan.rivals else "",
            f"{figures.p50:.1f} ms",
            f"{figures.p99:.1f} ms",
            f"{figures.kilobytes_a_table:,.0f} kB",
        )


def _growth(before: Figures, after: Figures) -> list[str]:
    return [f"{before.cpu:.3f} ms", f"{after.cpu:.3f} ms", f"{after.cpu / before.cpu:.2f}"]


def _median_start(setups: Sequence[Setup]) -> str:
    return f"{statistics.median(map(seconds_to_page, setups)):.2f} s"


def _head(*titles: str) -> str:
    return f"\n{_row(*titles)}\n|{'---|' * len(titles)}"


def _row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"
