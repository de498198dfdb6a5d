"""Farkl's scoring throws, grouped by the keeps that they offer."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

import numpy as np

from pubdice.games.farkl import DICE, keeps, worth
from pubdice_tools.solvers.packing import Array
from pubdice_tools.solvers.throws import throws


class Kinds(NamedTuple):
    rows: Array
    """The dice thrown; then the most that a keep scores, for 0 to 5 dice left, or else 0."""
    chances: Array
    """Of each kind, for 1 to 6 dice."""
    left: Array
    gains: Array
    """With `left`, six keeps for each kind; some are repeats."""


@cache
def kinds_of_throw(scoring: str, unit: int = 1) -> Kinds:
    found: dict[tuple[int, ...], float] = defaultdict(float)
    for dice in range(1, DICE + 1):
        for faces, chance in throws(dice):
            best = [0] * DICE
            for keep in keeps(faces):
                best[dice - len(keep)] = max(best[dice - len(keep)], worth(scoring, keep) // unit)
            if any(best):
                found[dice, *best] += chance
    rows = np.array(list(found))
    chances = (rows[:, 0] == np.arange(1, DICE + 1)[:, None]) * np.array(list(found.values()))
    left = np.array([np.resize(np.flatnonzero(row), DICE) for row in rows[:, 1:]])
    return Kinds(rows, chances, left, np.take_along_axis(rows[:, 1:], left, axis=1))
