"""Solves a score sheet backwards, from no empty boxes to all of them."""

import numpy as np

from pubdice.advice.keeps import Keeps, keeps_of
from pubdice.advice.sheet import BONUS_STEP, NUMBERS, SCORES, bonus_index
from pubdice.kit.sheet import Rules, worth
from pubdice_tools.solvers.packing import Array, column

# Arrays have a row for each hand or keep, and a column for each position being solved.


def _averages(keeps: Keeps, hands: Array) -> Array:
    values = np.empty((len(keeps.faces), hands.shape[1]))
    values[keeps.first_hand :] = hands
    for size in reversed(keeps.of_size[:-1]):
        values[size] = sum(values[more] for more in np.array(keeps.larger[size]).T) / 6
    return values


def _best_within(keeps: Keeps, values: Array) -> Array:
    best = values.copy()
    for keep in range(len(best)):
        for less in keeps.smaller[keep]:
            np.maximum(best[keep], best[less], out=best[keep])
    return best


def _with_locks(keeps: Keeps, last: Array) -> Array:
    """The value of each keep when the next throw's dice alone may be thrown again."""
    values = last.copy()
    for held in range(keeps.first_hand):
        thrown = keeps.of_size[keeps.dice - len(keeps.faces[held])]
        values[held] = keeps.chance[thrown] @ _best_within(keeps, last[keeps.around(held)])[thrown]
    return values


def turn_value(rules: Rules, served: Array, later: Array) -> Array:
    """A turn's average, from what each hand is worth on the first roll and on later ones."""
    keeps = keeps_of(rules.dice)
    hands = keeps.of_size[-1]
    values = _averages(keeps, later)
    if rules.rolls == 3 and rules.locks:
        values = _with_locks(keeps, values)
    elif rules.rolls == 3:
        values = _averages(keeps, _best_within(keeps, values)[hands])
    values[hands] = served
    return np.asarray(keeps.chance[hands] @ _best_within(keeps, values)[hands])


def _points(rules: Rules, rolls: int) -> Array:
    hands = keeps_of(rules.dice).hands
    return np.array([[worth(box, hand, rolls) for hand in hands] for box in rules.boxes])


def _best_box(points: Array, empty: Array, to_come: Array) -> Array:
    best = np.full((points.shape[1], len(empty)), -np.inf)
    for box, row in enumerate(points):
        after = np.where(empty >> box & 1, to_come[empty ^ 1 << box], -np.inf)
        np.maximum(best, row[:, None] + after, out=best)
    return best


def points_to_come(rules: Rules) -> Array:
    served, later = _points(rules, 1), _points(rules, 2)
    sets = np.arange(1 << len(rules.boxes))
    to_come = np.zeros(len(sets))
    for count in range(1, len(rules.boxes) + 1):
        empty = sets[np.bitwise_count(sets) == count]
        best = [_best_box(points, empty, to_come) for points in (served, later)]
        to_come[empty] = turn_value(rules, *best)
    return to_come


def solve(rules: Rules) -> bytes:
    """Columns: points to come; each box's score for each hand; its best chance of each score."""
    served, later = _points(rules, 1), _points(rules, 2)
    goals = np.arange(SCORES)
    reach = [
        turn_value(rules, first[:, None] >= goals, rest[:, None] >= goals)
        for first, rest in zip(served, later, strict=True)
    ]
    return column("f", points_to_come(rules)) + column("B", later) + column("f", reach)


def solve_bonus(rules: Rules, filled_last: tuple[str, ...]) -> bytes:
    """What the hope of the bonus adds, by the empty number boxes and the points they lack.

    Knowing every other empty box too would take a table sixteen times the size. So only their
    number is known, and they are taken to be the first so many of `filled_last`.
    """
    assert rules.bonus
    to_come, points = points_to_come(rules), _points(rules, 2)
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
