"""The best that a rival can do against the expert, worked out on the real rules.

It shares nothing with the solver: positions come from `rules.apply`, the expert is asked through
its view, the rival tries every legal move, and the values come from plain value iteration.
"""

from collections import defaultdict
from functools import reduce

import numpy as np

from spillebord.games.contract import Begin
from spillebord.games.svineheld import rules
from spillebord.games.svineheld.events import Land, Spin
from spillebord.games.svineheld.state import Setup
from spillebord.games.svineheld.view import view
from spillebord.games.svineheld.wheel import ARCS

EXPERT, RIVAL = 0, 1
MOST_SWEEPS = 5000


def best_reply(expert, options, peeks=False):
    """The rival's chance to win; a game without end is no win.

    One who `peeks` throws after seeing the expert's chip.
    """
    states = best_reply_by_state(expert, options, peeks)
    return float(np.mean([chance for state, chance in states if not any(state.pigs)]))


def best_reply_by_state(expert, options, peeks=False):
    """Each position that the expert can come to, with the rival's chance from there."""
    setup = Setup(2, options.act, options.whole_wheel)
    tree, explored = _Tree(expert, setup.wheel, peeks), {}
    for seat in (EXPERT, RIVAL):
        tree.node(rules.apply(rules.start(setup), Begin(seat)))
    while tree.unexplored:
        node, state = tree.unexplored.pop()
        tree.explore(node, state)
        explored[node] = state
    values = tree.values()
    return [(state, values[node]) for node, state in explored.items()]


def _after(state, *events):
    return reduce(rules.apply, filter(None, events), state)


class _Tree:
    """`choices[node]` holds, for each choice of the rival's, the chance of each next node."""

    def __init__(self, expert, wheel, peeks):
        self.expert, self.peeks = expert, peeks
        self.nodes, self.choices, self.ends, self.unexplored = {}, [], {}, []
        alike = defaultdict(list)
        for arc in range(ARCS):
            alike[wheel.arcs[arc]].append(arc)
        clear = (1 - wheel.unclear) / ARCS
        self.landings = {Land(arcs[0]): clear * len(arcs) for arcs in alike.values()}
        self.landings[Land(None)] = wheel.unclear

    def node(self, state):
        """Positions that differ only in the parts' names are one node."""
        one, other = state.pigs
        key = (len(one), len(other), len(one & other), state.phase, state.spinner, state.waiting)
        if state.phase == "raid":
            paid = [state.landing.pays * (bet == state.landing.colour) for bet in state.bets]
            key += (state.raiders, *paid)
        elif state.phase == "take":
            key += (state.owed, state.landing and state.pieces)
        key += (state.winners,)
        if key not in self.nodes:
            self.nodes[key] = self._add([])
            self.unexplored.append((self.nodes[key], state))
        return self.nodes[key]

    def explore(self, node, state):
        if state.winners:
            self.ends[node] = (RIVAL in state.winners) / len(state.winners)
            self.choices[node] = [{node: 1.0}]
            return
        odds = self._expert_moves(state)
        for move in rules.moves(state, RIVAL) if state.phase != "spin" else ():
            self.choices[node].append(self._follow(state, odds, move))
        if not self.choices[node]:
            self.choices[node].append(self._follow(state, odds, None))

    def _follow(self, state, odds, move):
        following = {_after(state, mine, move): chance for mine, chance in odds.items()}
        if state.phase in ("hide", "spin"):
            return self._betting(following)
        return self._merged(following.items())

    def _betting(self, hidden):
        """The rival chooses one bet for all the positions that it cannot tell apart."""
        alike = defaultdict(list)
        for state, chance in hidden.items():
            spinning = _after(state, Spin(state.spinner))
            for bet, odds in self._expert_moves(spinning).items():
                seen = spinning.hidden[EXPERT] is None, self.peeks and bet
                alike[seen].append((_after(spinning, bet), chance * odds))
        following = {}
        for states in alike.values():
            total = sum(chance for _, chance in states)
            choices = [
                self._merged(
                    (rules.apply(thrown, land), chance * odds / total)
                    for thrown, chance in [(_after(state, bet), each) for state, each in states]
                    for land, odds in self.landings.items()
                )
                for bet in rules.moves(states[0][0], RIVAL)
            ]
            following[self._add(choices)] = total
        return following

    def _expert_moves(self, state):
        if state.phase == "spin" or EXPERT not in state.waiting:
            return {None: 1.0}
        weights = self.expert.weights(view(state, [EXPERT]), EXPERT, rules.moves(state, EXPERT))
        return {move: each / sum(weights.values()) for move, each in weights.items() if each}

    def _merged(self, states):
        following = defaultdict(float)
        for state, chance in states:
            following[self.node(state)] += chance
        return following

    def _add(self, choices):
        self.choices.append(choices)
        return len(self.choices) - 1

    def values(self):
        choices = [choice for each in self.choices for choice in each]
        to = np.array([node for choice in choices for node in choice])
        odds = np.array([chance for choice in choices for chance in choice.values()])
        choice_starts = np.cumsum([0, *map(len, choices)])[:-1]
        node_starts = np.cumsum([0, *map(len, self.choices)])[:-1]
        values = np.array([self.ends.get(node, 0.0) for node in range(len(self.choices))])
        for _ in range(MOST_SWEEPS):
            worth = np.add.reduceat(odds * values[to], choice_starts)
            before, values = values, np.maximum.reduceat(worth, node_starts)
            if np.abs(values - before).max() < 1e-8:
                break
        return values
