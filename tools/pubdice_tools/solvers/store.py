"""Finds the solver of a table, and keeps what it makes in the user's cache folder."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.util import find_spec

from tqdm import tqdm

from pubdice.catalog import GAME_IDS, module_name
from pubdice_tools.cache import remember
from pubdice_tools.sources import fingerprint


@cache
def _solvers() -> dict[str, tuple[str, Callable[[], bytes]]]:
    """By file name: the solver's module, and the function to call."""
    modules = (f"{__package__}.{module_name(game_id)}" for game_id in GAME_IDS)
    return {
        name: (module, solve)
        for module in modules
        if find_spec(module)
        for name, solve in import_module(module).TABLES.items()
    }


@cache
def solved_table(name: str) -> bytes:
    """The `Tables` of the commands and tests: it solves only what is asked for."""
    module, solve = _solvers()[name]
    return remember("tables", f"{fingerprint(module)}-{name}", solve)


def all_tables() -> dict[str, bytes]:
    """Every table file, by name."""
    names = tqdm(_solvers(), "Solving strategy files", leave=False, disable=None, delay=1)
    return {name: solved_table(name) for name in names}
