"""Many games between bots, on as many cores as are asked for."""

import operator
import signal
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from multiprocessing import get_context
from os import PathLike
from pathlib import Path
from random import Random
from typing import Any, SupportsIndex

from spillebord.errors import BadRequest
from spillebord.games.contract import Bot
from spillebord.games.playout import make_stock, play
from spillebord.games.record import read_options, write_record
from spillebord.games.registry import game_named
from spillebord.games.seeds import given_or_fresh
from spillebord.lab.entrants import BadBot, bot_for, name_of
from spillebord.lab.records import RecordFolder
from spillebord.lab.report import Report, Tally

_BATCHES = 100
_LARGEST_BATCH = 100
"""Few enough games that Ctrl-C, which waits for the batches under way, acts soon."""


@dataclass(frozen=True)
class _Trial:
    game: str
    options: object
    bots: Sequence[Bot]
    names: Sequence[str]
    stock: Sequence[Any]
    seed: int
    records: RecordFolder | None

    def run(self, numbers: range) -> Tally:
        """Each game has its own random source, so the split into batches changes nothing."""
        game, seats, tally = game_named(self.game), len(self.bots), Tally()
        for number in numbers:
            bot_at = [(seat + number) % seats for seat in range(seats)]
            bots, rng = [self.bots[bot] for bot in bot_at], Random(f"{self.seed}/{number}")
            playout = play(game, self.options, bots, rng, self.stock)
            tally.count(playout, bot_at)
            if self.records:
                export, names = game.recording.export, [self.names[bot] for bot in bot_at]
                fields = export(self.options, playout.materials, playout.events, self.stock)
                self.records.save(number, write_record(game, names, fields))
        return tally


def simulate(
    game: str,
    bots: Sequence[str | Bot],
    *,
    games: int = 1000,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    workers: int = 1,
    progress: Callable[[int], object] | None = None,
    records: str | PathLike[str] | None = None,
) -> Report:
    """Play `games` games, rotating the seats. `progress` is told how many are done."""
    began = time.perf_counter()
    chosen = game_named(game)
    chosen.check_seat_count(len(bots), BadRequest)
    if games < 1 or workers < 1:
        raise BadRequest("It takes at least one game and one worker.")
    seed = given_or_fresh(operator.index(seed) if isinstance(seed, SupportsIndex) else seed)
    rules_options = read_options(chosen, options or {})
    players = [bot_for(entrant, chosen, rules_options) for entrant in bots]
    size = min(-(-games // _BATCHES), _LARGEST_BATCH)
    batches = [range(first, min(first + size, games)) for first in range(0, games, size)]
    folder = None if records is None else RecordFolder.for_games(Path(records), game, games)
    names, tally = [name_of(bot) for bot in bots], Tally()
    with _mapping(workers) as each:
        stock = make_stock(chosen, seed, each)
        trial = _Trial(game, rules_options, players, names, stock, seed, folder)
        for part in each(trial.run, batches):
            tally.add(part)
            if progress:
                progress(tally.lengths.total())
    seconds = time.perf_counter() - began
    unit = chosen.lab.length.unit if chosen.lab.length else "events"
    return tally.report(names, unit, seconds, seed)


@contextmanager
def _mapping(workers: int) -> Iterator[Callable[..., Iterator[Any]]]:
    if workers == 1:
        yield map
        return
    ignore_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(workers, get_context("spawn"), ignore_ctrl_c)
    try:
        yield pool.map
    except BrokenExecutor:
        raise BadBot("A worker process ended in the middle of a game.") from None
    finally:
        pool.shutdown(cancel_futures=True)
