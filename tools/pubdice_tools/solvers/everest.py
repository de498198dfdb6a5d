"""The tables of Everest: the expected turns to finish from every position."""

from functools import reduce

import numpy as np

from pubdice.advice.everest import SETS, table_name
from pubdice.games.everest import DICE, GAME, NUMBERS, Rules, number_lists, rules
from pubdice.protocol import Setup
from pubdice_tools.solvers.packing import Array, column
from pubdice_tools.solvers.throws import throws
from pubdice_tools.solvers.variants import by_name

_LISTED_BOXES = 4
"""The fit is worst near the finish, so those positions are listed in full."""


def _positions(either: bool) -> tuple[Array, Array]:
    """The open numbers of each column, as bits. Position 0 is the finish."""
    sets = np.arange(SETS)
    if not either:
        return np.r_[sets * 0, sets[1:]], np.r_[sets, np.full(SETS - 1, SETS - 1)]
    first = second = np.zeros(1, int)
    for bit in (1 << number - 1 for number in NUMBERS):
        first, second = np.r_[first, first, first + bit], np.r_[second, second + bit, second + bit]
    return first, second


def _crossing(either: bool, first: Array, second: Array, number: int) -> Array:
    """The position that crossing a number leads to; -1, which leads to itself, if it cannot be."""
    bit, positions = 1 << number - 1, np.arange(len(first))
    if either:
        after = np.where(second & bit, positions - 3 ** (number - 1), -1)
    else:
        after = np.where(np.where(first, first, second) & bit, positions - bit, -1)
    return np.append(after, -1).astype(np.int32)


def exact(house: Rules) -> tuple[Array, Array, Array]:
    """Each position's columns, and the turns to come besides any that is under way."""
    either = house.either_column
    first, second = _positions(either)
    steps = {number: _crossing(either, first, second, number) for number in NUMBERS}
    options = [
        {tuple(sorted(ns)) if either else ns for ns in number_lists(faces) if max(ns) in NUMBERS}
        for faces, _ in throws(DICE)
    ]
    turns = np.zeros(len(first) + 1)
    turns[-1] = np.inf
    boxes = np.bitwise_count(first) + np.bitwise_count(second)
    for count in range(1, 2 * len(NUMBERS) + 1):
        here = np.flatnonzero(boxes == count)
        after = {
            numbers: turns[reduce(lambda at, number: steps[number][at], numbers, here)]
            for numbers in set().union(*options)
        }
        onward, moving = np.zeros(len(here)), np.zeros(len(here))
        for lists, (_, chance) in zip(options, throws(DICE), strict=True):
            best = reduce(np.minimum, (after[numbers] for numbers in lists))
            fits = best < np.inf
            onward += chance * np.where(fits, best, 0)
            moving += chance * fits
        turns[here] = (onward + (1 - moving if house.extra_roll else 1)) / moving
    return first, second, turns[:-1]


def _fit(first: Array, second: Array, values: Array) -> tuple[Array, Array]:
    """Least squares. Play soon empties most of the first column, so those positions weigh most."""
    weight = 0.4 ** np.bitwise_count(first)
    firsts = np.zeros(SETS)
    first_weights, second_weights = np.bincount(first, weight), np.bincount(second, weight)
    for _ in range(30):
        seconds = np.bincount(second, weight * (values - firsts[first])) / second_weights
        firsts = np.bincount(first, weight * (values - seconds[second])) / first_weights
    return firsts, seconds


def solve(setup: Setup) -> bytes:
    """A term for each column's open set, adding up to a power of the turns; and listed endings."""
    house = rules(setup)
    first, second, turns = exact(house)
    if house.either_column:
        power = 0.2 if house.extra_roll else 2.0  # Those that lost the fewest turns in trials.
        terms = _fit(first, second, turns**power)
    else:
        power, terms = 1.0, (turns[SETS - 1 :] - turns[SETS - 1], turns[:SETS])
    boxes = np.bitwise_count(first) + np.bitwise_count(second)
    endings = np.flatnonzero(boxes <= _LISTED_BOXES * house.either_column)
    keys = first[endings] * SETS + second[endings]
    order = keys.argsort()
    listed = column("I", keys[order]) + column("f", turns[endings[order]])
    return column("f", terms[0]) + column("f", terms[1]) + column("d", [power]) + listed


TABLES = by_name(GAME, table_name, solve)
