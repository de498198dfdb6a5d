"""What the hope of a sheet's bonus adds to the points to come: exactly, or as an estimate."""

import numpy as np

from pubdice.advice.sheet import BONUS_STEP, HOPE_STEP, NEEDS, NUMBERS, bonus_index
from pubdice.kit.sheet import Rules
from pubdice_tools.solvers.packing import Array, column
from pubdice_tools.solvers.sheet import (
    box_points,
    by_empty_boxes,
    fillings,
    points_to_come,
    turn_value,
)

_AT_ONCE = 48
"""Outlooks solved together: few enough to stay in the processor's cache."""


def _turns(rules: Rules, points: Array, outlook: Array, values: Array, size: int) -> Array:
    """For outlooks with the same number boxes empty, the value of lacking 0 up to `size` points."""
    assert rules.bonus
    needs = np.arange(size)
    best = np.zeros((points.shape[1], len(outlook), size), values.dtype)
    for box in range(len(points)):
        if not (is_open := outlook >> box & 1 == 1).any():
            continue
        gains, later = fillings(rules, points, box, outlook[is_open])
        counted = points[box] * (box < NUMBERS)
        # Few hands differ in where they lead, so each place is looked up once.
        _, first, kind = np.unique(points[box] if box < NUMBERS else later[:, 0], True, True)
        lacking = np.maximum(0, needs - counted[first, None])
        earned = rules.bonus.points * ((needs > 0) & (lacking == 0))
        after = values[later[first][:, :, None], lacking[:, None, :]] + earned[:, None, :]
        value = after.astype(values.dtype)[kind] + gains[:, :, None].astype(values.dtype)
        best[:, is_open] = np.maximum(best[:, is_open], value)
    finals = best.reshape(len(best), -1)
    return turn_value(rules, finals, finals).reshape(len(outlook), size)


def solve(rules: Rules) -> bytes:
    """A row for each outlook. It holds the steps from one need to the next, which pack better."""
    to_come, points = points_to_come(rules), box_points(rules, 2)
    values = np.repeat(to_come[:, None], NEEDS, axis=1).astype(np.float32)
    for level in by_empty_boxes(rules):
        for numbers in range(1, 1 << NUMBERS):
            most = sum(points[box].max() for box in range(NUMBERS) if numbers >> box & 1)
            size, alike = min(NEEDS, most + 1), level[level % (1 << NUMBERS) == numbers]
            for start in range(0, len(alike), _AT_ONCE):
                outlook = alike[start : start + _AT_ONCE]
                values[outlook, :size] = _turns(rules, points, outlook, values, size)
    hopes = np.rint((values - to_come[:, None]) / HOPE_STEP)
    return column("h", np.diff(hopes, prepend=0))


def estimate(rules: Rules, filled_last: tuple[str, ...]) -> bytes:
    """What the hope of the bonus adds, by the empty number boxes and the points they lack.

    Knowing every other empty box too would take a table sixteen times the size. So only their
    number is known, and they are taken to be the first so many of `filled_last`.
    """
    assert rules.bonus
    to_come, points = points_to_come(rules), box_points(rules, 2)
    names = [box.name for box in rules.boxes]
    others = [1 << names.index(name) for name in filled_last]
    needs = np.arange(rules.bonus.needs + 1)
    hope = np.zeros(bonus_index((1 << len(names)) - 1, len(needs)))
    for count in range(len(others) + 1):
        for size in range(1, NUMBERS + 1):
            numbers = [bits for bits in range(1 << NUMBERS) if bits.bit_count() == size]
            sets = [bits + sum(others[:count]) for bits in numbers]
            best = np.zeros((points.shape[1], len(sets), len(needs)))
            for place, empty in enumerate(sets):
                for box in (box for box in range(len(names)) if empty >> box & 1):
                    left, gained = empty ^ 1 << box, points[box][:, None]
                    lacking = np.maximum(0, needs - gained * (box < NUMBERS))
                    earned = rules.bonus.points * ((needs > 0) & (lacking == 0))
                    value = gained + earned + to_come[left] + hope[bonus_index(left, lacking)]
                    np.maximum(best[:, place], value, out=best[:, place])
            finals = best.reshape(len(best), -1)
            values = turn_value(rules, finals, finals).reshape(len(sets), -1)
            for empty, value in zip(sets, values, strict=True):
                hope[bonus_index(empty, needs)] = value - to_come[empty]
    return column("H", np.rint(np.maximum(hope, 0) / BONUS_STEP))
