"""The tables of Erasies: value iteration over the two totals of a two-player race."""

from collections import defaultdict

import numpy as np

from pubdice.advice.erasies import STEPS, Odds, table_name
from pubdice.games import erasies
from pubdice.games.erasies import GAME, PRESS_DICE, STAMP, STAMP_DICE
from pubdice.protocol import Setup
from pubdice_tools.solvers.packing import Array, chances, column
from pubdice_tools.solvers.throws import throws
from pubdice_tools.solvers.variants import by_name

_SETTLED = 1e-7


def _odds(erase_dice: int) -> bytes:
    """Rows of (dice, Stamp, Stamp, 0) for a throw and (0, Stamp, Stamp, amount) for a press."""
    rows: dict[tuple[int, ...], float] = defaultdict(float)
    for dice in sorted({STAMP_DICE, erase_dice}):
        for faces, chance in throws(dice):
            rows[dice, *(*erasies.stamps_in(faces), 0, 0)[:2], 0] += chance
    for stamps in sorted({erasies.stamps_in(faces) for faces, _ in throws(STAMP_DICE)}):
        for fresh, chance in throws(PRESS_DICE * len(stamps)):
            rows[0, *(*stamps, 0, 0)[:2], erasies.press_worth(stamps, fresh)] += chance
    return column("H", list(rows)) + column("d", [erasies.backfire_chance(), *rows.values()])


def _improve(wins: Array, odds: Odds, erase_dice: int) -> Array:
    """`wins[a, b]` is the chance for the player on a steps who is next to play one on b."""
    ended = 1 - wins.T
    gained = np.pad(ended, ((0, STEPS), (0, 0)), constant_values=1)
    mine = np.pad(ended, ((STEPS, 0), (0, 0)), mode="edge")
    theirs = np.pad(ended, ((0, 0), (STEPS, 0)), mode="edge")
    stamp = odds.throw(STAMP_DICE, lambda n: gained[n // STAMP :][:STEPS], np.maximum)
    passed = odds.throw(
        erase_dice, lambda n: theirs[:, STEPS - n // STAMP :][:, :STEPS], np.maximum
    )
    backfired = odds.throw(erase_dice, lambda n: mine[STEPS - n // STAMP :][:STEPS], np.minimum)
    return np.asarray(np.maximum(stamp, passed + odds.backfire * (backfired - passed)))


def solve(setup: Setup) -> bytes:
    erase_dice = setup.number("erase-dice")
    table = _odds(erase_dice)
    odds = Odds(table)
    wins = np.full((STEPS, STEPS), 0.5)
    while np.abs((better := _improve(wins, odds, erase_dice)) - wins).max() > _SETTLED:
        wins = better
    return table + chances(better)


TABLES = by_name(GAME, table_name, solve)
