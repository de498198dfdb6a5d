"""Finds the solver of a table, and keeps what it makes in the user's cache folder."""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from multiprocessing import get_context

from tqdm import tqdm

from pubdice.catalog import GAME_IDS, module_name
from pubdice_tools.cache import recall, remember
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


def _key(name: str) -> str:
    return f"{fingerprint(_solvers()[name][0])}-{name}"


@cache
def solved_table(name: str) -> bytes:
    """The `Tables` of the commands and tests: it solves only what is asked for."""
    return remember("tables", _key(name), _solvers()[name][1])


def _solve(names: list[str]) -> dict[str, bytes]:
    return {name: solved_table(name) for name in names}


def all_tables() -> dict[str, bytes]:
    """Every table file, by name. Each game is solved in a process of its own."""
    tables: dict[str, bytes] = {}
    unsolved: dict[str, list[str]] = {}
    for name, (module, _solver) in _solvers().items():
        if (table := recall("tables", _key(name))) is None:
            unsolved.setdefault(module, []).append(name)
        else:
            tables[name] = table
    if unsolved:
        with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
            # The slowest game is the catalog's last, and must not be the last to start.
            games = pool.map(_solve, reversed(unsolved.values()))
            for solved in tqdm(games, "Solving", len(unsolved), leave=False, disable=None, delay=1):
                tables |= solved
    return {name: tables[name] for name in _solvers()}
