"""The tables of Hooligan. The chances of hits come from playing each throw through the rules."""

from dataclasses import replace
from functools import cache
from itertools import product
from math import comb

import numpy as np

from pubdice.advice.hooligan import HITS, MOST, PAYS, RUN, Turn, chase_row, declared_row, table_name
from pubdice.advice.keeps import keeps_of
from pubdice.games.hooligan import BOXES, DICE, GAME, NAMES, ROLLS, State
from pubdice.protocol import ROLL, Faces, Play, Setup
from pubdice_tools.solvers.packing import Array, column
from pubdice_tools.solvers.variants import by_name


def _showing(hits: int, dice: int) -> Faces:
    return (1,) * hits + (2,) * (dice - hits)


def _binomial(hits: int, dice: int) -> float:
    return comb(dice, hits) * 5.0 ** (dice - hits) / 6.0**dice


@cache
def _final_hits(state: State) -> Array:
    """The chance of each final count of 1s, from a chase under way or just scored."""
    if not state.declared or state.hits >= HITS:
        return np.asarray(np.eye(HITS)[min(state.hits or state.sheets[0][0] or 0, HITS - 1)])
    dice = DICE - state.aside
    after = (GAME.apply(state, Play(0, ROLL, (), _showing(n, dice)))[0] for n in range(dice + 1))
    return np.asarray(sum(_binomial(n, dice) * _final_hits(then) for n, then in enumerate(after)))


def _hit_chances(start: State) -> Array:
    rows = np.zeros((declared_row(ROLLS + 1, 0) + ROLLS * DICE, HITS))
    for rolls, showing in product(range(1, ROLLS + 1), range(DICE + 1)):
        state = replace(start, rolls=rolls, thrown=_showing(showing, DICE))
        declared, _ = GAME.apply(state, Play(0, "declare", (NAMES[0],)))
        rows[declared_row(rolls, showing)] = _final_hits(declared)
    for rolls, aside in product(range(ROLLS), range(DICE)):
        state = replace(start, declared=NAMES[0], rolls=rolls or ROLLS, bonus=not rolls, hits=aside)
        rows[chase_row(state), : HITS - aside] = _final_hits(state)[aside:]
    return rows


def _run_chances() -> list[list[float]]:
    """By rolls used, the best chance that each hand becomes a run."""
    keeps = keeps_of(DICE)
    rows = [[float(BOXES[RUN].score(hand) > 0) for hand in keeps.hands]]
    while len(rows) < ROLLS:
        rows.insert(0, keeps.best_within(keeps.averages(rows[0]))[keeps.first_hand :])
    return rows


def solve(setup: Setup) -> bytes:
    """Columns: chances of hits; of a run; points to come; each box's best chance of each score."""
    odds = column("d", _hit_chances(GAME.start(setup))) + column("d", _run_chances())
    to_come = [0.0]
    for empty in range(1, 1 << len(BOXES)):
        worths = tuple(
            (box, tuple(points + to_come[empty ^ 1 << box] for points in PAYS[box]))
            for box in range(len(BOXES))
            if empty >> box & 1
        )
        to_come.append(Turn(odds, worths).throws[0])
    reach = np.zeros((len(BOXES), MOST))
    for box, pays in enumerate(PAYS):
        for goal in reversed(pays):
            worth = tuple(points >= goal for points in pays)
            reach[box, : goal + 1] = Turn(odds, ((box, worth),)).throws[0]
    return odds + column("f", to_come) + column("f", reach)


TABLES = by_name(GAME, table_name, solve)
