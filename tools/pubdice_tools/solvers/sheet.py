"""Solves a score sheet backwards, from no empty boxes to all of them."""

from functools import cache
from itertools import product

import numpy as np

from pubdice.advice.keeps import Keeps, keeps_of
from pubdice.advice.sheet import SCORES
from pubdice.kit.seats import put
from pubdice.kit.sheet import Rules, pays, worth
from pubdice.protocol import D6
from pubdice_tools.solvers.packing import Array, column

# Arrays have a row for each hand or keep, and a column for each position being solved.


def _averages(keeps: Keeps, hands: Array) -> Array:
    values = np.empty((len(keeps.faces), hands.shape[1]), hands.dtype)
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


def box_points(rules: Rules, rolls: int) -> Array:
    hands = keeps_of(rules.dice).hands
    return np.array([[worth(box, hand, rolls) for hand in hands] for box in rules.boxes])


def outlooks(rules: Rules) -> Array:
    """All that can arise. See `pubdice.advice.sheet.outlook`."""
    sets = np.arange(1 << len(rules.boxes))
    if not rules.extra:
        return sets
    return np.append(sets, sets[sets >> rules.extra.box & 1 == 0] + len(sets))


def by_empty_boxes(rules: Rules) -> list[Array]:
    """The outlooks with one empty box, with two, and so on."""
    every, boxes = outlooks(rules), len(rules.boxes)
    counts = np.bitwise_count(every % (1 << boxes))
    return [every[counts == count] for count in range(1, boxes + 1)]


def fillings(rules: Rules, points: Array, box: int, outlook: Array) -> tuple[Array, Array]:
    """For each hand and outlook: what filling an open box gains, and the outlook that it leaves."""
    shape = (points.shape[1], len(outlook))
    gains = np.broadcast_to(points[box][:, None], shape).copy()
    later = np.broadcast_to(outlook ^ 1 << box, shape)
    if not (extra := rules.extra):
        return gains, later
    boxes = len(rules.boxes)
    if box == extra.box:
        return gains, later | (gains > 0) << boxes
    for face in D6:
        hand = (face,) * rules.dice
        for own, number in product((None, 0, 1), (None, 0)):
            sheet = put(put((None,) * boxes, extra.box, own), face - 1, number)
            fits = (outlook >> extra.box & 1 == (own is None)) & (outlook >> boxes == bool(own))
            fits &= outlook >> face - 1 & 1 == (number is None)
            gain = sum(pays(rules, sheet, rules.boxes[box], hand, rules.rolls))
            gains[keeps_of(rules.dice).hand_number(hand), fits] = gain
    return gains, later


def _best_box(rules: Rules, points: Array, outlook: Array, to_come: Array) -> Array:
    best = np.full((points.shape[1], len(outlook)), -np.inf)
    for box in range(len(points)):
        is_open = outlook >> box & 1 == 1
        gains, later = fillings(rules, points, box, outlook[is_open])
        best[:, is_open] = np.maximum(best[:, is_open], gains + to_come[later])
    return best


@cache
def points_to_come(rules: Rules) -> Array:
    served, later = box_points(rules, 1), box_points(rules, 2)
    to_come = np.zeros(outlooks(rules).max() + 1)
    for outlook in by_empty_boxes(rules):
        rest = _best_box(rules, later, outlook, to_come)
        first = rest if (served == later).all() else _best_box(rules, served, outlook, to_come)
        to_come[outlook] = turn_value(rules, first, rest)
    return to_come


def solve(rules: Rules) -> bytes:
    """Columns: points to come; each box's score for each hand; its best chance of each score."""
    served, later = box_points(rules, 1), box_points(rules, 2)
    goals = np.arange(SCORES)
    reach = [
        turn_value(rules, 1.0 * (first[:, None] >= goals), 1.0 * (rest[:, None] >= goals))
        for first, rest in zip(served, later, strict=True)
    ]
    return column("f", points_to_come(rules)) + column("B", later) + column("f", reach)
