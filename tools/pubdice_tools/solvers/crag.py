"""The tables of Crag."""

from pubdice.advice.crag import table_name
from pubdice.games.crag import GAME
from pubdice_tools.solvers import sheet
from pubdice_tools.solvers.variants import by_name

TABLES = by_name(GAME, table_name, lambda setup: sheet.solve(GAME.start(setup).rules))
