"""The tables of Farkl's unedited charts. The engine solves them, as it does an edited one."""

from pubdice.advice import farkl_turn
from pubdice.advice.farkl import race_name, table_name
from pubdice.advice.farkl_throws import finished, kinds_of_throw
from pubdice.games.farkl import GAME, rules
from pubdice.protocol import Setup
from pubdice_tools.solvers import farkl_race
from pubdice_tools.solvers.packing import column
from pubdice_tools.solvers.variants import by_name


def solve(setup: Setup) -> bytes:
    """The kinds of throw; then for each number of dice, its curve's corners and values."""
    kinds = finished(kinds_of_throw(rules(setup).chart))
    curves = finished(farkl_turn.solve(rules(setup), kinds)).rolls
    corners = (column("I", curve.points) + column("d", curve.values) for curve in curves)
    return b"".join((column("I", kinds.rows), column("d", kinds.chances), *corners))


TABLES = by_name(GAME, table_name, solve, ("scoring", "hot-dice"))
TABLES |= by_name(GAME, race_name, lambda setup: farkl_race.solve(rules(setup).chart), ("scoring",))
