"""The table for the end of Farkl: a last turn's reach, and a two-player race to the target."""

from typing import NamedTuple

import numpy as np

from pubdice.advice.farkl_race import (
    BIGGEST_TURN,
    GRID,
    LONGEST_THROW,
    RACE_SIZE,
    RACE_STEP,
    solve_reach,
)
from pubdice.advice.farkl_throws import ROW, finished, kinds_of_throw
from pubdice.games.farkl.chart import DICE, Chart
from pubdice_tools.solvers.packing import Array, chances, column

# Points are counted in grid steps throughout.
_STRIDE = RACE_STEP // GRID
_FAR = (RACE_SIZE - 1) * _STRIDE + 1
_BOLDNESS = (0.6, 1, 1.5, 2.2, 3.5)
"""In the race, each turn is played for the best average of one of these powers of its points."""
_TURNS = 80


class Kinds(NamedTuple):
    rows: Array
    chances: Array
    """Of each kind of throw, for 1 to 6 dice."""
    left: Array
    gains: Array
    """With `left`, six keeps for each kind; some are repeats."""


def _on_the_grid(rows: Array, of_kinds: Array) -> Kinds:
    rows[:, 1:] //= GRID
    by_dice = (rows[:, 0] == np.arange(1, DICE + 1)[:, None]) * of_kinds
    left = np.array([np.resize(np.flatnonzero(row), DICE) for row in rows[:, 1:]])
    return Kinds(rows, by_dice, left, np.take_along_axis(rows[:, 1:], left, axis=1))


def _turn_scores(kinds: Kinds, power: float) -> Array:
    """The chance of each score for a turn."""
    size = BIGGEST_TURN + LONGEST_THROW
    worth, banked = np.arange(size) ** power, np.eye(size)
    scores = np.tile(banked, (DICE + 1, 1, 1))
    values = np.tile(worth, (DICE + 1, 1)).astype(float)
    each = np.arange(len(kinds.rows))
    for points in reversed(range(BIGGEST_TURN)):
        best = values[kinds.left, points + kinds.gains].argmax(axis=1)
        rolled = kinds.chances @ scores[kinds.left[each, best], points + kinds.gains[each, best]]
        rolled[:, 0] += 1 - kinds.chances.sum(axis=1)
        rolled[rolled @ worth < worth[points]] = banked[points]
        scores[:, points] = rolled[[-1, *range(DICE)]]
        values[:, points] = scores[:, points] @ worth
    return np.asarray(scores[DICE, 0])


def _race(kinds: Kinds, reach: Array) -> Array:
    """At `[a, b]`, the chance for the player a + 1 short of the target, next to play one b + 1."""
    scores = np.array([_turn_scores(kinds, power) for power in _BOLDNESS])
    size = scores.shape[1]
    short = np.arange(_FAR)
    points = short[:, None] - short
    onward = np.where(points >= 0, scores[:, points], 0)
    points = short[:, None] + 1 + np.arange(size)
    past = np.where(points < size, scores[:, points % size], 0)
    to_overtake = np.minimum(np.arange(size)[:, None] + short + 2, len(reach) - 1)
    closing = past @ (1 - reach[to_overtake])
    wins = np.full((_FAR, _FAR), 0.5)
    for _ in range(_TURNS):
        wins = (closing + onward @ (1 - wins.T)).max(axis=0)
    return wins


def solve(chart: Chart) -> bytes:
    exact = finished(kinds_of_throw(chart))
    kinds = _on_the_grid(np.array(exact.rows).reshape(-1, ROW), np.array(exact.chances))
    reach = np.array(finished(solve_reach(exact)).of_scores)
    throws = column("B", kinds.rows) + column("d", kinds.chances.sum(axis=0))
    return throws + column("f", reach) + chances(_race(kinds, reach)[::_STRIDE, ::_STRIDE])
