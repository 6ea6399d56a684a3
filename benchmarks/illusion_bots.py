"""How strong Illusion's bots are, and how long they and the training services take.

Run: python benchmarks/illusion_bots.py [--games 2000] [--seed 1]
"""

import argparse
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from itertools import combinations
from math import sqrt
from random import Random
from statistics import fmean, median

import msgspec

from spillebord.games.contract import LEVELS, Bot, Decision, random_bot
from spillebord.games.illusion import bots, training
from spillebord.games.illusion.cards.stock import StockCard
from spillebord.games.illusion.events import Doubt, IllusionEvent
from spillebord.games.illusion.eye import Eyesight
from spillebord.games.illusion.game import GAME
from spillebord.games.illusion.pacing import Settings
from spillebord.games.illusion.state import Laid, Options, State
from spillebord.games.pacing import Conditions
from spillebord.games.parts import ServiceRequest
from spillebord.games.playout import make_stock

Stock = Sequence[StockCard]

CHILD = bots.Glancer(Eyesight(power=0.8, blur=0.3), tolerance=1.2)
CHILD_SLIPS = 0.1


def child(turn: bots.Turn) -> IllusionEvent:
    """A model, not fitted to children: a blurry eye, no reckoning, and some moves at random."""
    return random_bot(turn) if turn.rng.random() < CHILD_SLIPS else CHILD(turn)


@dataclass
class Match:
    """What became of one bot against a table of another."""

    games: int
    wins: int = 0
    rows: list[int] = field(default_factory=list)
    doubts: Counter[bool] = field(default_factory=Counter)

    def __str__(self) -> str:
        rate = self.wins / self.games
        margin = 1.96 * sqrt(rate * (1 - rate) / self.games)
        right = self.doubts[True] / max(1, self.doubts.total())
        return (
            f"wins {rate:6.1%} ± {margin:.1%}, rows of {fmean(self.rows):.1f} cards "
            f"(longest {max(self.rows)}), {right:.0%} of its doubts right"
        )


def match(
    one: Bot, other: Bot, stock: Stock, games: int, seed: int, seats: int = 2, close: bool = False
) -> Match:
    """Played as at a table, so that close calls are dealt as they are there."""
    rng, played = Random(seed), Match(games)
    at = Conditions(Settings(close_calls=close))
    for game in range(games):
        mine = game % seats
        deck = GAME.deal(stock, {}, rng)
        identities = [rng.getrandbits(32) for _ in range(seats)]
        state = GAME.rules.start(GAME.setup(seats, Options(), deck))
        while not state.winners:
            event = GAME.due(state, at, rng)
            if event is None:
                seat = state.on_turn
                turn = decision(state, stock, rng, identities[seat])
                event = (one if seat == mine else other)(turn)
            state = GAME.rules.apply(state, event)
            if isinstance(event, Doubt):
                played.rows.append(len(state.last_round.row))
                if event.seat == mine:
                    played.doubts[state.last_round.taker == mine] += 1
        played.wins += mine in state.winners
    return played


def decision(state: State, stock: Stock, rng: Random, identity: int) -> bots.Turn:
    rules, seat = GAME.rules, state.on_turn
    look = partial(GAME.look, state.setup.deck, stock)
    return Decision(rules.view(state, (seat,)), seat, rules.moves(state, seat), rng, identity, look)


def sound_rows(stock: Stock, rng: Random) -> list[bots.Turn]:
    """A row of every length up to the whole deck, in true order, which is slowest to judge."""
    deck = GAME.deal(stock, {}, rng)
    start = GAME.rules.start(GAME.setup(2, Options(), deck))
    turns = []
    for length in range(1, len(deck) + 1):
        cards = sorted(range(length), key=lambda card: deck[card].red)
        row = tuple(Laid(card, 1, card) for card in cards)
        top = length if length < len(deck) else None
        state = msgspec.structs.replace(start, on_turn=0, arrow="red", row=row, top=top, pile=())
        turns.append(decision(state, stock, rng, length))
    return turns


def timed(work: Callable[[object], object], tasks: Sequence[object]) -> str:
    times = []
    for task in tasks:
        began = time.process_time()
        work(task)
        times.append(1000 * (time.process_time() - began))
    return f"median {median(times):.2f} ms of CPU, slowest {max(times):.2f} ms"


def report_times(stock: Stock, seed: int) -> None:
    turns = sound_rows(stock, Random(seed))
    for level in LEVELS[1:]:
        print(f"{level} on rows of 1 to 98: {timed(bots.make(level), turns)}")
    laid = training.daily(ServiceRequest(b"{}", stock, b"", date.today())).cards[:5]
    bodies = {
        "pair": [{"ratio": 1.2, "seed": number} for number in range(len(stock))],
        "daily": [{}] * 20,
        "endless": [{"seed": number, "row": laid} for number in range(len(stock))],
        "front": [{"drawing": n, "face": 95, "colour": "red"} for n in range(len(stock))],
    }
    for name in bodies:
        service = training.SERVICES[name]
        requests = [
            ServiceRequest(msgspec.json.encode(b), stock, b"", date.today()) for b in bodies[name]
        ]
        print(f"service {name}: {timed(service, requests)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    stock = make_stock(GAME, asked.seed)
    players = {level: bots.make(level) for level in LEVELS} | {"child": child}
    steps = list(zip(LEVELS[1:], LEVELS, strict=False))

    def report(one: str, other: str, seats: int = 2, close: bool = False) -> None:
        games = asked.games if seats == 2 else asked.games // 4
        played = match(players[one], players[other], stock, games, asked.seed, seats, close)
        table = f"{seats - 1} {other}" + ", close calls" * close
        print(f"{one:6} against {table:22} {played}", flush=True)

    for weaker, stronger in combinations(LEVELS, 2):
        report(stronger, weaker)
    for level in LEVELS[1:]:
        report("child", level)
    for stronger, weaker in steps:
        report(stronger, weaker, close=True)
    for stronger, weaker in steps[1:]:
        lent = f"{weaker}, same eye"
        players[lent] = replace(players[weaker], eyesight=players[stronger].eyesight)
        report(stronger, lent)
    for seats in (3, 4, 5):
        for stronger, weaker in steps:
            report(stronger, weaker, seats)
    report_times(stock, asked.seed)


if __name__ == "__main__":
    main()
