"""The tables of Ship, Captain, Mate and Crew."""

from dataclasses import replace

import numpy as np

from pubdice.advice.ship_captain import CREWS, search_row, table_name
from pubdice.games.ship_captain import BERTHS, DICE, GAME, ROLLS, found_in
from pubdice.kit.hands import selections, without
from pubdice.protocol import Setup
from pubdice_tools.solvers.packing import column
from pubdice_tools.solvers.throws import throws
from pubdice_tools.solvers.variants import by_name


def solve(setup: Setup) -> bytes:
    """For the berths filled and the rolls used, the chance of each crew arriving on each roll."""
    arrivals = np.zeros((search_row(tuple(BERTHS), ROLLS), ROLLS, len(CREWS.hands)))
    for rolls in reversed(range(ROLLS)):
        for berths in ((), *selections(tuple(BERTHS))[:-1]):
            state = replace(GAME.start(setup), berths=berths)
            row = arrivals[search_row(berths, rolls)]
            for faces, chance in throws(DICE - len(berths)):
                found = found_in(state, faces)
                if len(found) == len(state.missing):
                    row[rolls, CREWS.hand_number(without(faces, found))] += chance
                elif rolls + 1 < ROLLS:
                    row += chance * arrivals[search_row(berths + found, rolls + 1)]
    return column("d", arrivals)


TABLES = by_name(GAME, table_name, solve)
