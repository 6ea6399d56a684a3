"""The safest mix of rows in many matrix games at once: the one whose worst column is best."""

import highspy
import numpy as np

from spillebord.games.svineheld.solver.plans import Floats

FLAT = 1e-12
"""Payoffs that differ by less than this are rounding errors."""


def maximin(payoffs: Floats) -> Floats:
    """From payoffs by game, row and column, each row's weight by game."""
    return _of_two(payoffs) if payoffs.shape[1:] == (2, 2) else _of_many(payoffs)


def _of_two(payoffs: Floats) -> Floats:
    """The best weight for the first row is 1, or 0, or where the two columns pay the same."""
    first, second = payoffs[:, 0], payoffs[:, 1]
    gain = first - second
    slant = gain[:, 0] - gain[:, 1]
    crossing = (second[:, 1] - second[:, 0]) / np.where(np.abs(slant) < FLAT, np.inf, slant)
    weights = np.stack([np.ones_like(slant), np.zeros_like(slant), crossing.clip(0, 1)])
    worst = (second + weights[..., None] * gain).min(axis=2)
    best = (worst > worst.max(axis=0) - FLAT).argmax(axis=0)
    weight = weights[best, np.arange(len(payoffs))]
    return np.stack([weight, 1 - weight], axis=1)


def _of_many(payoffs: Floats) -> Floats:
    """One linear program for all the games.

    With payoffs scaled to lie from 1 to 2, the least weights that earn at least 1 against every
    column are in proportion to the safest mix.
    """
    games, rows, columns = payoffs.shape
    above_least = payoffs - payoffs.min(axis=(1, 2), keepdims=True)
    scaled = 1 + above_least / above_least.max(axis=(1, 2), keepdims=True).clip(min=FLAT)
    weights, limits = games * rows, games * columns
    variables = np.arange(weights, dtype=np.int32)

    program = highspy.Highs()  # type: ignore[no-untyped-call]
    program.setOptionValue("output_flag", False)
    program.setOptionValue("presolve", "off")
    program.setOptionValue("threads", 1)
    program.addVars(weights, np.zeros(weights), np.full(weights, np.inf))
    program.changeColsCost(weights, variables, np.ones(weights))
    program.addRows(
        limits,
        np.ones(limits),
        np.full(limits, np.inf),
        scaled.size,
        np.arange(0, scaled.size, rows, dtype=np.int32),
        variables.reshape(games, rows).repeat(columns, axis=0).ravel(),
        scaled.transpose(0, 2, 1).ravel(),
    )
    program.run()
    found = np.array(program.getSolution().col_value).reshape(games, rows).clip(min=0)
    mixes: Floats = found / found.sum(axis=1, keepdims=True)
    return mixes
