"""The tables of Yacht."""

from dataclasses import replace

from pubdice.advice.yacht import bonus_name, exact_bonus_name, table_name
from pubdice.games.yacht import GAME, UPPER_BONUS, rules
from pubdice.protocol import Setup
from pubdice_tools.solvers import sheet, sheet_bonus
from pubdice_tools.solvers.variants import by_name

_FILLED_LAST = (
    "yacht",
    "four-of-a-kind",
    "chance",
    "big-straight",
    "three-of-a-kind",
    "full-house",
    "little-straight",
)


def _solve_bonus(setup: Setup) -> bytes:
    return sheet_bonus.estimate(replace(rules(setup), bonus=UPPER_BONUS), _FILLED_LAST)


TABLES = by_name(GAME, table_name, lambda setup: sheet.solve(rules(setup)))
TABLES |= by_name(GAME, bonus_name, _solve_bonus)
TABLES |= by_name(GAME, exact_bonus_name, lambda setup: sheet_bonus.solve(rules(setup)))
