"""The tables of Farkl: the expected turn for every whole number of turn points."""

import numpy as np

from pubdice.advice.farkl import race_name, table_name
from pubdice.games.farkl import DICE, GAME, OPENINGS, Rules, rules
from pubdice.protocol import Setup
from pubdice_tools.solvers import farkl_race
from pubdice_tools.solvers.farkl_throws import Kinds, kinds_of_throw
from pubdice_tools.solvers.packing import Array, column
from pubdice_tools.solvers.variants import by_name

_TOP = 30_000
"""Well below this, every keep is followed by a bank, and the curves are straight."""
_TOP_FRESH = 10_000
_TOLERANCE = 0.001


def _search(kinds: Kinds, values: Array, top: int, banks: bool, fresh: float | None) -> Array:
    """Fill in `values[dice left, points]` below `top`, and return the values of rolling."""
    rolls = np.zeros((DICE, top))
    smallest = kinds.gains[kinds.gains > 0].min()
    for high in range(top, 0, -smallest):
        points = np.arange(max(0, high - smallest), high)
        kept = values[kinds.left[:, :, None], kinds.gains[:, :, None] + points]
        rolled = rolls[:, points] = kinds.chances @ kept.max(axis=1)
        values[1:, points] = np.maximum(rolled, points * banks)
        values[0, points] = values[DICE, points] if fresh is None else points + fresh
    return rolls


def _opened(kinds: Kinds, house: Rules) -> tuple[Array, Array]:
    top, fresh = (_TOP_FRESH, 0.0) if house.fresh_turn else (_TOP, None)
    while True:
        values = np.tile(np.arange(top + kinds.gains.max() + 0.0), (DICE + 1, 1))
        values[0] += fresh or 0
        rolls = _search(kinds, values, top, True, fresh)
        if fresh is None or abs(rolls[-1, 0] - fresh) < _TOLERANCE / 10:
            return values, rolls
        fresh = rolls[-1, 0]


def _corners(curve: Array) -> list[int]:
    """Few enough points to store, such that straight lines between them are within tolerance."""
    corners, spans = [0], [(0, len(curve) - 1)]
    while spans:
        low, high = spans.pop()
        errors = np.abs(
            curve[low : high + 1] - np.linspace(curve[low], curve[high], high - low + 1)
        )
        if errors.max() <= _TOLERANCE:
            corners.append(high)
        else:
            worst = low + int(errors.argmax())
            spans += [(worst, high), (low, worst)]
    return corners


def solve(setup: Setup) -> bytes:
    """For each opening and number of dice: the corners of the curve, and its values there."""
    kinds = kinds_of_throw(rules(setup).scoring)
    values, rolls = _opened(kinds, rules(setup))
    curves = list(rolls)
    for opening in OPENINGS[1:]:
        curves.extend(_search(kinds, values.copy(), opening, False, None))
    return b"".join(
        column("H", corners) + column("f", curve[corners])
        for curve, corners in zip(curves, map(_corners, curves), strict=True)
    )


TABLES = by_name(GAME, table_name, solve)
TABLES |= by_name(GAME, race_name, lambda setup: farkl_race.solve(rules(setup).scoring))
