"""Trains a small NumPy network to play against `random`, by REINFORCE. It needs the `lab` extra.

python examples/train.py
spillebord bot http://localhost:8765 CODE --bot examples.train:trained
"""

import argparse
from functools import cache
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from spillebord.lab import Decision, simulate
from spillebord.lab.envs import as_bot

Array = NDArray[Any]
Network = dict[str, Array]

GAME, SAVED = "illusion", Path("agent.npz")
HIDDEN, GAMES_PER_UPDATE, LEARNING_RATE, ENTROPY_BONUS = 64, 25, 0.005, 0.01
GAIN = 10  # Most of an observation's numbers are near 0.1.


def forward(net: Network, seen: Array, mask: Array) -> tuple[Array, Array]:
    """The hidden layer, and each action's chance."""
    hidden = np.tanh(GAIN * seen @ net["w1"] + net["b1"])
    scores = np.where(mask, hidden @ net["w2"] + net["b2"], -np.inf)
    odds = np.exp(scores - scores.max(-1, keepdims=True))
    return hidden, odds / odds.sum(-1, keepdims=True)


def gradient(net: Network, steps: list[tuple[Array, Array, int, float]]) -> Network:
    """Towards the actions of games that were won, and a little towards trying everything."""
    seen, mask, action, reward = map(np.array, zip(*steps, strict=True))
    hidden, chances = forward(net, seen, mask)
    surprise = -np.log(chances + 1e-12)
    entropy = (chances * surprise).sum(1, keepdims=True)
    taken = np.eye(mask.shape[1])[action]
    out = (reward - reward.mean())[:, None] * (taken - chances)
    out += ENTROPY_BONUS * chances * (surprise - entropy)
    back = out @ net["w2"].T * (1 - hidden**2)
    return {"w1": GAIN * seen.T @ back, "b1": back.sum(0), "w2": hidden.T @ out, "b2": out.sum(0)}


def train(games: int, seed: int) -> Network:
    env = gymnasium.make(f"spillebord/{GAME}-v1", opponents="random")
    rng, (seen, _) = np.random.default_rng(seed), env.reset(seed=seed)
    inputs, actions = len(seen["observation"]), len(seen["action_mask"])
    net = {
        "w1": rng.normal(0, 0.1, (inputs, HIDDEN)),
        "b1": np.zeros(HIDDEN),
        "w2": np.zeros((HIDDEN, actions)),
        "b2": np.zeros(actions),
    }
    squares = {name: np.ones_like(weights) for name, weights in net.items()}
    for _ in range(games // GAMES_PER_UPDATE):
        steps = []
        for _ in range(GAMES_PER_UPDATE):
            (seen, _), moves, over, cut_off = env.reset(), [], False, False
            while not (over or cut_off):
                given = seen["observation"], seen["action_mask"]
                moves.append((*given, rng.choice(actions, p=forward(net, *given)[1])))
                seen, reward, over, cut_off, _ = env.step(moves[-1][-1])
            steps += [(*move, float(reward)) for move in moves]
        for name, slope in gradient(net, steps).items():  # RMSProp
            squares[name] += 0.05 * (slope**2 - squares[name])
            net[name] += LEARNING_RATE * slope / (np.sqrt(squares[name]) + 1e-8)
    return net


def bot_of(net: Network) -> Any:
    return as_bot(GAME, lambda s: forward(net, s["observation"], s["action_mask"])[1].argmax())


@cache
def _saved_bot() -> Any:
    return bot_of(dict(np.load(SAVED)))


def trained(decision: Decision[Any, Any]) -> Any:
    """The agent that was saved last, as a bot for two-seat Illusion."""
    return _saved_bot()(decision)


def report(title: str, bot: Any, rival: str, games: int) -> None:
    """Training uses the deck of seed 0, so these games are on cards that it has never seen."""
    won = simulate(GAME, [bot, rival], games=games, seed=1).bots[0]
    print(f"{title}, against {rival}: {won.win_rate:.1%} ({won.low:.1%} to {won.high:.1%})")


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=40_000, help="to train on")
    parser.add_argument("--test-games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args(arguments)
    report("Untrained", bot_of(train(0, asked.seed)), "random", asked.test_games)
    print(f"Training on {asked.games:,} games of {GAME}.", flush=True)
    np.savez(SAVED, **train(asked.games, asked.seed))
    for rival in ("random", "easy", "normal"):
        report("Trained", trained, rival, asked.test_games)
    print(f"Saved as {SAVED}.")


if __name__ == "__main__":
    main()
