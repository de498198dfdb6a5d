"""The tables of Shut the Box."""

import numpy as np

from pubdice.advice.shut_the_box import FULL_BOX, table_name, throws
from pubdice.games.shut_the_box import GAME, rules
from pubdice.protocol import Setup
from pubdice_tools.solvers.packing import column
from pubdice_tools.solvers.variants import by_name


def solve(setup: Setup) -> bytes:
    """Columns: minus the expected score of each set of tiles; the best chance of closing n."""
    known = throws(rules(setup))
    goals = np.arange(FULL_BOX + 1)
    # Each set has a value for every objective: the score first, and then each goal.
    values = np.zeros((len(known.boxes), 1 + len(goals)))
    for box, (left, choices) in enumerate(known.boxes):
        best = np.tile([-left, *(FULL_BOX - left >= goals)], (len(known.chances[1]), 1)) * 1.0
        for tiles, kind in known.strikes:
            if tiles & box == tiles:
                best[kind] = np.maximum(best[kind], values[box ^ tiles])
        values[box] = np.max([known.chances[dice] @ best for dice in choices], axis=0)
    return column("f", values[:, 0]) + column("f", values[-1, 1:])


TABLES = by_name(GAME, table_name, solve)
