"""The tables of General."""

from pubdice.advice.general import table_name
from pubdice.games.general import GAME
from pubdice_tools.solvers import sheet
from pubdice_tools.solvers.variants import by_name

TABLES = by_name(GAME, table_name, lambda setup: sheet.solve(GAME.start(setup).rules))
